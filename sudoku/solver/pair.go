package solver

import "github.com/ronda-games/ronda/sudoku"

// A tally is nine counters of 7 bits, one to a digit, so that one addition
// serves them all.
type tally uint64

// tables serve bestPair. The assembly depends on their layout.
type tables struct {
	// weights say, for each set of candidates, how much a cell would feel the
	// loss of each: the fewer it has, the more.
	weights [512]tally
	// shifts locate in a tally the first two digits of each set.
	shifts [512][2]uint8
	// halves locate each cell's row and column in the assembly's scratch space.
	halves [81][2]uint8
}

func (t *tables) fill() {
	for set := range t.weights {
		digits, n := sudoku.Digits(set), 0
		weight := [10]tally{0, 0, 5, 2, 1, 1, 1, 1, 1, 1}[digits.Len()]
		for digit := range digits.All() {
			shift := uint8(7 * (digit - 1))
			t.weights[set] += weight << shift
			if n < 2 {
				t.shifts[set][n] = shift
			}
			n++
		}
	}
	for cell := range uint8(81) {
		row, column := cell/9, cell%9
		t.halves[cell] = [2]uint8{4*row + column/3, 4*(9+row/3*3+column%3) + column/3}
	}
}

// bestPair picks, of the cells with two candidates, the one that does most to
// its peers whichever it takes, and says whether the higher digit does more.
// Peers in the cell's own triads do not count: a digit that stays within its
// triad tells the rest of the grid little.
func (t *tables) bestPair(cells *candidates, pairs cellSet, blame *blame) (cell int, higher bool) {
	var best uint64
	if useAVX2 {
		best = bestPairAVX2(t, cells, pairs.low, pairs.high, blame)
	} else {
		best = bestPairPortable(t, cells, pairs, blame)
	}
	return int(best >> 1 & 127), best&1 != 0
}

// bestPairPortable returns the best score, with the cell and the side below it.
func bestPairPortable(t *tables, cells *candidates, pairs cellSet, blame *blame) (best uint64) {
	var (
		across [9][3]tally // row triads, by row and stack
		down   [9][3]tally // column triads, by column and band
	)
	for row := range across {
		for stack := range across[row] {
			triad, columns := cells[9*row+3*stack:][:3], down[3*stack:][:3]
			a, b, c := t.weights[triad[0]%512], t.weights[triad[1]%512], t.weights[triad[2]%512]
			across[row][stack] = a + b + c
			columns[0][row/3] += a
			columns[1][row/3] += b
			columns[2][row/3] += c
		}
	}
	sum := func(triads *[3]tally) tally { return triads[0] + triads[1] + triads[2] }
	for !pairs.empty() {
		var cell int
		cell, pairs = pairs.cut()
		row, column, digits := uint(cell)/9, uint(cell)%9, cells[cell]%512
		band, stack := row/3, column/3
		box := across[3*band][stack] + across[3*band+1][stack] + across[3*band+2][stack]
		peers := sum(&across[row]) + sum(&down[column]) + box - 2*(across[row][stack]+down[column][band]) + t.weights[digits]
		lower, higher := uint64(peers>>t.shifts[digits][0]%128+1), uint64(peers>>t.shifts[digits][1]%128+1)
		score := (lower*higher*(4+uint64(blame[cell]))<<7 | uint64(cell)) << 1
		if lower < higher {
			score |= 1
		}
		best = max(best, score)
	}
	return best
}
