package clock

import "iter"

// Rules choose a variant of the game. The zero Rules are plain Clock.
type Rules struct {
	// Watch gives one second chance. If the last king comes up with cards still
	// down, it is swapped for the top face-down card of the lowest-numbered pile
	// that has one, and that card is played. Play ends when the king comes up
	// again, and it counts once.
	Watch bool
}

// A Result is how a game ended.
type Result struct {
	Win bool
	// Turned is the number of cards face up.
	Turned int
	// Last is the last card turned, which is always of rank 0.
	Last Card
}

// A Move turns the card at From, and puts it under the pile of its rank.
type Move struct {
	From Place
	Card Card
	// King is set on the move that takes the second chance of [Rules.Watch]: the
	// last king came up there, and now lies face down at From.
	King *Place
}

// Play plays the deal to its end.
func (d Deal) Play(rules Rules) Result { return d.play(rules, nil) }

// Moves yields the game's moves, one for each card turned.
func (d Deal) Moves(rules Rules) iter.Seq[Move] {
	return func(yield func(Move) bool) { d.play(rules, yield) }
}

// play tells each move to yield, unless that is nil.
func (d Deal) play(rules Rules, yield func(Move) bool) Result {
	if len(d.cards) == 0 {
		return Result{}
	}
	suits := d.deck.Suits
	var onStack [16]int
	taken := append(onStack[:0], make([]int, d.deck.Ranks)...) // cards off each pile

	var card, king packed
	pile, turned, kingAt := 0, 0, -1
	for taken[pile] < suits {
		move := Move{From: Place{pile, taken[pile]}}
		taken[pile]++
		turned++
		if at := pile*suits + move.From.Depth; at == kingAt {
			card = king
		} else {
			card = d.cards[at]
		}
		if rules.Watch && kingAt < 0 && card.rank() == 0 && taken[0] == suits && turned < len(d.cards) {
			for pile = 1; taken[pile] == suits; {
				pile++
			}
			came := move.From
			move = Move{From: Place{pile, taken[pile]}, King: &came}
			king, kingAt = card, d.index(move.From)
			card = d.cards[kingAt]
		}
		if yield != nil {
			if move.Card = card.card(); !yield(move) {
				break
			}
		}
		pile = card.rank()
	}
	return Result{Win: turned == len(d.cards), Turned: turned, Last: card.card()}
}
