package web

import (
	"cmp"
	"math"
	"slices"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/format"
	"github.com/ronda-games/ronda/sudoku/logic"
	"github.com/ronda-games/ronda/sudoku/solver"
)

func (s *Server) sudokuRoutes() []Route {
	const line = "......9.63.2.6....8..7.3..5..39.6...6...5......48.1...7..4.8..25.8.9..........7.1"
	puzzle, position := SudokuPuzzle{line}, SudokuPosition{Puzzle: line}
	return []Route{
		post("sudoku/solve", "Solve a puzzle, and say whether the solution is the only one", quick, puzzle, solveSudoku),
		post("sudoku/count", "Count a puzzle's solutions, up to a limit", heavy, CountRequest{puzzle, 1000}, countSudoku),
		post("sudoku/rate", "Rate a puzzle on Sudoku Explainer's scale", heavy, RateRequest{SudokuPuzzle: puzzle}, rateSudoku),
		post("sudoku/diagnose", "Find the clues to check in a puzzle with no single solution", quick, puzzle, diagnoseSudoku),
		post("sudoku/hint", "Give the next step from a player's position", steady, HintRequest{SudokuPosition: position, Degree: 3}, hintSudoku),
		post("sudoku/explain", "Explain a whole solution, step by step", heavy, position, explainSudoku),
		post("sudoku/practice", "Set a position in which a technique is the next step", steady,
			PracticeRequest{logic.Pointing, new(wire.Seed(1))}, practiseSudoku),
		get("sudoku/techniques", "List the techniques, simplest first", listTechniques),
		post("sudoku/generate", "Make new puzzles", steady,
			GenerateRequest{Number: 2, Level: logic.Easy, Seed: new(wire.Seed(1))}, generateSudoku),
		post("sudoku/booklet", "Print puzzles as a PDF booklet", heavy,
			BookletRequest{Puzzles: []string{line}, Title: "Sudoku"}, printSudoku).giving("application/pdf"),
		post("sudoku/read", "Read the puzzles of a text or a file in any format", steady, SudokuText{Text: line}, readSudoku),
		post("sudoku/convert", "Write puzzles in a format", steady, ConvertRequest{[]SudokuRecord{{SudokuPosition: position}}, format.Grid}, convertSudoku),
		post("sudoku/regions", "Give a puzzle's views by rows, columns and boxes", quick, puzzle, sudokuRegions),
		post("sudoku/cell", "Give a cell's three locations, its regions and its candidates", quick, CellRequest{puzzle, []int{1, 2}}, sudokuCell),
		get("sudoku/geometry", "List the cells of each row, column and box", sudokuGeometry),
	}
}

func solveSudoku(_ *request, in SudokuPuzzle) (wire.Solved, error) {
	puzzle, err := in.soundGivens()
	if err != nil {
		return wire.Solved{}, err
	}
	return wire.NewSolved(puzzle, solver.Solve(puzzle)), nil
}

// CountRequest asks how many solutions a puzzle has.
type CountRequest struct {
	SudokuPuzzle
	// Limit is where counting stops: 100,000 by default, and at most 100,000,000.
	Limit int `json:"limit,omitempty"`
}

func countSudoku(r *request, in CountRequest) (wire.Counted, error) {
	limit := cmp.Or(in.Limit, 100_000)
	puzzle, err := in.soundGivens()
	if err = cmp.Or(err, inRange("limit", limit, 1, 100_000_000)); err != nil {
		return wire.Counted{}, err
	}
	count, err := solver.Count(r.Context(), puzzle, int64(limit))
	return wire.NewCounted(puzzle, count, int64(limit)), err
}

// RateRequest asks how hard a puzzle is.
type RateRequest struct {
	SudokuPuzzle
	// Max stops the rating as soon as the puzzle is known to be harder than this.
	Max float64 `json:"max,omitempty"`
}

func rateSudoku(r *request, in RateRequest) (wire.Rated, error) {
	limit, badLimit := ratingOf("max", in.Max)
	puzzle, err := in.soundGivens()
	if err = cmp.Or(err, badLimit); err != nil {
		return wire.Rated{}, err
	}
	result, err := wire.Rate(r.Context(), puzzle, limit)
	return wire.NewRated(puzzle, result, limit), err
}

// ratingOf reads a field such as 7.1. 0 stands for none.
func ratingOf(field string, value float64) (logic.Rating, error) {
	if value != 0 && (value < 1 || value > 20) {
		return 0, words.NewError("web.bad-rating", "Field", field)
	}
	return logic.Rating(math.Round(10 * value)), nil
}

func sudokuRegions(_ *request, in SudokuPuzzle) (wire.Regions, error) {
	puzzle, err := in.givens()
	return wire.NewRegions(puzzle), err
}

// CellRequest asks about one cell of a puzzle.
type CellRequest struct {
	SudokuPuzzle
	// Cell is a row and a column, from 0.
	Cell []int `json:"cell"`
}

func sudokuCell(_ *request, in CellRequest) (wire.Cell, error) {
	puzzle, err := in.givens()
	if err != nil {
		return wire.Cell{}, err
	}
	if len(in.Cell) != 2 || slices.Min(in.Cell) < 0 || slices.Max(in.Cell) > 8 {
		return wire.Cell{}, words.NewError("web.bad-cell")
	}
	return wire.NewCell(sudoku.Position{Givens: puzzle}, in.Cell[0]*9+in.Cell[1]), nil
}

// SudokuGeometry says which cells go together. Cells are numbered 0 to 80 in reading order.
type SudokuGeometry struct {
	Rows    [][9]int `json:"rows"`
	Columns [][9]int `json:"columns"`
	Boxes   [][9]int `json:"boxes"`
	// Peers are, for each cell, the 20 others in its row, column and box.
	Peers [81][]int `json:"peers"`
}

func sudokuGeometry(*request) (SudokuGeometry, error) {
	var g SudokuGeometry
	for i := range 9 {
		g.Rows = append(g.Rows, sudoku.House{Kind: sudoku.Row, Index: i}.Cells())
		g.Columns = append(g.Columns, sudoku.House{Kind: sudoku.Column, Index: i}.Cells())
		g.Boxes = append(g.Boxes, sudoku.House{Kind: sudoku.Box, Index: i}.Cells())
	}
	for cell := range g.Peers {
		for _, house := range sudoku.HousesOf(cell) {
			for _, peer := range house.Cells() {
				if peer != cell && !slices.Contains(g.Peers[cell], peer) {
					g.Peers[cell] = append(g.Peers[cell], peer)
				}
			}
		}
	}
	return g, nil
}
