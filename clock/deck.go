// Package clock plays Clock, a patience game with no choices: the deal decides it.
//
// A [Deal] is 13 piles, numbered 0 to 12, of 4 face-down cards, and a card is
// its rank, 0 to 12. Play starts at pile 0. Turn the top card, put it face up
// under the pile of its rank, and go on from that pile, until a pile has no card
// left to turn. The deal wins if every card is up by then. With real cards, 0 is
// the king in the centre, 1 the ace, 11 the jack and 12 the queen.
//
// Deals come from [NewDeal], a [Reader] or a [Dealer], and may use any [Deck].
// [ExactOdds] and [Simulate] say how long games last.
package clock

import "fmt"

// The limits on the size of a deck.
const (
	MaxRanks = 1000
	MaxSuits = 100
	MaxCards = 10_000
)

// A Deck has Suits cards of each of its Ranks, and is dealt into Ranks piles of
// Suits cards. Wherever one is taken, the zero Deck stands for the usual 13 by 4.
type Deck struct{ Ranks, Suits int }

var (
	usualDeck   = Deck{13, 4}
	spanishDeck = Deck{10, 4}
)

func (d Deck) orUsual() Deck {
	if d == (Deck{}) {
		return usualDeck
	}
	return d
}

// Cards returns the number of cards in the deck.
func (d Deck) Cards() int {
	d = d.orUsual()
	return d.Ranks * d.Suits
}

// Check returns a [*DeckError] if the deck is empty or past the limits.
func (d Deck) Check() error {
	d = d.orUsual()
	if d.Ranks < 1 || d.Ranks > MaxRanks || d.Suits < 1 || d.Suits > MaxSuits || d.Cards() > MaxCards {
		return &DeckError{d}
	}
	return nil
}

// A DeckError reports a deck that is empty or past the limits.
type DeckError struct{ Deck Deck }

func (e *DeckError) Error() string {
	return fmt.Sprintf("clock: a deck has 1 to %d ranks, 1 to %d suits and at most %d cards, not %d by %d",
		MaxRanks, MaxSuits, MaxCards, e.Deck.Ranks, e.Deck.Suits)
}
