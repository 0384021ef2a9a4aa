package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"runtime"
	"runtime/debug"

	"golang.org/x/text/language"

	"github.com/ronda-games/ronda/internal/words"
)

// serveRoute wraps a route's handler in the limits, and writes its answer.
func (s *Server) serveRoute(route Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		defer s.survive(w, r)
		w.Header().Set("Cache-Control", "no-store")
		var err error
		if route.upgrade != nil {
			err = route.upgrade(w, &request{r, langOf(r)})
		} else {
			err = s.answer(w, r, route)
		}
		if err != nil {
			refuse(w, r, err)
		}
	}
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, route Route) error {
	// The body is read first, so that a slow sender holds no place in a lane.
	body, release, err := s.readBody(w, r)
	defer release()
	if err != nil {
		return err
	}
	leave, err := s.lanes.enter(r.Context(), route.lane)
	if err != nil {
		return err
	}
	defer leave()
	ctx, cancel := context.WithTimeout(r.Context(), s.lanes[route.lane].timeLimit)
	defer cancel()
	r = r.WithContext(ctx)

	result, err := route.handle(&request{r, langOf(r)}, body)
	if errors.Is(err, context.DeadlineExceeded) {
		return words.NewError("web.too-slow", "Count", int(s.lanes[route.lane].timeLimit.Seconds()))
	}
	if err != nil {
		return err
	}
	leave()
	if file, ok := result.(download); ok {
		w.Header().Set("Content-Type", route.Media)
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.name}))
		_, _ = w.Write(file.content) // the client has gone
		return nil
	}
	return writeJSON(w, http.StatusOK, "application/json", result)
}

func writeJSON(w http.ResponseWriter, status int, media string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", media)
	w.WriteHeader(status)
	_, _ = w.Write(append(text, '\n')) // the client has gone
	return nil
}

// langOf chooses by ?lang=, and failing that by Accept-Language.
func langOf(r *http.Request) words.Lang {
	if lang, ok := words.ParseLang(r.URL.Query().Get("lang")); ok {
		return lang
	}
	// No real list is this long, and parsing one is slow.
	const longest = 256
	accepted := r.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longest)])
	for _, tag := range tags {
		if lang, ok := words.ParseLang(tag.String()); ok {
			return lang
		}
	}
	return words.English
}

// survive turns a handler's panic into a 500. It logs where that happened, but
// no value that could hold a user's text.
func (s *Server) survive(w http.ResponseWriter, r *http.Request) {
	fault := recover()
	if fault == nil {
		return
	}
	what := fmt.Sprintf("%T", fault)
	if err, ok := fault.(runtime.Error); ok {
		what = err.Error()
	}
	s.log.Printf("%s: panic: %s\n%s", r.Pattern, what, debug.Stack())
	refuse(w, r, withStatus(http.StatusInternalServerError, words.NewError("web.fault")))
}
