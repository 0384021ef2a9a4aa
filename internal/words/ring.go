package words

import (
	"errors"

	"github.com/ronda-games/ronda/ring/drill"
)

func drillError(err error) *Error {
	if e, ok := errors.AsType[*drill.LimitError](err); ok {
		return NewError("ring.too-many-"+string(e.Measure), "Limit", Number(e.Limit))
	}
	switch {
	case errors.Is(err, drill.ErrEndless):
		return NewError("ring.endless")
	case errors.Is(err, drill.ErrNotPositive):
		return NewError("ring.not-positive")
	}
	return nil
}
