package main

import (
	. "github.com/mmcloughlin/avo/build" //nolint:revive,staticcheck // Instructions read best bare.
	"github.com/mmcloughlin/avo/operand"
)

// loadLane returns the board moved along by the lane, so that each cell's
// address is that of the lane's 16 bits.
func loadLane() board {
	b := loadBoard()
	LEAQ(b.Idx(Load(Param("lane"), GP64()), 2), b.Base)
	return b
}

func load() {
	masks := GLOBL("masks", RODATA|NOPTR)
	DATA(0, operand.U16(511))
	for digit := 1; digit <= 9; digit++ {
		DATA(2*digit, operand.U16(1<<(digit-1)))
	}
	DATA(2*255, operand.U16(0))

	TEXT("loadAVX2", NOSPLIT, "func(b *struct{}, lane int, puzzle *[81]uint8)")
	b, puzzle, table := loadLane(), pointer("puzzle"), operand.Mem{Base: GP64()}
	LEAQ(masks, table.Base)
	for i := range 81 {
		r := GP64()
		MOVBLZX(puzzle.Offset(i), r.As32())
		MOVWLZX(table.Idx(r, 2), r.As32())
		MOVW(r.As16(), b.cell(i))
	}
	RET()
}

func unload() {
	digits := GLOBL("digits", RODATA|NOPTR)
	for digit := 1; digit <= 9; digit++ {
		DATA(1<<(digit-1), operand.U8(digit))
	}

	TEXT("unloadAVX2", NOSPLIT, "func(b *struct{}, lane int, solution *[81]uint8)")
	b, solution, table := loadLane(), pointer("solution"), operand.Mem{Base: GP64()}
	LEAQ(digits, table.Base)
	for i := range 81 {
		r := GP64()
		MOVWLZX(b.cell(i), r.As32())
		MOVBLZX(table.Idx(r, 1), r.As32())
		MOVB(r.As8(), solution.Offset(i))
	}
	RET()
}

func restore() {
	TEXT("restoreAVX2", NOSPLIT, "func(b *struct{}, lane int, cells *[81]uint16)")
	b, cells := loadLane(), pointer("cells")
	for i := range 81 {
		r := GP32()
		MOVWLZX(cells.Offset(2*i), r)
		MOVW(r.As16(), b.cell(i))
	}
	RET()
}
