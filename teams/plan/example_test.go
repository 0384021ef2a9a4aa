package plan_test

import (
	"context"
	"fmt"

	"github.com/ronda-games/ronda/teams/plan"
)

// Sixteen players in fours meet everybody once in five rounds.
func ExampleMake() {
	p, err := plan.Make(context.Background(), 16, plan.Options{Size: 4, Rounds: 5, Seed: 1})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(len(p.Rounds), "rounds of", len(p.Rounds[0]), "teams,", p.Repeats, "repeats")
	// Output: 5 rounds of 4 teams, 0 repeats
}

// Of the wishes that cannot all hold, only those at fault are named.
func ExampleConflictError() {
	_, err := plan.Make(context.Background(), 8, plan.Options{
		Teams: 2,
		Wishes: []plan.Wish{
			{Players: []int{0, 1}},
			{Players: []int{5, 6}, Apart: true},
			{Players: []int{1, 2}},
			{Players: []int{0, 2}, Apart: true},
		},
	})
	fmt.Println(err)
	// Output: plan: wishes [0 2 3] cannot all hold
}
