package solver_test

import (
	"context"
	"fmt"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/solver"
)

const newspaper = "000000906302060000800703005003906000600050000004801000700408002508090000000000701"

func ExampleSolve() {
	puzzle, _ := sudoku.Parse(newspaper)
	result := solver.Solve(puzzle)
	fmt.Println(result.Status)
	fmt.Println(result.Solution)
	// Output:
	// unique
	// 175284936342569178896713245213946857687352419954871623761438592528197364439625781
}

func ExampleSolveAll() {
	puzzle, _ := sudoku.Parse(newspaper)
	wrong, clashing := puzzle, puzzle
	wrong[0], clashing[0] = 4, 9

	puzzles := []sudoku.Grid{puzzle, wrong, clashing, {}}
	results := make([]solver.Result, len(puzzles))
	if err := solver.SolveAll(context.Background(), puzzles, results, solver.Options{}); err != nil {
		fmt.Println(err)
	}
	for _, result := range results {
		fmt.Println(result.Status)
	}
	// Output:
	// unique
	// none
	// invalid
	// multiple
}

func ExampleCount() {
	n, err := solver.Count(context.Background(), sudoku.Grid{}, 1000)
	fmt.Println(n, err)
	// Output: 1000 <nil>
}

func ExampleTwo() {
	first, second, ok := solver.Two(sudoku.Grid{})
	fmt.Println(ok, first != second)
	// Output: true true
}
