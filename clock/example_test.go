package clock_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/ronda-games/ronda/clock"
)

func Example() {
	deal, err := clock.NewDeal(clock.Deck{Ranks: 4, Suits: 2}, [][]int{{1, 2}, {0, 0}, {1, 3}, {3, 2}})
	if err != nil {
		log.Fatal(err)
	}
	result := deal.Play(clock.Rules{})
	fmt.Println("win:", result.Win, "turned:", result.Turned, "loops:", deal.Loops())

	mended := deal.Swapped(deal.Mend()...)
	fmt.Println(mended, "win:", mended.Play(clock.Rules{}).Win)
	// Output:
	// win: false turned: 5 loops: [[2 3]]
	// [[3,2],[0,0],[1,1],[3,2]] win: true
}

func ExampleReader() {
	text := "[[1,0],[1,0]]\n[[1,0],[1]]\n[[0,0],[1,1]]\n"
	reader := clock.NewReader(strings.NewReader(text), clock.ReadOptions{Deck: clock.Deck{Ranks: 2, Suits: 2}})
	for {
		deal, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return
		case errors.As(err, new(*clock.DealError)):
			fmt.Println(err)
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Println(deal.Play(clock.Rules{}).Win)
		}
	}
	// Output:
	// true
	// clock: line 2: pile 1 has 1 cards, want 2
	// false
}

func ExampleDealer() {
	dealer, err := clock.NewDealer(clock.DealerOptions{Turned: 4}) // one deal in 270,725
	if err != nil {
		log.Fatal(err)
	}
	deal := dealer.Deal(rand.New(rand.NewPCG(1, 0)))
	fmt.Println("the centre holds", deal.Piles()[0])
	// Output: the centre holds [0 0 0 0]
}

func ExampleSimulate() {
	spanish := clock.Deck{Ranks: 10, Suits: 4}
	odds, err := clock.ExactOdds(spanish)
	if err != nil {
		log.Fatal(err)
	}
	tally, err := clock.Simulate(context.Background(), clock.SimulateOptions{Deck: spanish, Games: 10_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	low, high := tally.WinInterval()
	fmt.Printf("exactly %v; simulated, between %.2f and %.2f\n", odds.Win, low, high)
	// Output: exactly 1/10; simulated, between 0.09 and 0.11
}
