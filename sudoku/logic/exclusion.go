package logic

import (
	"slices"

	"github.com/ronda-games/ronda/sudoku"
)

// An exclusion tries every way to fill two or three cells against the small
// cells that see them all.
type exclusion struct {
	b         *board
	cells     []int
	excluders []sudoku.Digits
	chosen    [3]sudoku.Digits
	possible  [3]sudoku.Digits // the digits of each cell that some filling allows
}

// fill tries each digit in cells[i], and reports whether any filling works.
func (x *exclusion) fill(i int, used sudoku.Digits) bool {
	cell := x.cells[i]
	free := x.b.digits[cell]
	for j, earlier := range x.cells[:i] {
		if peers[cell].has(earlier) {
			free &^= x.chosen[j]
		}
	}
	for _, digits := range x.excluders {
		if left := digits &^ used; left&(left-1) == 0 {
			free &^= left
		}
	}
	if i < len(x.cells)-1 {
		for rest := free; rest != 0; rest &= rest - 1 {
			x.chosen[i] = rest & -rest
			if !x.fill(i+1, used|x.chosen[i]) {
				free &^= x.chosen[i]
			}
		}
	}
	x.possible[i] |= free
	return free != 0
}

// exclude yields the step, if any, of some cells and the excluders that they
// share. It reports whether yield wants more.
func (b *board) exclude(technique Technique, rating Rating, cells []int, excluders cellSet, yield func(Step) bool) bool {
	var pool sudoku.Digits
	for _, cell := range cells {
		pool |= b.digits[cell]
	}
	// An excluder with a digit of its own can never be emptied.
	for digit := range (sudoku.AllDigits &^ pool).All() {
		excluders = excluders.minus(b.places[digit])
	}
	// What can be excluded within one house is a naked or hidden subset.
	if excluders.none() || excluders.or(cellsOf(cells...)).inOneHouse(cells[0]) {
		return true
	}
	digits := make([]sudoku.Digits, 0, 20)
	var shared sudoku.Digits
	for cell := range excluders.all() {
		digits, shared = append(digits, b.digits[cell]), shared|b.digits[cell]
	}
	// A cell that can take a digit which matters to no other excludes nothing.
	// Only the cell that loses a candidate may be like that.
	var once sudoku.Digits
	for _, cell := range cells {
		once, shared = once|b.digits[cell], shared|once&b.digits[cell]
	}
	loose := 0
	for _, cell := range cells {
		if b.digits[cell]&^shared != 0 {
			loose++
		}
	}
	if loose > 1 {
		return true
	}
	x := exclusion{b: b, cells: cells, excluders: digits}
	x.fill(0, 0)
	var remove []Candidate
	for i, cell := range cells {
		if x.possible[i] != b.digits[cell] {
			remove = append(remove, b.candidates(justCell[cell], ^x.possible[i])...)
		}
	}
	return len(remove) == 0 || yield(Step{
		Technique: technique, Rating: rating, Remove: remove, Cells: slices.Clone(cells), Digits: pool,
		Groups: [][]int{excluders.list()}, Pattern: b.candidates(excluders, sudoku.AllDigits),
	})
}

// alignedPairs yields each two empty cells that share two or more excluders, by
// the later cell and then the earlier. near gives the excluders of a cell.
func (b *board) alignedPairs(near func(cell int) cellSet, yield func(first, second int, shared cellSet) bool) {
	var cells [81]int
	var excluders [81]cellSet
	n := 0
	for second := range b.empty.all() {
		own := near(second)
		if own.len() < 2 {
			continue
		}
		for i, first := range cells[:n] {
			if shared := own.and(excluders[i]); shared.len() >= 2 && !yield(first, second, shared) {
				return
			}
		}
		cells[n], excluders[n] = second, own
		n++
	}
}

func findAlignedPairs(b *board, yield func(Step) bool) {
	pairs := b.cellsWith(2)
	// It takes a digit from each of the two cells to empty an excluder.
	near := func(cell int) (sharing cellSet) {
		for digit := range b.digits[cell].All() {
			sharing = sharing.or(b.places[digit])
		}
		return sharing.and(pairs).and(peers[cell])
	}
	b.alignedPairs(near, func(first, second int, shared cellSet) bool {
		return shared.with(first).with(second).inOneHouse(first) ||
			b.exclude(AlignedPairExclusion, 62, []int{first, second}, shared, yield)
	})
}

func findAlignedTriplets(b *board, yield func(Step) bool) {
	small := b.cellsWith(2).or(b.cellsWith(3))
	near := func(cell int) cellSet { return small.and(peers[cell]) }
	b.alignedPairs(near, func(first, second int, shared cellSet) bool {
		// Only a third cell that sees two of the excluders will do.
		var once, twice cellSet
		for cell := range shared.all() {
			once, twice = once.or(peers[cell]), twice.or(once.and(peers[cell]))
		}
		thirds := small.and(twice).without(first).without(second)
		if all := shared.with(first).with(second); all.inOneHouse(first) {
			thirds = thirds.minus(all)
		}
		for _, cell := range [...]int{first, second} {
			for third := range peersAmong(cell, thirds) {
				if !b.exclude(AlignedTripletExclusion, 75, []int{first, second, third}, shared.and(peers[third]), yield) {
					return false
				}
			}
			thirds = thirds.minus(peers[cell])
		}
		return true
	})
}
