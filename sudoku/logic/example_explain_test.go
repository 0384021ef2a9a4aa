package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

func ExampleExplain() {
	puzzle, _ := sudoku.Parse("000000906302060000800703005003906000600050000004801000700408002508090000000000701")
	e, err := logic.Explain(context.Background(), sudoku.Position{Givens: puzzle})
	if err != nil {
		log.Fatal(err)
	}
	first := e.Steps[0]
	fmt.Println(first.Technique, first.Houses, first.Place)
	fmt.Println(len(e.Steps), "steps")
	// Output:
	// hidden-single [{box 1}] [{4 8}]
	// 56 steps
}

func ExampleHint() {
	puzzle, _ := sudoku.Parse("000000906302060000800703005003906000600050000004801000700408002508090000000000701")
	position := sudoku.Position{Givens: puzzle}
	position.Entries[3] = 1 // breaks no rule yet
	hint, err := logic.Hint(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", hint.Mistakes)
	// Output: [{Candidate:{Cell:3 Digit:1} Erased:false}]
}

func ExampleDiagnose() {
	// The 6 in the fourth row has been copied as a 4.
	puzzle, _ := sudoku.Parse("000000906302060000800703005003904000600050000004801000700408002508090000000000701")
	d, err := logic.Diagnose(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %+v\n", d.Status, d.Suspects)
	// Output: none [{Candidate:{Cell:32 Digit:4} Instead:6}]
}
