package solver

import (
	"unsafe"

	"github.com/ronda-games/ronda/sudoku"
)

// A quad is four lanes of a vector, worked on at once in an ordinary register.
// Digits take 9 bits of a lane's 16, so carries stop short of the next lane.
type quad uint64

const (
	quadOne quad = 0x0001_0001_0001_0001
	quadAll      = 511 * quadOne
)

// ifEmpty has all the digits in the lanes that hold none, and none in the
// others, where it sets the bit above them.
func (q quad) ifEmpty() quad {
	return (q+quadAll)>>9&quadOne + quadAll
}

// single keeps the lanes that hold one digit.
func (q quad) single() quad {
	return q & (q & (q + quadAll)).ifEmpty()
}

// narrow applies a box's singles to a cell. It keeps the digits that no other
// cell has taken and, if some of them have no other place, only those.
func (q quad) narrow(free, rare quad) quad {
	q &= free
	return q & (rare | (q & rare).ifEmpty())
}

// A quadBoard is four lanes of a board, seen in place.
type quadBoard struct {
	cells  [81]quadSlot
	triads [9][6]quadSlot
}

type quadSlot struct {
	quad
	_ [lanes/4 - 1]quad // the other lanes
}

// A boxPlan locates a box and its neighbours.
type boxPlan struct {
	box, firstCell uint8
	beside, above  [2]uint8 // the other boxes of its band, and of its stack
}

// sweepOrder lets each box see fresh neighbours. The first three share no line.
var sweepOrder = [9]boxPlan{
	{0, 0, [2]uint8{1, 2}, [2]uint8{3, 6}},
	{4, 30, [2]uint8{3, 5}, [2]uint8{1, 7}},
	{8, 60, [2]uint8{6, 7}, [2]uint8{2, 5}},
	{1, 3, [2]uint8{0, 2}, [2]uint8{4, 7}},
	{5, 33, [2]uint8{3, 4}, [2]uint8{2, 8}},
	{6, 54, [2]uint8{7, 8}, [2]uint8{0, 3}},
	{2, 6, [2]uint8{0, 1}, [2]uint8{5, 8}},
	{3, 27, [2]uint8{4, 5}, [2]uint8{0, 6}},
	{7, 57, [2]uint8{6, 8}, [2]uint8{1, 4}},
}

// sweepPortable is [board.sweep] without assembly.
func sweepPortable(b *board, busy laneSet) (failed, solved, stuck laneSet) {
	for changed := true; (failed|solved|stuck)&busy == 0; changed = false {
		for first := 0; first < lanes; first += 4 {
			if busy>>first&0xf == 0 {
				continue
			}
			quads := (*quadBoard)(unsafe.Pointer(&b.cells[0][first]))
			if changed {
				quads.refreshTriads()
			}
			sums := [2]quad{0, quadAll}
			for i := range sweepOrder {
				total, sound := quads.sweepBox(&sweepOrder[i])
				sums[0] += total
				sums[1] &= sound
			}
			// Seen through memory, the lanes are in order whatever the byte order.
			byLane := (*[2][4]sudoku.Digits)(unsafe.Pointer(&sums))
			for i, total := range byLane[0] {
				lane := first + i
				failed |= laneIf(byLane[1][i] != sudoku.AllDigits) << lane
				solved |= laneIf(total == 9*sudoku.AllDigits) << lane
				stuck |= laneIf(total == b.total[lane]) << lane
				b.total[lane] = total
			}
		}
	}
	return failed, solved, stuck
}

func laneIf(yes bool) laneSet {
	if yes {
		return 1
	}
	return 0
}

// sweepBox narrows one box. It returns the sum of its cells, and a set that has
// all the digits unless a cell is empty or a digit has no place. It is written
// out in full because the compiler unrolls no loop.
func (b *quadBoard) sweepBox(plan *boxPlan) (total, sound quad) {
	cells := (*[21]quadSlot)(b.cells[plan.firstCell:]) // the box's rows start at 0, 9 and 18

	// A digit may stay on a line only if the other two boxes along it can hold
	// the digit on the other two lines, one way round or the other.
	x, y := &b.triads[plan.above[0]], &b.triads[plan.above[1]]
	left, centre, right := either(x, y, 4, 5), either(x, y, 3, 5), either(x, y, 3, 4)
	x, y = &b.triads[plan.beside[0]], &b.triads[plan.beside[1]]
	row := either(x, y, 1, 2)
	c0, c1, c2 := cells[0].quad&row&left, cells[1].quad&row&centre, cells[2].quad&row&right
	row = either(x, y, 0, 2)
	c3, c4, c5 := cells[9].quad&row&left, cells[10].quad&row&centre, cells[11].quad&row&right
	row = either(x, y, 0, 1)
	c6, c7, c8 := cells[18].quad&row&left, cells[19].quad&row&centre, cells[20].quad&row&right

	// A digit is rare if it is in no more than one row and one column of the box.
	rare := ^(twice(c0|c1|c2, c3|c4|c5, c6|c7|c8) | twice(c0|c3|c6, c1|c4|c7, c2|c5|c8))
	s0, s1, s2, s3, s4, s5, s6, s7, s8 := c0.single(), c1.single(), c2.single(), c3.single(), c4.single(), c5.single(), c6.single(), c7.single(), c8.single()
	// Adding, unlike joining, makes two cells with the same single empty each other.
	free := ^(s0 + s1 + s2 + s3 + s4 + s5 + s6 + s7 + s8)
	c0, c1, c2 = c0.narrow(free+s0, rare), c1.narrow(free+s1, rare), c2.narrow(free+s2, rare)
	c3, c4, c5 = c3.narrow(free+s3, rare), c4.narrow(free+s4, rare), c5.narrow(free+s5, rare)
	c6, c7, c8 = c6.narrow(free+s6, rare), c7.narrow(free+s7, rare), c8.narrow(free+s8, rare)

	cells[0].quad, cells[1].quad, cells[2].quad = c0, c1, c2
	cells[9].quad, cells[10].quad, cells[11].quad = c3, c4, c5
	cells[18].quad, cells[19].quad, cells[20].quad = c6, c7, c8
	own := &b.triads[plan.box]
	own[0].quad, own[1].quad, own[2].quad = c0|c1|c2, c3|c4|c5, c6|c7|c8
	own[3].quad, own[4].quad, own[5].quad = c0|c3|c6, c1|c4|c7, c2|c5|c8

	filled := carries(c0, c1, c2) & carries(c3, c4, c5) & carries(c6, c7, c8) >> 9 & quadOne
	return c0 + c1 + c2 + c3 + c4 + c5 + c6 + c7 + c8, (own[0].quad | own[1].quad | own[2].quad) & (filled * 511)
}

// either returns the digits that two boxes can hold, one on line i and the other on line j.
func either(x, y *[6]quadSlot, i, j int) quad {
	return x[i].quad&y[j].quad | x[j].quad&y[i].quad
}

// twice returns the digits that are in two or more of three sets.
func twice(x, y, z quad) quad { return x&y | (x|y)&z }

// carries sets the bit above the digits in the lanes where none of three sets is empty.
func carries(x, y, z quad) quad { return (x + quadAll) & (y + quadAll) & (z + quadAll) }

// refreshTriads takes in what the driver has done to the lanes. It leaves out
// the first three boxes, which write their triads before any is read.
func (b *quadBoard) refreshTriads() {
	for _, plan := range sweepOrder[3:] {
		c, own := (*[21]quadSlot)(b.cells[plan.firstCell:]), &b.triads[plan.box]
		own[0].quad, own[1].quad, own[2].quad = c[0].quad|c[1].quad|c[2].quad, c[9].quad|c[10].quad|c[11].quad, c[18].quad|c[19].quad|c[20].quad
		own[3].quad, own[4].quad, own[5].quad = c[0].quad|c[9].quad|c[18].quad, c[1].quad|c[10].quad|c[19].quad, c[2].quad|c[11].quad|c[20].quad
	}
}
