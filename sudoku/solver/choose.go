package solver

import (
	"math/bits"

	"github.com/ronda-games/ronda/sudoku"
)

// A subject is what a guess is about: which digit goes in a cell (0 to 80), or
// where a digit goes in a house (81 + 9*house + digit, counting from 0).
type subject uint16

const subjects = 81 + 27*9

// A history is what a lane has learnt about its puzzle. It alone, with the
// candidates, decides each guess, so a search never depends on its neighbours.
type history struct {
	subject subject // of the latest guess
	leaves  int     // failures and solutions so far
	drought int     // failures since the latest solution
	fertile bool    // the latest leaf was one solution of many
	// blame counts the failures that came straight after a guess on each subject.
	blame [subjects]uint16
}

var Budget, Bump, Base = 200, 1, 4

func (h *history) forget() {
	if h.leaves > 0 {
		*h = history{}
	}
}

func (h *history) noteFailure() {
	h.leaves++
	h.drought++
	h.fertile = false
	if h.blame[h.subject]++; h.blame[h.subject] == 1<<12 {
		for i := range h.blame {
			h.blame[i] /= 2
		}
	}
}

func (h *history) noteSolution(count int64) {
	h.leaves++
	h.drought = 0
	h.fertile = count > 1
}

// choose returns the next guess, and notes its subject.
func (h *history) choose(cells *candidates, weights *weightTable) (cell int, digit sudoku.Digits) {
	if h.fertile {
		for cell, digits := range cells {
			if weights[digits&sudoku.AllDigits]&isPair != 0 {
				h.subject = subject(cell)
				return cell, digits & -digits
			}
		}
	}
	if h.drought < Budget {
		if cell, digit = h.bestPair(cells, weights); digit != 0 {
			h.subject = subject(cell)
			return cell, digit
		}
		cell = narrowest(cells)
		h.subject = subject(cell)
		return cell, cells[cell] & -cells[cell]
	}
	return h.mostBlamed(cells)
}

func narrowest(cells *candidates) int {
	best, fewest := 0, 10
	for cell, digits := range cells {
		if n := digits.Len(); n > 1 && n < fewest {
			best, fewest = cell, n
			if n <= 3 {
				break
			}
		}
	}
	return best
}

// A tally is nine counters of 7 bits, one to a digit, so that one addition
// serves them all. The top bit is spare.
type tally uint64

const isPair tally = 1 << 63

func (t tally) of(digit int) uint32 { return uint32(t>>(7*digit&63)) & 127 }

// A weightTable says, for each set of candidates, how much the loss of each
// would matter to a cell: the fewer it has, the more.
type weightTable [512]tally

func (w *weightTable) fill() {
	for set := range w {
		digits := sudoku.Digits(set)
		weight := [10]tally{0, 0, 5, 2, 1, 1, 1, 1, 1, 1}[digits.Len()]
		for digit := range digits.All() {
			w[set] += weight << (7 * (digit - 1))
		}
		if digits.Len() == 2 {
			w[set] |= isPair
		}
	}
}

// bestPair picks the cell with two candidates that does most to its peers
// whichever it takes. The digit is 0 if there is no such cell.
func (h *history) bestPair(cells *candidates, weights *weightTable) (cell int, digit sudoku.Digits) {
	var (
		across [9][3]tally // by row and stack
		down   [3][9]tally // by band and column
		pairs  [128]uint8
		n      uint
	)
	for row := range uint(9) {
		line, columns := (*[9]sudoku.Digits)(cells[9*row:]), &down[row/3]
		for stack := range uint(3) {
			at := uint8(9*row + 3*stack)
			a, b, c := weights[line[3*stack]&511], weights[line[3*stack+1]&511], weights[line[3*stack+2]&511]
			across[row][stack] = a + b + c
			columns[3*stack] += a
			columns[3*stack+1] += b
			columns[3*stack+2] += c
			pairs[n&127] = at
			n += uint(a >> 63)
			pairs[n&127] = at + 1
			n += uint(b >> 63)
			pairs[n&127] = at + 2
			n += uint(c >> 63)
		}
	}
	var best uint64
	for _, at := range pairs[:n] {
		row, column := at/9, at%9
		band, stack := row/3, column/3
		digits := cells[at]
		peers := across[row][0] + across[row][1] + across[row][2] - 2*across[row][stack] +
			down[0][column] + down[1][column] + down[2][column] - 2*down[band][column] +
			down[band][3*stack] + down[band][3*stack+1] + down[band][3*stack+2] + weights[digits&511]
		low, high := bits.TrailingZeros16(uint16(digits)), bits.Len16(uint16(digits))-1
		x, y := peers.of(low)+1, peers.of(high)+1
		if y > x {
			low = high
		}
		best = max(best, uint64(x*y*(uint32(Base)+uint32(h.blame[at])))<<16|uint64(127-at)<<9|1<<(low&15))
	}
	return 127 - int(best>>9&127), sudoku.Digits(best & 511)
}

// mostBlamed picks the subject with the most blame for each of its options.
func (h *history) mostBlamed(cells *candidates) (cell int, digit sudoku.Digits) {
	best := 0
	consider := func(s subject, options, at int, digits sudoku.Digits) {
		if options < 2 {
			return
		}
		if score := (int(h.blame[s]) + Bump) * 2520 / options; score > best {
			best, h.subject, cell, digit = score, s, at, digits&-digits
		}
	}
	for at, digits := range cells {
		consider(subject(at), digits.Len(), at, digits)
	}
	for house := range 27 {
		var places, last [9]int
		for _, at := range (sudoku.House{Kind: sudoku.HouseKind(house / 9), Index: house % 9}).Cells() {
			if cells[at].Len() == 1 {
				continue
			}
			for d := range cells[at].All() {
				places[d-1]++
				last[d-1] = at
			}
		}
		for d, n := range places {
			consider(subject(81+9*house+d), n, last[d], 1<<d)
		}
	}
	return cell, digit
}
