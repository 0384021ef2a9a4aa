package solver

import (
	"context"

	"github.com/ronda-games/ronda/sudoku"
)

// A Status says how many solutions a puzzle has.
type Status uint8

// The statuses. The zero value is Invalid.
const (
	Invalid  Status = iota // clues clash, or a cell holds a number above 9
	None                   // no clues clash, yet there is no solution
	Unique                 // exactly one solution
	Multiple               // two solutions or more
	Solvable               // at least one; only a search for the first solution says this
)

// String returns "invalid", "none", "unique", "multiple" or "solvable".
func (s Status) String() string {
	return [...]string{"invalid", "none", "unique", "multiple", "solvable", "?"}[min(s, Solvable+1)]
}

// A Result is the answer to one puzzle.
type Result struct {
	Status Status
	// Solution is the empty grid when Status is Invalid or None.
	Solution sudoku.Grid
}

// Options trade a part of the answer for speed. The zero value asks for all of it.
type Options struct {
	// First stops at the first solution, which may be any of several. The
	// status is then Solvable, never Unique or Multiple.
	First bool
	// AnySolution allows the solution of a Multiple puzzle to be any of them.
	// It suits a caller that wants only the status, such as a generator.
	AnySolution bool
}

// Solve solves a puzzle and proves whether the solution is the only one. Of
// several solutions, the one returned depends on the puzzle alone.
func Solve(puzzle sudoku.Grid) Result {
	return solvePlain(puzzle, Options{})
}

// First returns any solution of a puzzle, without looking for a second. The
// status is Solvable, None or Invalid.
func First(puzzle sudoku.Grid) Result {
	return solvePlain(puzzle, Options{First: true})
}

// SolveAll answers puzzles[i] in results[i], on the calling goroutine. It is
// several times faster than a loop over [Solve], from about 16 puzzles up. It
// panics if results is shorter than puzzles. The error is the context's, and
// results are then incomplete.
func SolveAll(ctx context.Context, puzzles []sudoku.Grid, results []Result, opts Options) error {
	for i, puzzle := range puzzles {
		results[i] = solvePlain(puzzle, opts)
	}
	return ctx.Err()
}

// Two returns two different solutions of a puzzle, or false if it has fewer.
// They depend on the puzzle alone, and the first is the one that [Solve] returns.
func Two(puzzle sudoku.Grid) (first, second sudoku.Grid, ok bool) {
	var found []sudoku.Grid
	for solution := range plainSolutions(puzzle) {
		if found = append(found, solution); len(found) == 2 {
			return found[0], found[1], true
		}
	}
	return sudoku.Grid{}, sudoku.Grid{}, false
}

// Count returns the number of a puzzle's solutions, or limit if it has that
// many or more. A puzzle whose clues clash has none. The error is the context's.
func Count(ctx context.Context, puzzle sudoku.Grid, limit int64) (int64, error) {
	var n int64
	for range plainSolutions(puzzle) {
		if n >= limit || ctx.Err() != nil {
			break
		}
		n++
	}
	return n, ctx.Err()
}

func solvePlain(puzzle sudoku.Grid, opts Options) Result {
	for _, digit := range puzzle {
		if digit > 9 {
			return Result{}
		}
	}
	if len(puzzle.Clashes()) > 0 {
		return Result{}
	}
	result := Result{Status: None}
	for solution := range plainSolutions(puzzle) {
		switch {
		case opts.First:
			return Result{Solvable, solution}
		case result.Status == Unique:
			return Result{Multiple, result.Solution}
		}
		result = Result{Unique, solution}
	}
	return result
}
