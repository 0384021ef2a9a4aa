package wire

import "github.com/ronda-games/ronda/sudoku"

// Regions is the three views of a puzzle's cells, with 0 for an unsolved one.
type Regions struct {
	RowData [9][9]int `json:"rowData"`
	ColData [9][9]int `json:"colData"`
	BoxData [9][9]int `json:"boxData"`
}

// NewRegions arranges a grid by rows, by columns and by boxes.
func NewRegions(grid sudoku.Grid) Regions {
	var values [3][9][9]int
	for kind, view := range sudoku.GetRegionData(grid) {
		for i, house := range view {
			values[kind][i] = [9]int(Map(house[:], cellValue))
		}
	}
	return Regions{values[sudoku.Row], values[sudoku.Column], values[sudoku.Box]}
}

// Cell is one cell of a puzzle, with its place in each view.
type Cell struct {
	// Val is its digit, or 0 if it is unsolved.
	Val       int    `json:"val"`
	RLocation [2]int `json:"rLocation"`
	CLocation [2]int `json:"cLocation"`
	BLocation [2]int `json:"bLocation"`
	// Regions are the values of the 8 other cells of its row, its column and its box.
	Regions [3][8]int `json:"regions"`
	// Candidates are the digits that fit, and none if it is solved.
	Candidates []int `json:"candidates"`
}

// NewCell describes the cell, 0 to 80, of a position.
func NewCell(position sudoku.Position, index int) Cell {
	views := sudoku.GetRegionData(position.Grid())
	cell := views[sudoku.Row][index/9][index%9]
	cell.GetRegions(views)
	told := Cell{
		Val:        cell.Val,
		RLocation:  cell.RLocation,
		CLocation:  cell.CLocation,
		BLocation:  cell.BLocation,
		Candidates: digitList(position.Candidates(index)),
	}
	for kind, region := range cell.Regions {
		told.Regions[kind] = [8]int(Map(region[:], cellValue))
	}
	return told
}

func cellValue(cell *sudoku.Cell) int { return cell.Val }
