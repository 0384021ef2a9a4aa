package solver

import (
	"math/bits"

	"github.com/ronda-games/ronda/sudoku"
)

// overcrowded reports whether some house cannot give each cell a digit of its
// own, as when four cells have three digits between them.
func overcrowded(cells *candidates) bool {
	for house := range 27 {
		var m matching
		for i, cell := range (sudoku.House{Kind: sudoku.HouseKind(house / 9), Index: house % 9}).Cells() {
			m.wants[i], m.tried = cells[cell], 0
			if !m.seat(i) {
				return true
			}
		}
	}
	return false
}

// A matching gives digits to the cells of a house.
type matching struct {
	wants        [9]sudoku.Digits
	holder       [9]int // of each digit that is taken
	taken, tried sudoku.Digits
}

// seat finds a digit for a cell, moving others along if it must.
func (m *matching) seat(cell int) bool {
	if free := m.wants[cell] &^ m.taken; free != 0 {
		m.taken |= lowest(free)
		m.holder[bits.TrailingZeros16(uint16(free))] = cell
		return true
	}
	for m.wants[cell]&^m.tried != 0 {
		digit := bits.TrailingZeros16(uint16(m.wants[cell] &^ m.tried))
		if m.tried |= 1 << digit; m.seat(m.holder[digit]) {
			m.holder[digit] = cell
			return true
		}
	}
	return false
}
