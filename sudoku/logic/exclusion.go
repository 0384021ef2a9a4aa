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
	var room [20]sudoku.Digits
	digits := room[:0]
	var pool sudoku.Digits
	for _, cell := range cells {
		pool |= b.digits[cell]
	}
	for cell := range excluders.all() {
		if b.digits[cell]&^pool == 0 {
			digits = append(digits, b.digits[cell])
		} else {
			excluders = excluders.without(cell)
		}
	}
	if len(digits) == 0 {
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

// alignedPairs yields each two empty cells that share two or more peers among
// small, by the later cell and then the earlier.
func (b *board) alignedPairs(small cellSet, yield func(first, second int, shared cellSet) bool) {
	var earlier cellSet
	for second := range b.empty.all() {
		near := peers[second].and(small)
		if near.len() < 2 {
			continue
		}
		for first := range earlier.all() {
			if shared := near.and(peers[first]); shared.len() >= 2 && !yield(first, second, shared) {
				return
			}
		}
		earlier = earlier.with(second)
	}
}

func findAlignedPairs(b *board, yield func(Step) bool) {
	b.alignedPairs(b.cellsWith(2), func(first, second int, shared cellSet) bool {
		return b.exclude(AlignedPairExclusion, 62, []int{first, second}, shared, yield)
	})
}

func findAlignedTriplets(b *board, yield func(Step) bool) {
	small := b.cellsWith(2).or(b.cellsWith(3))
	b.alignedPairs(small, func(first, second int, shared cellSet) bool {
		thirds := small.without(first).without(second)
		for _, cell := range [...]int{first, second} {
			for third := range peersAmong(cell, thirds) {
				excluders := shared.and(peers[third])
				if excluders.len() >= 2 && !b.exclude(AlignedTripletExclusion, 75, []int{first, second, third}, excluders, yield) {
					return false
				}
			}
			thirds = thirds.minus(peers[cell])
		}
		return true
	})
}
