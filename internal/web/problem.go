package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/ronda-games/ronda/internal/words"
)

// A Problem is an error as RFC 9457 writes it.
type Problem struct {
	// Type is always "about:blank": programs tell problems apart by their code.
	Type string `json:"type"`
	// Title is the name of the status.
	Title  string `json:"title"`
	Status int    `json:"status"`
	// Detail gives the cause and the mend, in the language of the request.
	Detail string `json:"detail"`
	// Code names the cause, and never changes.
	Code string `json:"code"`
	// Line is the line of the input at fault, from 1.
	Line int `json:"line,omitempty"`
}

// unexpected is the code of an error that package words does not know.
const unexpected = "common.unexpected"

type statusError struct {
	error
	status int
}

func (e statusError) Unwrap() error { return e.error }

// withStatus gives an error another status than 422.
func withStatus(status int, err error) error {
	return statusError{err, status}
}

// refuse answers with the problem that err tells of.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	told, status := words.Explain(err), http.StatusUnprocessableEntity
	if chosen, ok := errors.AsType[statusError](err); ok {
		status = chosen.status
	} else if errors.Is(err, context.Canceled) {
		told, status = words.NewError("web.stopping"), http.StatusServiceUnavailable
	} else if told.Code == unexpected {
		status = http.StatusInternalServerError
	}
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	lang := langOf(r)
	w.Header().Set("Content-Language", string(lang))
	problem := Problem{"about:blank", http.StatusText(status), status, told.WebMessage(lang), told.Code, told.Line}
	_ = writeJSON(w, status, "application/problem+json", problem) // a Problem always encodes
}
