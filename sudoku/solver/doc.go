// Package solver solves Sudoku puzzles and counts their solutions.
//
// Every function is safe to call from many goroutines.
package solver
