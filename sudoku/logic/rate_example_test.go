package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

func ExampleRate() {
	puzzle, err := sudoku.Parse(".6......15.....9....79...2...463.2..6....2....8.....3.8...7.1..7...2...5..584...7")
	if err != nil {
		log.Fatal(err)
	}
	score, err := logic.Rate(context.Background(), puzzle, logic.RateOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(score, score.ER.Level(), score.Hardest)
	// Output: 4.2/1.2/1.2 hard xy-wing
}

// A limit makes it cheap to sort out the puzzles that are too hard.
func ExampleRate_max() {
	puzzle, err := sudoku.Parse(".6......15.....9....79...2...463.2..6....2....8.....3.8...7.1..7...2...5..584...7")
	if err != nil {
		log.Fatal(err)
	}
	_, highest := logic.Medium.Range()
	score, err := logic.Rate(context.Background(), puzzle, logic.RateOptions{Max: highest})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("above", highest, score.Over)
	// Output: above 2.8 true
}
