package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/generate"
	"github.com/ronda-games/ronda/sudoku/logic"
)

func listTechniques(r *request) (wire.TechniqueList, error) {
	return wire.NewTechniqueList(r.lang), nil
}

func diagnoseSudoku(r *request, in SudokuPuzzle) (wire.Diagnosis, error) {
	puzzle, err := in.givens()
	if err != nil {
		return wire.Diagnosis{}, err
	}
	diagnosis, err := logic.Diagnose(r.Context(), puzzle)
	if err != nil {
		return wire.Diagnosis{}, err
	}
	return wire.NewDiagnosis(r.lang, puzzle, diagnosis), nil
}

func explainSudoku(r *request, in SudokuPosition) (wire.Explanation, error) {
	position, err := in.position()
	if err != nil {
		return wire.Explanation{}, err
	}
	explanation, err := logic.Explain(r.Context(), position)
	if err != nil {
		return wire.Explanation{}, err
	}
	return wire.NewExplanation(r.lang, explanation), nil
}

// HintRequest asks for help in a position.
type HintRequest struct {
	SudokuPosition
	// Degree is 1 for where to look, 2 for which technique, and 3, the default, for the whole step.
	Degree wire.Degree `json:"degree,omitempty"`
	// Technique asks instead for every step of this technique that the position allows.
	Technique logic.Technique `json:"technique,omitempty"`
}

func hintSudoku(r *request, in HintRequest) (wire.Explanation, error) {
	degree := cmp.Or(in.Degree, wire.WholeStep)
	position, err := in.position()
	if err = cmp.Or(err, oneOf("degree", degree, wire.WhereToLook, wire.WhichTechnique, wire.WholeStep)); err != nil {
		return wire.Explanation{}, err
	}
	var hint logic.Explanation
	if in.Technique == "" {
		hint, err = logic.Hint(r.Context(), position)
	} else if err = oneOf("technique", in.Technique, logic.Techniques()...); err == nil {
		hint, err = logic.Find(r.Context(), position, in.Technique)
	}
	if err != nil {
		return wire.Explanation{}, err
	}
	return wire.NewHint(r.lang, hint, degree), nil
}

// PracticeRequest asks for an exercise in a technique.
type PracticeRequest struct {
	Technique logic.Technique `json:"technique"`
	// Seed decides the exercise. Without one, one is drawn.
	Seed *wire.Seed `json:"seed,omitempty"`
}

// Exercise is a position in which a technique is the simplest step or, for the rarest techniques, a possible one.
type Exercise struct {
	// Answers holds the position, and the steps of the technique that can be taken in it.
	Answers wire.Explanation `json:"answers"`
	// Nudge says where to look for the first of them.
	Nudge wire.SudokuStep `json:"nudge"`
	Seed  wire.Seed       `json:"seed"`
}

func practiseSudoku(r *request, in PracticeRequest) (Exercise, error) {
	if err := oneOf("technique", in.Technique, logic.Techniques()...); err != nil {
		return Exercise{}, err
	}
	seed := seedOr(in.Seed)
	options := generate.Options{Seed: uint64(seed), Technique: in.Technique, Threads: 1}
	if isRare(in.Technique) {
		options.Technique, options.MinRating = "", 42
	}
	for puzzle, err := range generate.Puzzles(r.Context(), options) {
		var answers logic.Explanation
		if err == nil {
			answers, err = firstChance(r.Context(), puzzle.Givens, in.Technique)
		}
		if err != nil {
			return Exercise{}, err
		}
		if len(answers.Steps) > 0 {
			return Exercise{wire.NewHint(r.lang, answers, wire.WholeStep), wire.NewHint(r.lang, answers, wire.WhereToLook).Steps[0], seed}, nil
		}
	}
	return Exercise{}, r.Context().Err()
}

// isRare reports that a puzzle which needs the technique takes many seconds to
// find. Its exercises are positions where it works, though something simpler would too.
func isRare(technique logic.Technique) bool {
	return slices.Contains([]logic.Technique{
		logic.UniqueRectangle5, logic.UniqueLoop3, logic.UniqueLoop4, logic.BUG3,
		logic.FinnedJellyfish, logic.SashimiJellyfish, logic.DynamicForcingChainPlus, logic.NestedForcingChain,
	}, technique)
}

// firstChance follows a puzzle's explanation until the technique is the next
// step or, for a rare one, until it works and no single is left. It returns
// every step of the technique there, or none if that never happens.
func firstChance(ctx context.Context, puzzle sudoku.Grid, technique logic.Technique) (logic.Explanation, error) {
	position := sudoku.Position{Givens: puzzle}
	for step, err := range logic.Steps(ctx, position, logic.StepOptions{}) {
		if err != nil {
			return logic.Explanation{}, err
		}
		if step.Technique == technique || isRare(technique) && len(step.Place) == 0 {
			if found, err := logic.Find(ctx, position, technique); err != nil || len(found.Steps) > 0 {
				return found, err
			}
		}
		position = step.After(position)
	}
	return logic.Explanation{}, nil
}

func seedOr(seed *wire.Seed) wire.Seed {
	if seed == nil {
		return wire.DrawSeed()
	}
	return *seed
}
