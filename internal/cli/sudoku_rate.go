package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
	"github.com/ronda-games/ronda/sudoku/solver"
)

func (a *app) sudokuRateCommand() *cobra.Command {
	cmd := a.command("rate", "rate", 0, many)
	var limit logic.Rating
	cmd.Flags().Var(&parsedValue{parse: func(text string) (err error) {
		if limit, err = logic.ParseRating(text); err != nil {
			return usage("rate.bad-max", "Value", words.Excerpt(text))
		}
		return nil
	}}, "max", "rate.flag.max")
	stream := &puzzleStream[wire.RateResult]{
		progress: "rate.progress",
		// A puzzle at a time: any may take seconds, and must not hold back those before it.
		turn: 0,
		answer: func(ctx context.Context, puzzles []sudoku.Grid, results []wire.RateResult) (err error) {
			for i, puzzle := range puzzles {
				if results[i], err = wire.Rate(ctx, puzzle, limit); err != nil {
					return err
				}
			}
			return nil
		},
		status: func(result *wire.RateResult) solver.Status { return result.Solutions },
		line: func(text []byte, puzzle *sudoku.Grid, result *wire.RateResult) []byte {
			switch score := result.Score; {
			case score.Over:
				return fmt.Appendf(text, "%s >%s", puzzle, limit)
			case score.ER > 0:
				return fmt.Appendf(text, "%s %s %s", puzzle, score, score.ER.Level())
			}
			return fmt.Appendf(text, "%s %s", puzzle, result.Status())
		},
		object: func(puzzle sudoku.Grid, result wire.RateResult) any { return wire.NewRated(puzzle, result, limit) },
		draw:   func(puzzle sudoku.Grid, result wire.RateResult) { a.drawRating(puzzle, result, limit) },
	}
	stream.addFlags(a, cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if stream.only == wire.SolveMultiple || stream.only == wire.SolveNone {
			limit = 1 // no rating will be shown, so none is worked out
		}
		return stream.run(cmd.Context(), args)
	}
	return cmd
}

func (a *app) drawRating(puzzle sudoku.Grid, result wire.RateResult, limit logic.Rating) {
	a.drawGrid(sudoku.Position{Givens: puzzle}, gridHighlights{})
	switch score := result.Score; {
	case result.Status() != wire.RateUnique:
		a.say("rate.status." + string(result.Status()))
	case score.Over:
		a.say("rate.over", "Max", limit.String())
	case score.ER == logic.Beyond:
		a.say("rate.beyond")
	default:
		a.say("rate.verdict", "Level", a.lang.Level(score.ER.Level()), "Rating", score.ER.String(), "Technique", a.lang.Technique(score.Hardest))
	}
}
