package web

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/format"
)

// SudokuPuzzle is one puzzle.
type SudokuPuzzle struct {
	// Puzzle is 81 characters with . or 0 for blanks, or one puzzle in any other format of text.
	Puzzle string `json:"puzzle"`
}

// SudokuPosition is a puzzle with what a player has written on it.
type SudokuPosition struct {
	// Puzzle is 81 characters with . or 0 for blanks, or one puzzle in any other format of text.
	Puzzle string `json:"puzzle"`
	// Entries are the player's digits, as 81 characters. They may repeat the givens.
	Entries string `json:"entries,omitempty"`
	// Marks are the pencil marks of each of the 81 cells, in reading order.
	Marks [][]int `json:"marks,omitempty"`
}

// maxPuzzleText is room for one puzzle in the wordiest format, many times over.
const maxPuzzleText = 64 << 10

// readOne reads a text that must hold just one puzzle.
func readOne(text string) (sudoku.Position, error) {
	if givens, err := sudoku.Parse(text); err == nil {
		return sudoku.Position{Givens: givens}, nil
	}
	if len(text) > maxPuzzleText {
		return sudoku.Position{}, &format.Error{Fault: format.TooLong, Count: maxPuzzleText}
	}
	reader := format.NewReader(strings.NewReader(text))
	first, err := reader.Read()
	if errors.Is(err, io.EOF) {
		err = &format.Error{Fault: format.NoPuzzle}
	}
	if err != nil {
		return sudoku.Position{}, err
	}
	position := first.Position
	if second, err := reader.Read(); err == nil {
		return position, words.NewError("web.one-puzzle").AtLine(second.Line)
	} else if !errors.Is(err, io.EOF) {
		return position, err
	}
	return position, nil
}

func (p SudokuPuzzle) givens() (sudoku.Grid, error) {
	position, err := readOne(p.Puzzle)
	return position.Givens, err
}

// soundGivens is givens for the routes that have no answer to clues that clash.
func (p SudokuPuzzle) soundGivens() (sudoku.Grid, error) {
	givens, err := p.givens()
	if clashes := givens.Clashes(); err == nil && len(clashes) > 0 {
		err = words.Clashes(clashes)
	}
	return givens, err
}

func (p SudokuPosition) position() (sudoku.Position, error) {
	position, err := readOne(p.Puzzle)
	if err == nil && p.Entries != "" {
		position.Entries, err = sudoku.Parse(p.Entries)
	}
	if err != nil {
		return position, err
	}
	for cell, given := range position.Givens {
		if entry := position.Entries[cell]; given != 0 && entry != 0 && entry != given {
			return position, words.NewError("web.over-given", "Cell", words.Phrase(func(l words.Lang) string { return l.Cell(cell) }))
		} else if given != 0 {
			position.Entries[cell] = 0
		}
	}
	if len(p.Marks) != 0 && len(p.Marks) != len(position.Marks) {
		return position, words.NewError("web.bad-marks")
	}
	for cell, marks := range p.Marks {
		if slices.ContainsFunc(marks, func(digit int) bool { return digit < 1 || digit > 9 }) {
			return position, words.NewError("web.bad-marks")
		}
		// The pages keep a cell's marks beneath its digit, for when that is erased.
		if position.Marks[cell] = 0; position.Givens[cell]+position.Entries[cell] == 0 {
			position.Marks[cell] = sudoku.DigitsOf(marks...)
		}
	}
	return position, nil
}

func newSudokuPosition(position sudoku.Position) SudokuPosition {
	p := SudokuPosition{Puzzle: position.Givens.String()}
	if position.Entries != (sudoku.Grid{}) {
		p.Entries = position.Entries.String()
	}
	if position.Marks != [81]sudoku.Digits{} {
		p.Marks = wire.Map(position.Marks[:], func(marks sudoku.Digits) []int { return wire.List(slices.Collect(marks.All())) })
	}
	return p
}
