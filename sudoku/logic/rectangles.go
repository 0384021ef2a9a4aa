package logic

import "github.com/ronda-games/ronda/sudoku"

// The unique rectangles that have no longer loop, filled in like [UniqueRectangle1].
const (
	// UniqueRectangle5 is type 2 with the extra digit in opposite corners, or in three.
	UniqueRectangle5 Technique = "unique-rectangle-5"
	// UniqueRectangle6 has extras in opposite corners, which lose a digit that
	// has no place outside the rectangle in the two lines Houses.
	UniqueRectangle6 Technique = "unique-rectangle-6"
)

// A rectangle is four empty cells, in two boxes, that must not end up holding
// just a pair of digits.
//
// Rating keeps to the loops of Sudoku Explainer. Players know more: two further
// types, and rectangles with a corner that has already lost one of the pair.
// That spoils nothing, since the swap would still solve the givens.
type rectangle struct {
	corners      [4]int // going round
	cells, roof  cellSet
	pair, extras sudoku.Digits
}

// rectangleFinder applies one type's rule to each rectangle. Like yield, a rule
// reports whether to go on.
func rectangleFinder(technique Technique, rule func(b *board, r rectangle, offer func(Step) bool) bool) finder {
	return func(b *board, yield func(Step) bool) {
		pairs := b.cellsWith(2)
		for start := range pairs.all() {
			r := rectangle{pair: b.digits[start]}
			offer := func(step Step) bool {
				if len(step.Remove) == 0 {
					return true
				}
				step.Technique, step.Digits, step.Cells = technique, r.pair, append([]int{}, r.corners[:]...)
				step.Pattern, step.Extra = append(b.candidates(r.cells, r.pair), step.Pattern...), b.candidates(r.cells, r.extras)
				return yield(step)
			}
			one, other := b.places[lowest(r.pair)], b.places[lowest(r.pair&(r.pair-1))]
			for opposite := range one.or(other).minus(peers[start]).without(start).all() {
				r.corners = [4]int{start, start/9*9 + opposite%9, opposite, opposite/9*9 + start%9}
				r.cells = cellsOf(r.corners[:]...)
				floor := r.cells.and(pairs).and(one).and(other)
				inTwoBoxes := start/27 == opposite/27 || start%9/3 == opposite%9/3
				if !inTwoBoxes || !r.cells.within(one.or(other)) || floor.first() != start {
					continue
				}
				r.extras, r.roof = b.digitsIn(r.cells)&^r.pair, cellSet{}
				for digit := range r.extras.All() {
					r.roof = r.roof.or(r.cells.and(b.places[digit]))
				}
				if !r.roof.none() && !rule(b, r, offer) {
					return
				}
			}
		}
	}
}

// roofHouses returns the houses of a roof that is one side of the rectangle.
func (r rectangle) roofHouses() []house {
	if r.roof.len() != 2 {
		return nil
	}
	return r.roof.sharedHouses()
}

func rectangleType1(b *board, r rectangle, offer func(Step) bool) bool {
	return r.roof.len() != 1 || offer(Step{Remove: b.candidates(r.roof, r.pair)})
}

func rectangleType2(b *board, r rectangle, offer func(Step) bool) bool {
	return r.extras.Len() != 1 || r.roofHouses() == nil || offer(Step{Remove: b.candidates(r.roof.commonPeers(), r.extras)})
}

func rectangleType3(b *board, r rectangle, offer func(Step) bool) bool {
	for n := r.extras.Len(); n > 1 && n <= 7; n++ {
		for _, h := range r.roofHouses() {
			if !b.nakedWith(h, houseCells[h].minus(r.roof), r.extras, n, func(others cellSet, digits sudoku.Digits) bool {
				return offer(Step{
					Remove: b.candidates(r.roof.or(others).commonPeers(), digits),
					Houses: publicHouses(r.roof.or(others).sharedHouses()...),
					Groups: [][]int{others.list()}, Pattern: b.candidates(others, digits),
				})
			}) {
				return false
			}
		}
	}
	return true
}

func rectangleType4(b *board, r rectangle, offer func(Step) bool) bool {
	for digit := range r.pair.All() {
		for _, h := range r.roofHouses() {
			if places := b.places[digit].and(houseCells[h]); !places.none() && places.within(r.roof) &&
				!offer(Step{Remove: b.candidates(r.roof, r.pair&^just(digit)), Houses: publicHouses(h)}) {
				return false
			}
		}
	}
	return true
}

func rectangleType5(b *board, r rectangle, offer func(Step) bool) bool {
	return r.extras.Len() != 1 || r.roof.len() == 1 || r.roofHouses() != nil ||
		offer(Step{Remove: b.candidates(r.roof.commonPeers(), r.extras)})
}

func rectangleType6(b *board, r rectangle, offer func(Step) bool) bool {
	if r.roof != cellsOf(r.corners[1], r.corners[3]) {
		return true
	}
	for digit := range r.pair.All() {
		for _, kind := range [...]house{firstRow, firstColumn} {
			one, other := lineThrough(r.corners[0], kind, false), lineThrough(r.corners[2], kind, false)
			one, other = min(one, other), max(one, other)
			if b.places[digit].and(houseCells[one].or(houseCells[other])).within(r.cells) &&
				!offer(Step{Remove: b.candidates(r.roof, just(digit)), Houses: publicHouses(one, other)}) {
				return false
			}
		}
	}
	return true
}
