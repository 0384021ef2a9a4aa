package clock

import "math/big"

// Odds are the exact chances of plain Clock with a well-shuffled deck.
type Odds struct {
	// Win is one in the number of ranks.
	Win *big.Rat
	// MeanTurned is the mean length of a game, in cards.
	MeanTurned *big.Rat
	// Turned[k] is the chance that a game turns exactly k cards.
	Turned []*big.Rat
}

// ExactOdds returns a deck's odds, or a [*DeckError].
//
// The cards come up in a random order and the game ends at the last king, so of
// N cards in S suits exactly k are turned with chance C(k-1, S-1) / C(N, S).
func ExactOdds(deck Deck) (Odds, error) {
	if err := deck.Check(); err != nil {
		return Odds{}, err
	}
	deck = deck.orUsual()
	cards, suits := int64(deck.Cards()), int64(deck.Suits)
	odds := Odds{
		Win:        big.NewRat(1, int64(deck.Ranks)),
		MeanTurned: big.NewRat(suits*(cards+1), suits+1),
		Turned:     make([]*big.Rat, cards+1),
	}
	all, ways := new(big.Int).Binomial(cards, suits), big.NewInt(1)
	for k := range cards + 1 {
		odds.Turned[k] = new(big.Rat)
		if k >= suits {
			odds.Turned[k].SetFrac(ways, all)
			ways.Mul(ways, big.NewInt(k)).Quo(ways, big.NewInt(k-suits+1))
		}
	}
	return odds, nil
}
