package format

import (
	"encoding/binary"

	"github.com/ronda-games/ronda/sudoku"
)

// This file is the fast path: collections of millions of puzzles are lines of
// 81 digits and dots, and those never reach the parser.

// readPlain takes the next line if it is a plain one, and reports whether it did.
func (r *Reader) readPlain() bool {
	unread := r.buffer[r.start:r.end]
	if len(unread) <= cells || unread[cells] != '\n' || !plainCells(&r.record.Position.Givens, (*[cells]byte)(unread)) {
		return false
	}
	r.start += cells + 1
	r.line++
	r.parser.last = oneLine
	r.record.Position.Entries = sudoku.Grid{}
	r.record.Position.Marks = [cells]sudoku.Digits{}
	r.record.Line, r.record.Text, r.record.Label = r.line, unread[:cells:cells], ""
	return true
}

// plainCells converts digits and dots, eight at a time, and reports whether
// there was nothing else.
func plainCells(grid *sudoku.Grid, text *[81]byte) bool {
	const ones = 0x0101010101010101
	var bad uint64
	for _, at := range [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 73} {
		word := binary.LittleEndian.Uint64(text[at:])
		// A digit has bit 4 set and a dot does not. Taking '0' from the first kind
		// and '.' from the second leaves the cells' values.
		dots := ^word >> 4 & ones
		values := word ^ '0'*ones ^ dots*('0'^'.')
		bad |= (values|(values+6*ones))&(0xF0*ones) | values&(dots*0xFF)
		binary.LittleEndian.PutUint64(grid[at:], values)
	}
	return bad == 0
}

// plainAhead reports whether the next line is a plain one, and leaves it unread.
func (r *Reader) plainAhead() bool {
	unread := r.buffer[r.start:r.end]
	var grid sudoku.Grid
	return len(unread) > len(grid) && unread[len(grid)] == '\n' && plainCells(&grid, (*[81]byte)(unread))
}
