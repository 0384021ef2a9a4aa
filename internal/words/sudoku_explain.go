package words

import (
	"strings"

	"github.com/ronda-games/ronda/sudoku/logic"
	"github.com/ronda-games/ronda/sudoku/solver"
)

// Diagnosis says what is wrong with a puzzle's clues, or that nothing is.
func (l Lang) Diagnosis(d logic.Diagnosis) string {
	var lines []string
	item := func(id string, args ...any) { lines = append(lines, indent+l.Say(id, args...)) }
	switch {
	case d.Status == solver.Invalid:
		lines = append(lines, l.Say("explain.clues-clash"))
		for _, clash := range d.Clashes {
			lines = append(lines, indent+l.Clash(clash)+".")
		}
		lines = append(lines, l.Say("explain.check-clashes"))
	case d.Status == solver.None && len(d.Suspects) == 0:
		lines = append(lines, l.Say("explain.no-suspects"))
	case d.Status == solver.None:
		lines = append(lines, l.Say("explain.suspects", "Count", len(d.Suspects)))
		for _, s := range d.Suspects {
			if s.Instead != 0 {
				item("explain.suspect-one", "Cell", l.Cell(s.Cell), "Digit", s.Digit, "Instead", s.Instead)
			} else {
				item("explain.suspect-several", "Cell", l.Cell(s.Cell), "Digit", s.Digit)
			}
		}
	case d.Status == solver.Multiple:
		lines = append(lines, l.Say("explain.several", "Count", len(d.Open), "Cells", l.cells(d.Open)), l.Say("explain.check-missing"))
	default:
		lines = append(lines, l.Say("explain.one-solution"))
	}
	return strings.Join(lines, "\n")
}

// Mistake points out a wrong entry or a wrongly erased candidate. Naming the
// candidate gives its cell away, so that is done only if reveal is set.
func (l Lang) Mistake(m logic.Mistake, reveal bool) string {
	args := []any{"Cell", l.Cell(m.Cell), "Digit", m.Digit}
	switch {
	case !m.Erased:
		return l.Say("explain.wrong-entry", args...)
	case reveal:
		return l.Say("explain.erased-digit", args...)
	}
	return l.Say("explain.erased", args...)
}

// Look says where to look for a step, and no more.
func (l Lang) Look(step logic.Step) string {
	houses, digit := step.Focus()
	switch {
	case len(step.Place) > 0:
		return l.Say("explain.look-place", "Houses", l.houses(houses))
	case digit != 0:
		return l.Say("explain.look-digit", "Houses", l.houses(houses), "Digit", digit)
	}
	return l.Say("explain.look-remove", "Houses", l.houses(houses))
}
