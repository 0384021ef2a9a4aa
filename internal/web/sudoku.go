package web

import (
	"github.com/ronda-games/ronda/sudoku"
)

func (s *Server) sudokuRoutes() []Route {
	return []Route{
		get("sudoku/geometry", "List the cells of each row, column and box", sudokuGeometry),
	}
}

// SudokuGeometry says which cells go together. Cells are numbered 0 to 80 in reading order.
type SudokuGeometry struct {
	Rows    [9][9]int `json:"rows"`
	Columns [9][9]int `json:"columns"`
	Boxes   [9][9]int `json:"boxes"`
}

func sudokuGeometry(*request) (SudokuGeometry, error) {
	var g SudokuGeometry
	for i := range 9 {
		g.Rows[i] = sudoku.House{Kind: sudoku.Row, Index: i}.Cells()
		g.Columns[i] = sudoku.House{Kind: sudoku.Column, Index: i}.Cells()
		g.Boxes[i] = sudoku.House{Kind: sudoku.Box, Index: i}.Cells()
	}
	return g, nil
}
