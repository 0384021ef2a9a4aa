package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

// A trial is how the technique fares in a puzzle's explanation.
type trial struct {
	// behind is 0 if the technique is used. Otherwise it counts the lessons from
	// the hardest step that was preferred to it: it nearly had its turn if few.
	behind int
	// promise is the most that it would have removed at that step: the more, the
	// likelier that some outlast the simpler steps. If it never applied, promise
	// is the tens of cells that the singles leave for it to appear in.
	promise int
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
	t.promise = min(81-position.Givens.Clues(), 50) / 10
	if excess := leastCrowding(r.Technique, position.Givens); excess > 0 {
		t.behind += excess
		return t, nil
	}
	// The later lessons apply nearly everywhere, and are slow to list.
	assume := wanted >= slices.Index(r.lessons, logic.ALSXZ)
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
		case behind < 0 || behind > t.behind:
		case assume:
			t.behind = behind
		case len(step.Remove) > 0:
			found, err := logic.Find(ctx, position, r.Technique)
			if err != nil {
				return t, err
			}
			if most := mostRemovals(found); most > 0 {
				t.behind, t.promise = behind, most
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
		return 1 + t.behind, -t.promise, err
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

// mostRemovals is the most that one of the steps removes, of those that have room.
func mostRemovals(found logic.Explanation) (most int) {
	for _, step := range found.Steps {
		if len(step.Houses) == 0 || crowding(step.Technique, found.Start.Grid(), step.Houses[0], step.Digits) == 0 {
			most = max(most, len(step.Remove))
		}
	}
	return most
}

// crowding is by how many digits a quad's house, or a jellyfish's digit, is too
// full. The cells or lines that such a pattern leaves over make one too, which
// does the same work and is taught first unless it is at least as large.
func crowding(technique logic.Technique, grid sudoku.Grid, house sudoku.House, digits sudoku.Digits) int {
	filled := 0
	switch technique {
	case logic.NakedQuad, logic.HiddenQuad:
		for _, cell := range house.Cells() {
			filled += min(int(grid[cell]), 1)
		}
	case logic.Jellyfish:
		for _, digit := range grid {
			if digits.Has(int(digit)) {
				filled++
			}
		}
	}
	if technique == logic.HiddenQuad {
		return filled
	}
	return max(filled-1, 0)
}

// leastCrowding is that of the emptiest house, or the scarcest digit.
func leastCrowding(technique logic.Technique, grid sudoku.Grid) int {
	least := len(grid)
	for i := 0; i < 27 && least > 0; i++ {
		least = min(least, crowding(technique, grid, sudoku.House{Kind: sudoku.HouseKind(i / 9), Index: i % 9}, sudoku.DigitsOf(i%9+1)))
	}
	return least
}
