package sudoku

// A Position is a game under way: the puzzle, and what the player has written
// on it. Like a [Grid], it is a value.
type Position struct {
	// Givens are the puzzle's clues.
	Givens Grid
	// Entries are the digits that the player has filled in, 0 elsewhere.
	Entries Grid
	// Marks are the pencil marks. An empty set means that the player has
	// written none in that cell, not that no digit fits there.
	Marks [81]Digits
}

// Grid returns the givens and the entries together. A given hides an entry in its cell.
func (p Position) Grid() Grid {
	g := p.Givens
	for cell, digit := range g {
		if digit == 0 {
			g[cell] = p.Entries[cell]
		}
	}
	return g
}

// Candidates returns the digits that the rules allow in a cell, narrowed to
// its pencil marks if it has any. A filled cell has none.
func (p Position) Candidates(cell int) Digits {
	free := p.Grid().Candidates(cell)
	if p.Marks[cell] != 0 {
		free &= p.Marks[cell]
	}
	return free
}
