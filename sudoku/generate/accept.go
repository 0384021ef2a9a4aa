package generate

import (
	"context"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

// accepts reports whether a finished draft meets the request. The cheap tests go first.
func (r *request) accepts(ctx context.Context, d *draft) (bool, error) {
	if d.clues < r.MinClues || d.clues > r.MaxClues {
		return false, nil
	}
	if r.Minimal {
		if ok, err := d.minimal(ctx); !ok {
			return false, err
		}
	}
	if r.rated {
		if ok, err := r.ratesInRange(ctx, d.givens); !ok {
			return false, err
		}
	}
	switch {
	case r.Technique == "":
		return true, nil
	case r.rated:
		return r.usesTechnique(ctx, d.givens)
	}
	return r.easeToTechnique(ctx, d)
}

func (r *request) ratesInRange(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	if r.MaxRating < logic.Beyond {
		score, err := logic.Rate(ctx, puzzle, logic.RateOptions{Max: r.MaxRating, Unique: true})
		return err == nil && !score.Over && score.ER >= r.MinRating, err
	}
	if r.MinRating <= 10 {
		return true, nil
	}
	// With no upper bound, the long chains that would give the exact rating are not needed.
	score, err := logic.Rate(ctx, puzzle, logic.RateOptions{Max: r.MinRating - 1, Unique: true})
	return score.Over, err
}
