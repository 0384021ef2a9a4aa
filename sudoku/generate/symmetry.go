package generate

import "slices"

// A Symmetry is a pattern that the cells of the clues keep.
type Symmetry string

// The symmetries.
const (
	NoSymmetry Symmetry = "none"
	Rotate180  Symmetry = "rotate180" // a half turn, as in newspapers
	Rotate90   Symmetry = "rotate90"  // a quarter turn
	Mirror     Symmetry = "mirror"    // left to right
	Flip       Symmetry = "flip"      // top to bottom
	Diagonal   Symmetry = "diagonal"  // across the diagonal from r1c1 to r9c9
)

// Symmetries returns them all.
func Symmetries() []Symmetry {
	return []Symmetry{NoSymmetry, Rotate180, Rotate90, Mirror, Flip, Diagonal}
}

func (s Symmetry) image(cell int) int {
	row, column := cell/9, cell%9
	switch s {
	case Rotate180:
		return 80 - cell
	case Rotate90:
		return column*9 + 8 - row
	case Mirror:
		return row*9 + 8 - column
	case Flip:
		return (8-row)*9 + column
	case Diagonal:
		return column*9 + row
	}
	return cell
}

// An orbit is cells that a symmetry makes all clues or all blank.
type orbit []int

func (s Symmetry) orbits() []orbit {
	var orbits []orbit
	for cell := range 81 {
		cells := orbit{cell}
		for next := s.image(cell); next != cell; next = s.image(next) {
			cells = append(cells, next)
		}
		if slices.Min(cells) == cell {
			orbits = append(orbits, cells)
		}
	}
	return orbits
}

// allows reports whether some number of clues from least to most can keep the
// symmetry. Only a quarter turn rules any out: fours, and the centre.
func (s Symmetry) allows(least, most int) bool {
	for clues := least; clues <= most; clues++ {
		if s != Rotate90 || clues%4 < 2 {
			return true
		}
	}
	return false
}
