package plan

import (
	"errors"
	"fmt"
)

var (
	// ErrTeamsOrSize reports options with both Teams and Size, or neither.
	ErrTeamsOrSize = errors.New("plan: set exactly one of Teams and Size")
	// ErrNotFound reports that the steps ran out before a split that keeps
	// every wish turned up. One may still exist.
	ErrNotFound = errors.New("plan: no split that keeps the wishes was found within the steps allowed")

	errImpossible = errors.New("plan: no split keeps the wishes")
)

// A ConflictError reports wishes that cannot all hold with these teams.
type ConflictError struct {
	// Wishes are indices into [Options.Wishes], in ascending order. As far as
	// the steps allowed checking, all of them are needed for the conflict.
	Wishes []int
	// Teams is the number of teams, also when [Options.Size] chose it.
	Teams int
}

func (e *ConflictError) Error() string {
	return fmt.Sprintf("plan: wishes %v cannot all hold", e.Wishes)
}

// A RangeError reports a number outside its limits.
type RangeError struct {
	// What is "players", "teams", "size", "rounds", "wishes", "columns",
	// "steps", "earlier" or, for a number in a wish or an earlier team, "player".
	What            string
	Value, Min, Max int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("plan: %s is %d, outside %d to %d", e.What, e.Value, e.Min, e.Max)
}

func within(what string, value, low, high int) error {
	if value < low || value > high {
		return &RangeError{What: what, Value: value, Min: low, Max: high}
	}
	return nil
}
