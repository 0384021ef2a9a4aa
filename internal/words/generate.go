package words

import (
	"errors"

	"github.com/ronda-games/ronda/sudoku/generate"
)

func generateError(err error) *Error {
	if e, ok := errors.AsType[*generate.RequestError](err); ok {
		return NewError("generate." + string(e.Reason))
	}
	return nil
}
