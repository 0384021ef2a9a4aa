package wire

import "github.com/ronda-games/ronda/sudoku/generate"

// GeneratedPuzzle is a new Sudoku, with the seed of the run that made it.
type GeneratedPuzzle struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
	Clues    int    `json:"clues"`
	Seed     Seed   `json:"seed"`
}

// NewGeneratedPuzzle describes a puzzle.
func NewGeneratedPuzzle(puzzle generate.Puzzle, seed uint64) GeneratedPuzzle {
	return GeneratedPuzzle{puzzle.Givens.String(), puzzle.Solution.String(), puzzle.Givens.Clues(), Seed(seed)}
}
