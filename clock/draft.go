package clock

import "slices"

// A draft is a deal being put together card by card. It keeps the first fault
// and carries on, so that a reader can reach the end of a bad deal.
type draft struct {
	deck   Deck
	cards  []packed
	piles  int // how many have ended
	inPile int // cards since then
	fault  *DealError
}

func (d *draft) fail(e DealError) {
	if d.fault == nil {
		e.Deck = d.deck
		d.fault = &e
	}
}

func (d *draft) add(word string, line int) {
	card, ok := d.deck.parseCard(word)
	if !ok {
		d.fail(DealError{Fault: UnknownCard, Line: line, Text: word})
	}
	if d.cards == nil {
		d.cards = make([]packed, 0, d.deck.Cards())
	}
	// With more than four suits, several packs are mixed and cards do repeat.
	if card.suited() && d.fault == nil && d.deck.Suits <= usualDeck.Suits && slices.Contains(d.cards, card) {
		d.fail(DealError{Fault: RepeatedCard, Line: line, Text: word})
	}
	d.cards = append(d.cards, card)
	d.inPile++
}

func (d *draft) endPile(line int) {
	if d.inPile != d.deck.Suits {
		d.fail(DealError{Fault: PileSize, Line: line, Pile: d.piles, Count: d.inPile})
	}
	d.piles++
	d.inPile = 0
}

// finish returns the deal that began on a line, or its first fault.
func (d *draft) finish(line int) (Deal, error) {
	if d.piles != d.deck.Ranks {
		if d.fault != nil && (d.fault.Fault == UnknownCard || d.fault.Fault == PileSize) {
			d.fault = nil // most likely a deal of another deck, and the count says so better
		}
		d.fail(DealError{Fault: PileCount, Line: line, Count: d.piles})
	}
	if d.fault == nil {
		d.countRanks(line)
	}
	if d.fault != nil {
		return Deal{}, d.fault
	}
	return Deal{d.deck, d.cards}, nil
}

func (d *draft) countRanks(line int) {
	counts := make([]int, d.deck.Ranks)
	for _, c := range d.cards {
		counts[c.rank()]++
	}
	if rank := slices.IndexFunc(counts, func(n int) bool { return n > d.deck.Suits }); rank >= 0 {
		scarce := slices.IndexFunc(counts, func(n int) bool { return n < d.deck.Suits })
		d.fail(DealError{Fault: RankCount, Line: line, Rank: rank, Count: counts[rank], Scarce: scarce})
	}
}
