package web

import (
	"cmp"
	"context"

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

// Exercise is a position in which nothing simpler than a technique will do.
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
	puzzle, err := generate.One(r.Context(), generate.Options{Seed: uint64(seed), Technique: in.Technique, Threads: 1})
	if err != nil {
		return Exercise{}, err
	}
	answers, err := firstUse(r.Context(), puzzle.Givens, in.Technique)
	if err != nil {
		return Exercise{}, err
	}
	return Exercise{wire.NewHint(r.lang, answers, wire.WholeStep), wire.NewHint(r.lang, answers, wire.WhereToLook).Steps[0], seed}, nil
}

// firstUse follows a puzzle's explanation until it needs a technique, and
// returns every step of that technique there.
func firstUse(ctx context.Context, puzzle sudoku.Grid, technique logic.Technique) (logic.Explanation, error) {
	position := sudoku.Position{Givens: puzzle}
	for step, err := range logic.Steps(ctx, position, logic.StepOptions{}) {
		if err != nil {
			return logic.Explanation{}, err
		}
		if step.Technique == technique {
			break
		}
		position = step.After(position)
	}
	return logic.Find(ctx, position, technique)
}

func seedOr(seed *wire.Seed) wire.Seed {
	if seed == nil {
		return wire.DrawSeed()
	}
	return *seed
}
