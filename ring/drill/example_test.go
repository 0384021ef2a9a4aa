package drill_test

import (
	"fmt"
	"log"
	"math/big"
	"slices"

	"github.com/ronda-games/ronda/ring"
	"github.com/ronda-games/ronda/ring/drill"
)

func ExampleDivide() {
	var list drill.Numbers
	for _, v := range []int64{35, 4, 120} {
		list.PushBack(big.NewInt(v))
	}
	passes, err := drill.Divide(&list, big.NewInt(5), drill.DivideOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for pass := range passes {
		fmt.Println(pass, slices.Collect(list.All()))
	}
	// Output:
	// 1 [7 0 24]
	// 2 [1 0 4]
}

func ExamplePower() {
	var list drill.Numbers
	list.PushBack(big.NewInt(2))
	_, err := drill.Power(&list, 20, drill.Limits{})
	fmt.Println(err)
	// Output: drill: it would take more than 5000000 digits
}

func ExampleJosephus() {
	var circle ring.Pure[int]
	for person := range 7 {
		circle.PushBack(person + 1)
	}
	order, err := drill.Josephus(&circle, 3, drill.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(order))
	// Output: [3 6 2 7 5 1 4]
}
