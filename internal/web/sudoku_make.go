package web

import (
	"bytes"
	"cmp"

	"github.com/ronda-games/ronda/internal/booklet"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku/generate"
	"github.com/ronda-games/ronda/sudoku/logic"
)

// maxGenerated is the most puzzles that one request makes or prints. A PDF is built whole in memory.
const maxGenerated = 200

// GenerateRequest asks for new puzzles. With no level, rating, technique or clues, they are of any level.
type GenerateRequest struct {
	// Number is how many: 1 by default, and at most 200.
	Number int         `json:"number,omitempty"`
	Level  logic.Level `json:"level,omitempty"`
	// MinRating and MaxRating bound the ER, such as 7.1.
	MinRating float64 `json:"min_rating,omitempty"`
	MaxRating float64 `json:"max_rating,omitempty"`
	// Technique is one that the explanation must use.
	Technique logic.Technique   `json:"technique,omitempty"`
	MinClues  int               `json:"min_clues,omitempty"`
	MaxClues  int               `json:"max_clues,omitempty"`
	Symmetry  generate.Symmetry `json:"symmetry,omitempty"`
	// Minimal asks that no clue can go without letting in a second solution.
	Minimal bool `json:"minimal,omitempty"`
	// Seed gives the same puzzles as the command line's --seed. Without one, one is drawn.
	Seed *wire.Seed `json:"seed,omitempty"`
}

// GeneratedPuzzles are all different.
type GeneratedPuzzles struct {
	Puzzles []wire.GeneratedPuzzle `json:"puzzles"`
}

func generateSudoku(r *request, in GenerateRequest) (GeneratedPuzzles, error) {
	var out GeneratedPuzzles
	number := cmp.Or(in.Number, 1)
	least, badLeast := ratingOf("min_rating", in.MinRating)
	most, badMost := ratingOf("max_rating", in.MaxRating)
	if err := cmp.Or(inRange("number", number, 1, maxGenerated), badLeast, badMost); err != nil {
		return out, err
	}
	options := generate.Options{
		Seed: uint64(seedOr(in.Seed)), Level: in.Level, MinRating: least, MaxRating: most, Technique: in.Technique,
		MinClues: in.MinClues, MaxClues: in.MaxClues, Symmetry: in.Symmetry, Minimal: in.Minimal,
		Threads: 1, // a place in a lane is one core
	}
	for puzzle, err := range generate.Puzzles(r.Context(), options) {
		if err != nil {
			return out, err
		}
		if out.Puzzles = append(out.Puzzles, wire.NewGeneratedPuzzle(puzzle, options.Seed)); len(out.Puzzles) == number {
			break
		}
	}
	return out, nil
}

// BookletRequest asks for a PDF, in the language of the request.
type BookletRequest struct {
	// Puzzles are from 1 to 200, each with one solution. In a problem, "line" counts them from 1.
	Puzzles []string `json:"puzzles"`
	Title   string   `json:"title,omitempty"`
	// Paper is "a4" by default.
	Paper booklet.Paper `json:"paper,omitempty"`
	// PerPage is 1, 2, 4 or 6: by default 4, or 1 in large print.
	PerPage int `json:"per_page,omitempty"`
	// NumberFrom is the number of the first puzzle.
	NumberFrom int  `json:"number_from,omitempty"`
	Cover      bool `json:"cover,omitempty"`
	LargePrint bool `json:"large_print,omitempty"`
	NoAnswers  bool `json:"no_answers,omitempty"`
	NoLevels   bool `json:"no_levels,omitempty"`
}

func printSudoku(r *request, in BookletRequest) (download, error) {
	options := booklet.Options{
		Lang: r.lang, Title: in.Title, Paper: in.Paper, PerPage: in.PerPage, First: in.NumberFrom,
		Cover: in.Cover, LargePrint: in.LargePrint, NoAnswers: in.NoAnswers, NoLevels: in.NoLevels,
	}
	if err := cmp.Or(checkPuzzleCount(len(in.Puzzles), maxGenerated), options.Check()); err != nil {
		return download{}, err
	}
	puzzles := make([]booklet.Puzzle, len(in.Puzzles))
	for i, text := range in.Puzzles {
		givens, err := SudokuPuzzle{text}.soundGivens()
		if err == nil {
			puzzles[i], err = booklet.Prepare(r.Context(), givens)
		}
		if err != nil {
			return download{}, words.Explain(err).AtLine(i + 1)
		}
	}
	var pdf bytes.Buffer
	printed, err := booklet.PDF(r.Context(), &pdf, puzzles, options)
	// A file has no room for a warning, and the title is quickly mended.
	if err == nil && len(printed.Missing) > 0 {
		err = words.NewError("web.cannot-print", "Characters", string(printed.Missing))
	}
	return download{"sudoku.pdf", pdf.Bytes()}, err
}
