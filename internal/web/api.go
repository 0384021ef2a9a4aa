package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"runtime"
	"runtime/debug"
	"strings"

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
	body, err := readBody(w, r)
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
	r.Body = io.NopCloser(bytes.NewReader(body))

	result, err := route.handle(&request{r, langOf(r)})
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

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	tooLarge := func() error {
		return withStatus(http.StatusRequestEntityTooLarge, words.NewError("web.too-large", "Limit", maxBody>>20))
	}
	if r.ContentLength > maxBody {
		return nil, tooLarge()
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge()
	}
	if err != nil {
		return nil, withStatus(http.StatusBadRequest, words.NewError("web.cut-short"))
	}
	return body, nil
}

// decode reads one JSON value, and refuses fields that it does not know, so
// that a misspelt option is never ignored. An empty body leaves in as it is.
func decode(body io.Reader, in any) error {
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(in)
	if err == nil {
		if _, err = decoder.Token(); err == nil {
			err = io.ErrUnexpectedEOF
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return words.NewError("web.wrong-type", "Field", words.Excerpt(wrong.Field))
	}
	// encoding/json has no type for this error.
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return words.NewError("web.unknown-field", "Field", words.Excerpt(strings.Trim(field, `"`)))
	}
	if words.Explain(err).Code != unexpected {
		return err // a field's own reader knows what is wrong
	}
	return withStatus(http.StatusBadRequest, words.NewError("web.bad-json"))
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
