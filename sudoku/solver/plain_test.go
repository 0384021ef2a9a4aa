package solver

import (
	"iter"
	"math/bits"

	"github.com/ronda-games/ronda/sudoku"
)

// plainSolutions yields every solution of a puzzle, by the plainest search
// that has no heavy tail: it branches on a cell's digits or on a digit's
// places in a house, whichever are fewest.
func plainSolutions(puzzle sudoku.Grid) iter.Seq[sudoku.Grid] {
	return func(yield func(sudoku.Grid) bool) {
		var b plainBoard
		for cell := range b.free {
			b.free[cell] = sudoku.AllDigits
		}
		for cell, digit := range puzzle {
			if digit == 0 {
				continue
			}
			if !b.free[cell].Has(int(digit)) {
				return
			}
			b = b.with(cell, int(digit))
		}
		b.search(yield)
	}
}

type plainBoard struct {
	grid sudoku.Grid
	free [81]sudoku.Digits // none in a filled cell
}

func (b plainBoard) with(cell, digit int) plainBoard {
	b.grid[cell], b.free[cell] = uint8(digit), 0
	taken := sudoku.DigitsOf(digit)
	for _, house := range sudoku.HousesOf(cell) {
		for _, peer := range house.Cells() {
			b.free[peer] &^= taken
		}
	}
	return b
}

func (b plainBoard) search(yield func(sudoku.Grid) bool) bool {
	cells, digits, ok := b.choice()
	if !ok {
		return yield(b.grid)
	}
	for _, cell := range cells {
		for digit := range (b.free[cell] & digits).All() {
			if !b.with(cell, digit).search(yield) {
				return false
			}
		}
	}
	return true
}

// choice returns the narrowest choice left: some digit of digits goes in some
// cell of cells. It returns false when the grid is full.
func (b *plainBoard) choice() (cells []int, digits sudoku.Digits, ok bool) {
	fewest := 10
	for cell, free := range b.free {
		if b.grid[cell] == 0 && free.Len() < fewest {
			fewest, cells, digits = free.Len(), []int{cell}, free
		}
	}
	for h := 0; h < 27 && fewest > 1; h++ {
		house := sudoku.House{Kind: sudoku.HouseKind(h / 9), Index: h % 9}.Cells()
		var places [10]int
		for _, cell := range house {
			places[b.grid[cell]] = 10
			for free := uint16(b.free[cell]); free != 0; free &= free - 1 {
				places[bits.TrailingZeros16(free)+1]++
			}
		}
		for digit := 1; digit <= 9; digit++ {
			if places[digit] < fewest {
				fewest, cells, digits = places[digit], append([]int(nil), house[:]...), sudoku.DigitsOf(digit)
			}
		}
	}
	return cells, digits, fewest < 10
}
