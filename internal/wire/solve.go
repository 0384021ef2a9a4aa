package wire

import (
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/solver"
)

// SolveStatus says how many solutions a Sudoku has.
type SolveStatus string

// The statuses. Only a search that stops at the first solution says "solvable".
const (
	SolveUnique   SolveStatus = "unique"
	SolveMultiple SolveStatus = "multiple"
	SolveSolvable SolveStatus = "solvable"
	SolveNone     SolveStatus = "none"
	SolveInvalid  SolveStatus = "invalid"
)

// Solved is a Sudoku and its solution.
type Solved struct {
	Puzzle string      `json:"puzzle"`
	Status SolveStatus `json:"status"`
	// Solution is 81 digits, or empty if there is none.
	Solution string `json:"solution"`
}

// NewSolved gives the solver's answer to a puzzle.
func NewSolved(puzzle sudoku.Grid, result solver.Result) Solved {
	solved := Solved{Puzzle: puzzle.String(), Status: SolveStatus(result.Status.String())}
	if result.Status != solver.None && result.Status != solver.Invalid {
		solved.Solution = result.Solution.String()
	}
	return solved
}

// Counted is a Sudoku and the number of its solutions.
type Counted struct {
	Puzzle string `json:"puzzle"`
	Count  int64  `json:"count"`
	// Capped says that counting stopped at the limit, so there may be more.
	Capped bool `json:"capped"`
}

// NewCounted gives the count of a puzzle's solutions, made up to limit.
func NewCounted(puzzle sudoku.Grid, count, limit int64) Counted {
	return Counted{Puzzle: puzzle.String(), Count: count, Capped: count >= limit}
}

// Clashing stands in the place of a result, for a Sudoku whose clues clash.
type Clashing struct {
	Puzzle string      `json:"puzzle"`
	Status SolveStatus `json:"status"`
	Failure
}
