package web

import (
	"bytes"
	"encoding"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/ronda-games/ronda/internal/sheet"
	"github.com/ronda-games/ronda/internal/words"
)

// readBody reads a request's whole body. A large one holds a place among the
// uploads until release is called, which bounds the memory that bodies take.
func (s *Server) readBody(w http.ResponseWriter, r *http.Request) (body []byte, release func(), err error) {
	release = func() {}
	if r.ContentLength > maxBody {
		return nil, release, tooLarge()
	}
	source := http.MaxBytesReader(w, r.Body, maxBody)
	body, err = io.ReadAll(io.LimitReader(source, smallBody+1))
	if err == nil && len(body) > smallBody {
		leave, busy := s.lanes.enter(r.Context(), upload)
		if busy != nil {
			return nil, release, busy
		}
		release = leave
		body, err = io.ReadAll(io.MultiReader(bytes.NewReader(body), source))
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = tooLarge()
	} else if err != nil {
		err = withStatus(http.StatusBadRequest, words.NewError("web.cut-short"))
	}
	return body, release, err
}

func tooLarge() error {
	return withStatus(http.StatusRequestEntityTooLarge, words.NewError("web.too-large", "Limit", maxBody>>20))
}

// checkQuery refuses an option that was put in the address, where it would do nothing.
func checkQuery(address *url.URL) error {
	for name := range address.Query() {
		if name != "lang" {
			return words.NewError("web.not-in-address", "Field", words.Excerpt(name))
		}
	}
	return nil
}

// decode reads one JSON value, and refuses fields that it does not know, so
// that a misspelt option is never ignored. An empty body leaves in as it is.
func decode(body []byte, in any) error {
	var text io.Reader = bytes.NewReader(body)
	// Windows saves JSON with a BOM, or as UTF-16, and its curl sends Windows-1252.
	if !utf8.Valid(body) || bytes.HasPrefix(body, []byte("\ufeff")) {
		text = sheet.Decode(text)
	}
	decoder := json.NewDecoder(text)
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
		// The path holds the names of embedded structs too, which the caller never sees.
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		kind := words.Phrase(func(l words.Lang) string { return l.Say("web.kind." + kindOf(wrong.Type)) })
		return words.NewError("web.wrong-type", "Field", words.Excerpt(field), "Kind", kind)
	}
	// encoding/json has no type for this error.
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return words.NewError("web.unknown-field", "Field", words.Excerpt(strings.Trim(field, `"`)))
	}
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return words.NewError("web.bad-base64")
	}
	if _, notText := errors.AsType[*sheet.Error](err); !notText && words.Explain(err).Code != unexpected {
		return err // a field's own reader knows what is wrong
	}
	return withStatus(http.StatusBadRequest, words.NewError("web.bad-json"))
}

// kindOf names what JSON must hold for a Go type.
func kindOf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return kindOf(t.Elem())
	case kind == reflect.String, t == reflect.TypeFor[[]byte](), reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Float64:
		return "number"
	case kind == reflect.Slice, kind == reflect.Array:
		return "array"
	case kind == reflect.Struct, kind == reflect.Map:
		return "object"
	}
	return "integer"
}
