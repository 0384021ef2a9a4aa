package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

func (r *request) settleTechnique() Reason {
	r.lessons = logic.Techniques()
	switch {
	case r.Technique == "":
	case !slices.Contains(r.lessons, r.Technique):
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

// A trial is how the technique fares in a puzzle's explanation.
type trial struct {
	// behind is 0 if the technique is used. Otherwise it counts the lessons from
	// the hardest step that was preferred to it: it nearly had its turn if few.
	behind int
	// removals is the most that it would have removed at that step. The more
	// they are, the likelier that one outlasts the simpler steps.
	removals int
	// reached is the grid where the explanation stopped.
	reached sudoku.Grid
}

// try follows a draft's explanation as far as the request allows.
func (r *request) try(ctx context.Context, d *draft) (trial, error) {
	wanted := slices.Index(r.lessons, r.Technique)
	t, position := trial{behind: wanted + 1}, sudoku.Position{Givens: d.givens}
	if wanted > slices.Index(r.lessons, logic.NakedSingle) {
		// Every explanation takes the singles first, and the board is quicker at them.
		position.Givens = d.afterSingles()
	}
	// The later lessons apply nearly everywhere, and are slow to list.
	watch := wanted < slices.Index(r.lessons, logic.ALSXZ)
	var options logic.StepOptions
	if !r.rated {
		options.UpTo = r.Technique
	}
	for step, err := range logic.Steps(ctx, position, options) {
		if errors.Is(err, logic.ErrTooHard) {
			break
		} else if err != nil {
			return t, err
		}
		switch behind := wanted - slices.Index(r.lessons, step.Technique); {
		case behind == 0:
			t.behind = 0
		case watch && 0 < behind && behind <= t.behind && len(step.Remove) > 0:
			found, err := logic.Find(ctx, position, r.Technique)
			if err != nil {
				return t, err
			}
			if len(found.Steps) > 0 {
				most := slices.MaxFunc(found.Steps, func(a, b logic.Step) int { return len(a.Remove) - len(b.Remove) })
				t.behind, t.removals = behind, len(most.Remove)
			}
		}
		if position = step.After(position); t.behind == 0 && r.rated {
			break
		}
	}
	t.reached = position.Grid()
	return t, nil
}

// techniqueMiss is 0 if the draft's explanation uses the technique and, unless a
// rating was asked for, nothing harder. To that end it may give clues back.
func (r *request) techniqueMiss(ctx context.Context, d *draft) (far, tieBreak int, err error) {
	t, err := r.try(ctx, d)
	switch {
	case err != nil || t.behind > 0:
		return 1 + t.behind, -t.removals, err
	case r.rated || t.reached == d.solution:
		return 0, 0, nil
	case !r.Minimal:
		if eased, err := r.ease(ctx, d, t.reached); eased || err != nil {
			return 0, 0, err
		}
	}
	return 1, -t.reached.Clues(), nil
}

// ease gives back clues where the explanation got stuck, but not those that
// would spoil the technique. It changes the draft only if that is enough.
func (r *request) ease(ctx context.Context, d *draft, reached sudoku.Grid) (bool, error) {
	eased := *d
	for _, n := range d.order[:len(d.orbits)] {
		cells := d.orbits[n]
		if eased.clues+len(cells) > r.MaxClues || !slices.ContainsFunc(cells, func(cell int) bool { return reached[cell] == 0 }) {
			continue
		}
		eased.restore(cells)
		switch t, err := r.try(ctx, &eased); {
		case err != nil:
			return false, err
		case t.behind > 0:
			eased.remove(cells)
		case t.reached == d.solution:
			*d = eased
			return true, nil
		default:
			reached = t.reached
		}
	}
	return false, nil
}
