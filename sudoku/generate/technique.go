package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

func (r *request) settleTechnique() Reason {
	switch {
	case r.Technique == "":
	case !slices.Contains(logic.Techniques(), r.Technique):
		return UnknownTechnique
	case lowestRating(r.Technique) > r.MaxRating:
		return TechniqueTooHard
	default:
		r.MinRating = max(r.MinRating, lowestRating(r.Technique))
	}
	return ""
}

// lowestRating is the least ER of a puzzle whose explanation uses a technique:
// the lessons before it must fail, so the rater needs something that they lack.
func lowestRating(technique logic.Technique) logic.Rating {
	lessons := logic.Techniques()
	before := lessons[:slices.Index(lessons, technique)]
	for _, rung := range []struct {
		rating logic.Rating
		needs  logic.Technique
	}{
		{10, logic.FullHouse}, {12, logic.HiddenSingle}, {17, logic.Pointing}, {19, logic.Claiming},
		{20, logic.HiddenPair}, {25, logic.HiddenTriple}, {32, logic.XWing}, {38, logic.Swordfish},
		{42, logic.XYWing}, {44, logic.XYZWing},
	} {
		if !slices.Contains(before, rung.needs) {
			return rung.rating
		}
	}
	// From the unique rectangles up, the order of the steps decides what is found.
	return 45
}

// likelyRating is about the most that the puzzles asked for will rate.
func (r *request) likelyRating() logic.Rating {
	if r.Technique != "" && !r.rated {
		return r.MinRating
	}
	return r.MaxRating
}

func (r *request) usesTechnique(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	for step, err := range logic.Steps(ctx, sudoku.Position{Givens: puzzle}, logic.StepOptions{}) {
		if err != nil || step.Technique == r.Technique {
			return err == nil, ctx.Err()
		}
	}
	return false, nil
}

// easeToTechnique reports whether the technique is the hardest in the draft's
// explanation. While a harder one is needed it gives clues back, if it may.
func (r *request) easeToTechnique(ctx context.Context, d *draft) (bool, error) {
	single := slices.Contains([]logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle}, r.Technique)
	for {
		reached, used, stuck := d.givens, false, false
		if !single {
			// Every explanation takes the singles first, and the board is quicker at them.
			if reached = d.afterSingles(); reached == d.solution {
				return false, nil
			}
		}
		for step, err := range logic.Steps(ctx, sudoku.Position{Givens: reached}, logic.StepOptions{UpTo: r.Technique}) {
			if stuck = errors.Is(err, logic.ErrTooHard); err != nil && !stuck {
				return false, err
			}
			used = used || step.Technique == r.Technique
			for _, placed := range step.Place {
				reached[placed.Cell] = uint8(placed.Digit)
			}
		}
		if !stuck {
			return used, nil
		}
		for _, n := range d.order[:len(d.orbits)] {
			if cells := d.orbits[n]; slices.ContainsFunc(cells, func(cell int) bool { return reached[cell] == 0 }) {
				d.restore(cells)
				break
			}
		}
		if r.Minimal || d.clues > r.MaxClues {
			return false, nil
		}
	}
}
