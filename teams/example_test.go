package teams_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ronda-games/ronda/teams"
)

func ExampleCircle() {
	names := []string{"Ana", "Ben", "Cruz", "Dev"}
	circle, err := teams.NewCircle(len(names), teams.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for !circle.Done() {
		pick, err := circle.Roll(6)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(names[pick.Roller], "picks", names[pick.Picked], "for team", pick.Team+1)
	}
	fmt.Println(circle.Teams())
	// Output:
	// Ana picks Cruz for team 1
	// Dev picks Dev for team 2
	// Ana picks Ana for team 1
	// [[2 0] [3 1]]
}

func ExampleSeatOdds() {
	fmt.Println(teams.SeatOdds(context.Background(), 4, teams.Options{}))
	// Output: [4/9 5/9 5/9 4/9] <nil>
}
