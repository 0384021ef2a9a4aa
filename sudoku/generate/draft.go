package generate

import (
	"context"
	"math/rand/v2"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/solver"
)

// blockSize is how many drafts are dug side by side, to keep the solver's lanes busy.
const blockSize = 128

// A draft is a full grid on its way to being a puzzle. It tries once to do
// without each orbit: a clue that is needed now is needed with fewer clues too.
type draft struct {
	board
	orbits      []orbit
	order       [81]uint8 // of the orbits
	tried       int
	fewestClues int
}

func (d *draft) start(r *request, i uint64) {
	var random rand.PCG
	random.Seed(r.Seed, i)
	*d = draft{orbits: r.orbits}
	d.reset(fill(&random))
	for n := range d.orbits {
		other := below(&random, n+1)
		d.order[n] = d.order[other]
		d.order[other] = uint8(n)
	}
	d.fewestClues = r.digTo[0] + below(&random, r.digTo[1]-r.digTo[0]+1)
}

// last is the orbit tried last.
func (d *draft) last() orbit {
	return d.orbits[d.order[d.tried-1]]
}

// advance removes orbits up to one that only the solver can judge, and leaves
// that one out. It returns false when the draft is finished.
func (d *draft) advance() bool {
	for d.tried < len(d.orbits) {
		d.tried++
		cells := d.last()
		if d.clues-len(cells) < d.fewestClues {
			continue
		}
		d.remove(cells)
		switch {
		case d.implies(cells):
		case d.canSwap(cells):
			d.restore(cells)
		default:
			return true
		}
	}
	return false
}

// dig finishes the drafts, with one question from each to a call of the solver.
func dig(ctx context.Context, drafts *[blockSize]draft) error {
	var (
		asking  [blockSize]*draft
		grids   [blockSize]sudoku.Grid
		results [blockSize]solver.Result
	)
	for {
		n := 0
		for i := range drafts {
			if d := &drafts[i]; d.advance() {
				asking[n], grids[n] = d, d.givens
				n++
			}
		}
		if n == 0 {
			return nil
		}
		if err := solver.SolveAll(ctx, grids[:n], results[:n], solver.Options{AnySolution: true}); err != nil {
			return err
		}
		for i, d := range asking[:n] {
			if results[i].Status != solver.Unique {
				d.restore(d.last())
			}
		}
	}
}

// minimal reports that no single clue of a finished draft can go.
func (d *draft) minimal(ctx context.Context) (bool, error) {
	if len(d.orbits) == len(d.givens) {
		return true, nil // each was tried on its own
	}
	var grids []sudoku.Grid
	for cell, digit := range d.givens {
		if digit == 0 {
			continue
		}
		without, cells := d.board, orbit{cell}
		without.remove(cells)
		if without.implies(cells) {
			return false, nil
		}
		grids = append(grids, without.givens)
	}
	results := make([]solver.Result, len(grids))
	if err := solver.SolveAll(ctx, grids, results, solver.Options{AnySolution: true}); err != nil {
		return false, err
	}
	for _, result := range results {
		if result.Status == solver.Unique {
			return false, nil
		}
	}
	return true, nil
}
