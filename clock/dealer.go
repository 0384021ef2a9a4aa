package clock

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// An Outcome is how a game of plain Clock ends.
type Outcome int

// The outcomes that a [Dealer] can be asked for.
const (
	Any Outcome = iota
	Win
	Lose
)

// DealerOptions say which deals to draw from.
type DealerOptions struct {
	Deck    Deck
	Outcome Outcome
	// Turned, unless it is 0, is exactly how many cards the game must turn.
	Turned int
}

// A NoDealError reports that no deal fits a dealer's options.
type NoDealError struct{ Options DealerOptions }

func (e *NoDealError) Error() string {
	deck := e.Options.Deck
	return fmt.Sprintf("clock: no such deal: a game turns %d to %d cards, and wins on the last", deck.Suits, deck.Cards())
}

// A Dealer draws deals, each of those that fit its options being equally likely.
// Several goroutines may share one, each with its own source.
type Dealer struct {
	deck   Deck
	lose   bool
	turned int
}

// NewDealer returns a dealer, a [*DeckError] or a [*NoDealError].
func NewDealer(opts DealerOptions) (*Dealer, error) {
	if err := opts.Deck.Check(); err != nil {
		return nil, err
	}
	opts.Deck = opts.Deck.orUsual()
	d := &Dealer{deck: opts.Deck, turned: opts.Turned}
	fewest, most := d.deck.Suits, d.deck.Cards()
	switch opts.Outcome {
	case Win:
		fewest, d.turned = most, most
	case Lose:
		most, d.lose = most-1, true
	}
	if fewest > most || opts.Turned != 0 && (opts.Turned < fewest || opts.Turned > most) {
		return nil, &NoDealError{opts}
	}
	return d, nil
}

// Deal draws one deal, in time proportional to its cards however rare its kind.
func (d *Dealer) Deal(rng *rand.Rand) Deal {
	order := make([]packed, d.deck.Cards())
	if d.turned == 0 && !d.lose {
		return d.deck.shuffled(rng, order)
	}
	// Suppose that play never stopped, but went on from the lowest pile with a card
	// left. Every deal would turn its cards in a different order, and every order
	// would belong to a deal. The real game ends at the last king. So draw an order
	// with the last king in the right place, and lay it out.
	d.deck.sort(order)
	if d.turned == 0 {
		shuffle(rng, order)
		for order[len(order)-1] == 0 { // half the time at worst
			shuffle(rng, order)
		}
	} else {
		shuffle(rng, order[d.deck.Suits:]) // the kings stay in front, inside the game
		order[0], order[d.turned-1] = order[d.turned-1], order[0]
		shuffle(rng, order[:d.turned-1])
	}
	return d.deck.layOut(order)
}

// shuffled returns any deal at all, kept in cards.
func (d Deck) shuffled(rng *rand.Rand, cards []packed) Deal {
	d.sort(cards)
	shuffle(rng, cards)
	return Deal{d, cards}
}

// sort fills cards with the whole deck, lowest rank first.
func (d Deck) sort(cards []packed) {
	for rank := range d.Ranks {
		for suit := range d.Suits {
			cards[rank*d.Suits+suit] = packed(rank)
		}
	}
}

func shuffle(rng *rand.Rand, cards []packed) {
	for i := len(cards) - 1; i > 0; i-- {
		j := rng.IntN(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}

// layOut returns the deal whose cards come up in the given order.
func (d Deck) layOut(order []packed) Deal {
	deal := Deal{d, make([]packed, len(order))}
	laid := make([]int, d.Ranks)
	pile := 0
	for _, card := range order {
		if laid[pile] == d.Suits {
			pile = slices.IndexFunc(laid, func(n int) bool { return n < d.Suits })
		}
		deal.cards[pile*d.Suits+laid[pile]] = card
		laid[pile]++
		pile = card.rank()
	}
	return deal
}
