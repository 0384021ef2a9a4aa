package format

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ronda-games/ronda/internal/shareddata"
	"github.com/ronda-games/ronda/sudoku"
)

// lineOrders returns the 1,296 orders of nine rows that keep the bands.
func lineOrders() (orders [][9]int) {
	for n := range 1296 {
		var order [9]int
		for i := range order {
			within := ordersOfThree[n/[]int{6, 36, 216}[i/3]%6]
			order[i] = int(3*ordersOfThree[n%6][i/3] + within[i%3])
		}
		orders = append(orders, order)
	}
	return orders
}

var orders = lineOrders()

func rearranged(grid sudoku.Grid, transpose bool, rows, columns *[9]int) (moved sudoku.Grid) {
	for cell := range moved {
		row, column := rows[cell/9], columns[cell%9]
		if transpose {
			row, column = column, row
		}
		moved[cell] = grid[9*row+column]
	}
	return moved
}

func shuffled(rng *rand.Rand, grid sudoku.Grid) sudoku.Grid {
	grid = rearranged(grid, rng.IntN(2) == 0, &orders[rng.IntN(1296)], &orders[rng.IntN(1296)])
	renamed := rng.Perm(9)
	for cell, digit := range grid {
		if digit != 0 {
			grid[cell] = uint8(renamed[digit-1] + 1)
		}
	}
	return grid
}

func TestMinlexIsTheLeastOfAllArrangements(t *testing.T) {
	if testing.Short() {
		t.Skip("tries all 3,359,232 arrangements")
	}
	grid, _ := sudoku.Parse(dotted)
	least := sudoku.Grid{10}
	for i := range 2 * 1296 * 1296 {
		moved := rearranged(grid, i%2 == 0, &orders[i/2%1296], &orders[i/2/1296])
		var renamed [10]uint8
		used := uint8(0)
		for cell, digit := range moved {
			if digit != 0 && renamed[digit] == 0 {
				used++
				renamed[digit] = used
			}
			moved[cell] = renamed[digit]
		}
		if slices.Compare(moved[:], least[:]) < 0 {
			least = moved
		}
	}
	if got := Minlex(grid); got != least {
		t.Errorf("got  %v\nwant %v", got, least)
	}
}

func TestMinlexIsTheSameForEquivalentGrids(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 60 {
		grid := randomPosition(rng).Givens
		for range i % 3 { // clues that clash
			grid[rng.IntN(cells)] = uint8(1 + rng.IntN(9))
		}
		form := Minlex(grid)
		if other := Minlex(shuffled(rng, grid)); other != form || Minlex(form) != form || form.Clues() != grid.Clues() {
			t.Fatalf("%v has the forms %v and %v", grid, form, other)
		}
	}
}

func TestMinlexKeepsDifferentPuzzlesApart(t *testing.T) {
	seen := map[sudoku.Grid]bool{}
	for _, line := range shareddata.Lines(t, "sudoku/17clue.txt")[:300] { // no two are equivalent
		grid, _ := sudoku.Parse(line)
		form := Minlex(grid)
		if seen[form] {
			t.Fatalf("%v has the form of an earlier puzzle", grid)
		}
		seen[form] = true
	}
}

func BenchmarkMinlex(b *testing.B) {
	for _, name := range []string{"17clue", "minimal", "easy36"} {
		b.Run(name, func(b *testing.B) {
			lines := shareddata.Lines(b, "sudoku/"+name+".txt")
			for i := 0; b.Loop(); i++ {
				grid, _ := sudoku.Parse(lines[i%len(lines)])
				Minlex(grid)
			}
		})
	}
}
