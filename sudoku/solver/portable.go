package solver

import "unsafe"

// A quad is four lanes of a vector, worked on at once in an ordinary register.
// Digits take 9 bits of a lane's 16, so carries stop short of the next lane.
type quad uint64

const (
	quadOne quad = 0x0001_0001_0001_0001
	quadAll      = 511 * quadOne
)

// filled is all the digits in the lanes that hold any, and none in the others.
func (q quad) filled() quad {
	carry := (q + quadAll) & (512 * quadOne)
	return carry - carry>>9
}

// A quadBoard is a board with each vector seen as quads.
type quadBoard struct {
	cells  [3][3][3][3][lanes / 4]quad // by band, row in the band, stack, column in the stack
	triads [9][6][lanes / 4]quad
}

// boxOrder lets each box see fresh neighbours. The first three share no line.
var boxOrder = [9]uint8{0, 4, 8, 1, 5, 6, 2, 3, 7}

// sweepPortable is [board.sweep] without assembly.
func sweepPortable(b *board, busy laneSet) (failed, solved, stuck laneSet) {
	quads := (*quadBoard)(unsafe.Pointer(b))
	for fresh := true; (failed|solved|stuck)&busy == 0; fresh = false {
		for q := range uint(lanes / 4) {
			if busy>>(4*q)&0xf == 0 {
				continue
			}
			if fresh {
				for _, box := range boxOrder[3:] {
					quads.storeTriads(uint(box), q)
				}
			}
			sums := [2]quad{0, quadAll}
			for _, box := range boxOrder {
				total, sound := quads.sweepBox(uint(box), q)
				sums[0] += total
				sums[1] &= sound
			}
			// Seen through memory, the lanes are in order whatever the byte order.
			byLane := (*[2][4]uint16)(unsafe.Pointer(&sums))
			for i, total := range byLane[0] {
				lane := 4*q + uint(i)
				switch {
				case byLane[1][i] != 511:
					failed |= 1 << lane
				case total == 9*511:
					solved |= 1 << lane
				case total == uint16(b.total[lane]):
					stuck |= 1 << lane
				}
				*(*uint16)(&b.total[lane]) = total
			}
		}
	}
	return failed, solved, stuck
}

// sweepBox narrows one box. It returns the sum of its cells, and a set that has
// all the digits unless a cell is empty or a digit has no place.
func (b *quadBoard) sweepBox(box, q uint) (total, sound quad) {
	band, stack := box/3%3, box%3
	q %= lanes / 4

	// A digit may stay on a line only if the other two boxes along it can hold
	// the digit on the other two lines, one way round or the other.
	x, y := &b.triads[band*3+(stack+1)%3], &b.triads[band*3+(stack+2)%3]
	rows := [3]quad{x[1][q]&y[2][q] | x[2][q]&y[1][q], x[0][q]&y[2][q] | x[2][q]&y[0][q], x[0][q]&y[1][q] | x[1][q]&y[0][q]}
	x, y = &b.triads[(box+3)%9], &b.triads[(box+6)%9]
	left, middle, right := x[4][q]&y[5][q]|x[5][q]&y[4][q], x[3][q]&y[5][q]|x[5][q]&y[3][q], x[3][q]&y[4][q]|x[4][q]&y[3][q]

	var cells, singles [9]quad
	for r, row := range rows {
		line := &b.cells[band][r][stack]
		cells[3*r], cells[3*r+1], cells[3*r+2] = line[0][q]&row&left, line[1][q]&row&middle, line[2][q]&row&right
	}
	var taken, once, twice quad
	for i := range cells {
		cell := cells[i]
		singles[i] = cell &^ (cell & (cell + quadAll)).filled()
		// Adding, unlike joining, makes two cells with the same single empty each other.
		taken += singles[i]
		twice |= once & cell
		once |= cell
	}
	sound = quadAll
	for i := range cells {
		cell := cells[i] &^ (taken - singles[i])  // naked singles
		cell &^= twice & (cell &^ twice).filled() // hidden singles
		cells[i] = cell
		total += cell
		sound &= cell.filled()
	}
	for r := range rows {
		line := &b.cells[band][r][stack]
		line[0][q], line[1][q], line[2][q] = cells[3*r], cells[3*r+1], cells[3*r+2]
	}
	return total, sound & b.storeTriads(box, q)
}

// storeTriads brings a box's triads up to date and returns their union.
func (b *quadBoard) storeTriads(box, q uint) quad {
	band, stack, triads := &b.cells[box/3%3], box%3, &b.triads[box]
	top, middle, bottom := &band[0][stack], &band[1][stack], &band[2][stack]
	q %= lanes / 4
	triads[0][q] = top[0][q] | top[1][q] | top[2][q]
	triads[1][q] = middle[0][q] | middle[1][q] | middle[2][q]
	triads[2][q] = bottom[0][q] | bottom[1][q] | bottom[2][q]
	triads[3][q] = top[0][q] | middle[0][q] | bottom[0][q]
	triads[4][q] = top[1][q] | middle[1][q] | bottom[1][q]
	triads[5][q] = top[2][q] | middle[2][q] | bottom[2][q]
	return triads[0][q] | triads[1][q] | triads[2][q]
}
