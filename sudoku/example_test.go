package sudoku_test

import (
	"fmt"

	"github.com/ronda-games/ronda/sudoku"
)

const puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701"

func ExampleParse() {
	grid, err := sudoku.Parse(puzzle)
	fmt.Println(grid.Clues(), grid.Candidates(0), err)
	_, err = sudoku.Parse("123")
	fmt.Println(err)
	// Output:
	// 26 14 <nil>
	// sudoku: 3 cells, want 81
}

func ExampleNewCell() {
	cell := sudoku.NewCell(2, sudoku.Location{1, 2})
	fmt.Println(cell.RLocation, cell.CLocation, cell.BLocation)
	// Output: [1 2] [2 1] [0 5]
}

func ExampleGetRegionData() {
	grid, _ := sudoku.Parse(puzzle)
	views := sudoku.GetRegionData(grid)
	rowData, colData, boxData := views[sudoku.Row], views[sudoku.Column], views[sudoku.Box]
	rowData[1][1].Val = 4
	fmt.Println(colData[1][1].Val, boxData[0][4].Val)
	// Output: 4 4
}

func ExampleCell_GetRegions() {
	grid, _ := sudoku.Parse(puzzle)
	cell := sudoku.NewCell(2, sudoku.Location{1, 2})
	cell.GetRegions(sudoku.GetRegionData(grid))
	for kind, region := range cell.Regions {
		var values []int
		for _, other := range region {
			values = append(values, other.Val)
		}
		fmt.Println(sudoku.HouseKind(kind), values)
	}
	// Output:
	// row [3 0 0 6 0 0 0 0]
	// column [0 0 3 0 4 0 8 0]
	// box [0 0 0 3 0 8 0 0]
}

func ExamplePosition() {
	givens, _ := sudoku.Parse(puzzle)
	position := sudoku.Position{Givens: givens}
	fmt.Println(position.Candidates(1))
	position.Entries[0] = 1
	fmt.Println(position.Candidates(1))
	position.Marks[1] = sudoku.DigitsOf(4, 7)
	fmt.Println(position.Candidates(1))
	// Output:
	// 1457
	// 457
	// 47
}
