package solver

import (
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
	failed  bool    // some blame has been laid
	blame   blame
}

// blame counts the failures that came straight after a guess on each subject.
type blame [subjects]uint16

var Budget, Bump, Base = 200, 1, 4

func (h *history) forget() {
	if h.failed {
		*h = history{}
	}
	h.leaves, h.fertile = 0, false
}

func (h *history) noteFailure() {
	h.leaves++
	h.drought++
	h.failed, h.fertile = true, false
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
func (h *history) choose(cells *candidates, pairs cellSet, t *tables) (cell int, digit sudoku.Digits) {
	higher := false
	switch {
	case h.drought >= Budget:
		return h.mostBlamed(cells)
	case pairs.empty():
		cell = narrowest(cells)
	case h.fertile:
		cell, _ = pairs.cut()
	default:
		cell, higher = t.bestPair(cells, pairs, &h.blame)
	}
	h.subject = subject(cell)
	digit = cells[cell] & -cells[cell]
	if higher {
		digit ^= cells[cell]
	}
	return cell, digit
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
