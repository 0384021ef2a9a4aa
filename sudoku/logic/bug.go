package logic

import "github.com/ronda-games/ronda/sudoku"

// A grave is a board that, without its surplus candidates, would have two
// candidates in every cell and two places for every digit in every house. Such
// a board cannot have one solution, so one of the surplus is true.
type grave struct {
	surplus [81]sudoku.Digits
	cells   cellSet
	digits  sudoku.Digits
}

// dig finds the surplus, and reports whether the board is a grave without it.
func (g *grave) dig(b *board) bool {
	rich := b.empty.minus(b.cellsWith(2)).minus(b.cellsWith(1))
	for h := range houseCount {
		for digit := 1; digit <= 9; digit++ {
			if n := b.slots[h][digit].len(); n == 0 || n == 2 {
				continue
			}
			switch cells := b.places[digit].and(houseCells[h]).and(rich); cells.len() {
			case 0:
				return false
			case 1:
				g.surplus[cells.first()] |= just(digit)
				g.cells, g.digits = g.cells.or(cells), g.digits|just(digit)
			}
		}
	}
	if g.cells != rich || rich.none() {
		return false
	}
	bare := *b
	for _, c := range g.candidates(b) {
		bare.flip(c.Cell, c.Digit)
	}
	for h := range houseCount {
		for _, at := range bare.slots[h] {
			if at != 0 && at.len() != 2 {
				return false
			}
		}
	}
	return bare.cellsWith(2) == b.empty
}

func (g *grave) candidates(b *board) []Candidate {
	var list []Candidate
	for cell := range g.cells.all() {
		list = append(list, b.candidates(justCell[cell], g.surplus[cell])...)
	}
	return list
}

// findBUGs yields the types in the order 1, 2, 4, 3.
func findBUGs(b *board, yield func(Step) bool) {
	var g grave
	if !g.dig(b) {
		return
	}
	offer := func(step Step) bool {
		step.Cells, step.Digits, step.Extra = g.cells.list(), g.digits, g.candidates(b)
		return len(step.Remove) == 0 || yield(step)
	}
	if g.cells.len() == 1 {
		offer(Step{Technique: BUG1, Rating: 56, Remove: b.candidates(g.cells, ^g.digits)})
		return
	}
	if g.digits.Len() == 1 && !offer(Step{Technique: BUG2, Rating: 57, Remove: b.candidates(g.cells.commonPeers(), g.digits)}) {
		return
	}
	houses := g.cells.sharedHouses()
	if g.cells.len() == 2 && len(houses) > 0 {
		one, other := g.cells.first(), g.cells.rest().first()
		if locked := b.digits[one] & b.digits[other] &^ g.digits; locked.Len() == 1 {
			step := Step{Technique: BUG4, Rating: 57, Houses: publicHouses(houses[0]), Pattern: b.candidates(g.cells, locked)}
			for cell := range g.cells.all() {
				step.Remove = append(step.Remove, b.candidates(justCell[cell], ^(locked|g.surplus[cell]))...)
			}
			if !offer(step) {
				return
			}
		}
	}
	for n := g.digits.Len(); n > 1 && n <= 6; n++ {
		for _, h := range houses {
			rest := houseCells[h].minus(g.cells)
			if !b.nakedWith(h, rest, g.digits, n, func(others cellSet, digits sudoku.Digits) bool {
				return offer(Step{
					Technique: BUG3, Rating: Rating(56 + n), Remove: b.candidates(rest.minus(others), digits),
					Houses: publicHouses(h), Groups: [][]int{others.list()}, Pattern: b.candidates(others, digits),
				})
			}) {
				return
			}
		}
	}
}
