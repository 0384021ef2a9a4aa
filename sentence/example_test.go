package sentence_test

import (
	"fmt"
	"log"

	"github.com/ronda-games/ronda/sentence"
)

func Example() {
	game, err := sentence.New([]sentence.Player{
		{ID: 1, FirstName: "Ana", Surname: "García"},
		{ID: 2, FirstName: "Ben"},
	}, sentence.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"My", "my cat", "My cat sings!", "my dog sings opera"} {
		events, err := game.Say(game.Turn().ID, text)
		if err != nil {
			log.Fatal(err)
		}
		for _, e := range events {
			fmt.Println(e.Player.Name(), e.Kind, e.Sentence)
		}
	}
	slip := game.Out()[0]
	fmt.Println(slip.Reason, slip.At, slip.Said, slip.Due)
	// Output:
	// Ana García accepted [My]
	// Ben accepted [My cat]
	// Ana García accepted [My cat sings]
	// Ben eliminated [My cat sings]
	// Ana García winner [My cat sings]
	// wrong_word 2 dog cat
}

func ExampleRestore() {
	game, err := sentence.New([]sentence.Player{{ID: 1, FirstName: "Ana"}, {ID: 2, FirstName: "Ben"}}, sentence.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := game.Say(1, "Once"); err != nil {
		log.Fatal(err)
	}
	later, err := sentence.Restore(game.Snapshot())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(later.Turn().Name(), later.Sentence())
	// Output: Ben [Once]
}

func ExampleWords() {
	fmt.Println(sentence.Words("It's ten o'clock,well-known friend!"))
	// Output: [It's ten o'clock well-known friend]
}

func ExampleSame() {
	fmt.Println(sentence.Same("¡Qué día!", "que dia", false))
	fmt.Println(sentence.Same("¡Qué día!", "que dia", true))
	fmt.Println(sentence.Same("caña", "cana", false))
	// Output:
	// true
	// false
	// false
}
