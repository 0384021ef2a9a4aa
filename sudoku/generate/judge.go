package generate

import (
	"context"
	"slices"

	"github.com/ronda-games/ronda/sudoku/logic"
)

// A miss is how far a draft is from the request: in its clues, its spare clues,
// its rating and its technique, and last a tie-break. The first that is not 0
// ends the judging, since each costs more to work out than the one before.
type miss [5]int

func (m miss) compare(other miss) int { return slices.Compare(m[:], other[:]) }

// judge sets the miss of a finished draft.
func (r *request) judge(ctx context.Context, d *draft) (err error) {
	d.miss = miss{max(r.MinClues-d.clues, d.clues-r.MaxClues, 0)}
	open := func() bool { return err == nil && d.miss == miss{} }
	if r.Minimal && open() {
		d.miss[1], err = d.spareClues(ctx)
	}
	if r.rated && open() {
		d.miss[2], err = r.ratingMiss(ctx, d)
		// Where the clues are free, a few more often bring a draft down into the level.
		for d.miss[2] == tooHard && d.fewestClues == 0 && !r.Minimal && d.giveBack() {
			d.miss[2], err = r.ratingMiss(ctx, d)
		}
	}
	if r.Technique != "" && open() {
		d.miss[3], d.miss[4], err = r.techniqueMiss(ctx, d)
	}
	return err
}

const (
	hardestSingle = 23 // the rating of a naked single
	// A draft that is too hard is not rated to the end, and counts as far off.
	tooHard = int(logic.Beyond)
)

// ratingMiss is the tenths by which a draft is too easy, or tooHard.
func (r *request) ratingMiss(ctx context.Context, d *draft) (int, error) {
	limit := r.MaxRating
	if limit == logic.Beyond {
		if r.MinRating <= 10 {
			return 0, nil
		}
		// With no upper bound, the long chains that would give the exact rating are not needed.
		limit = r.MinRating - 1
	}
	puzzle := d.givens
	if r.MinRating > hardestSingle {
		// The singles cannot give such a rating, and are quicker filled in than rated.
		puzzle = d.afterSingles()
	}
	score, err := logic.Rate(ctx, puzzle, logic.RateOptions{Max: limit, Unique: true})
	switch {
	case !score.Over:
		return int(max(r.MinRating-score.ER, 0)), err
	case r.MaxRating == logic.Beyond:
		return 0, nil
	}
	return tooHard, nil
}
