package words

import (
	"errors"

	"github.com/ronda-games/ronda/teams"
	"github.com/ronda-games/ronda/teams/plan"
)

func teamsError(err error) *Error {
	if errors.Is(err, teams.ErrTooFew) {
		return NewError("teams.too-few")
	}
	if e, ok := errors.AsType[*teams.RangeError](err); ok {
		switch e.What {
		case "roll":
			return NewError("teams.bad-roll", "Value", e.Value)
		case "players":
			return NewError("teams.odds-range", "Most", Number(e.Max), "Value", Number(e.Value))
		}
	}
	return nil
}

// planError leaves out a conflict, which takes the players' names to word.
func planError(err error) *Error {
	switch e, outside := errors.AsType[*plan.RangeError](err); {
	case errors.Is(err, plan.ErrTeamsOrSize):
		return NewError("plan.teams-or-size")
	case errors.Is(err, plan.ErrNotFound):
		return NewError("plan.not-found")
	case outside && e.What != "player":
		return NewError("plan.range."+e.What, "Most", Number(e.Max), "Value", Number(e.Value))
	}
	return nil
}
