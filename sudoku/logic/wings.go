package logic

import "github.com/ronda-games/ronda/sudoku"

// A wingPattern is a pivot of size candidates that sees two cells xz and yz.
// The pivot is xy or xyz, so one of the three cells is z.
type wingPattern struct {
	pattern
	size int
}

func (p wingPattern) find(b *board, yield func(Step) bool) {
	pairs := b.cellsWith(2)
	for pivot := range b.cellsWith(p.size).all() {
		// A pincer shares one digit with a pivot of two, and two with a pivot of three.
		var once, twice cellSet
		for digit := range b.digits[pivot].All() {
			once, twice = once.or(b.places[digit]), twice.or(once.and(b.places[digit]))
		}
		fit := twice
		if p.size == 2 {
			fit = once.minus(twice)
		}
		if fit = fit.and(pairs).and(peers[pivot]); fit.len() < 2 {
			continue
		}
		pincers := make([]int, 0, 20)
		for cell := range peersAmong(pivot, fit) {
			pincers = append(pincers, cell)
		}
		for i, left := range pincers {
			for _, right := range pincers[i+1:] {
				z, all := b.digits[left]&b.digits[right], b.digits[left]|b.digits[right]
				if z.Len() != 1 || all&^z != b.digits[pivot]&^z {
					continue
				}
				cells := cellsOf(pivot, left, right)
				withZ := b.places[lowest(z)]
				victims := cells.and(withZ).commonPeers().and(withZ)
				if !victims.none() && !yield(Step{
					Technique: p.technique, Rating: p.rating, Remove: victims.candidates(lowest(z)),
					Cells: []int{pivot, left, right}, Digits: all, Pattern: b.candidates(cells, sudoku.AllDigits),
				}) {
					return
				}
			}
		}
	}
}

var (
	findXYWings  finder = wingPattern{pattern{XYWing, 42}, 2}.find
	findXYZWings finder = wingPattern{pattern{XYZWing, 44}, 3}.find
)
