package cli

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku"
)

func (a *app) sudokuCellCommand() *cobra.Command {
	cmd := a.command("cell", "sudoku.cell", 1, 2)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		index, ok := parsePlace(args[0])
		if !ok {
			return usage("sudoku.bad-place", "Value", words.Excerpt(args[0]))
		}
		p, err := a.onePuzzle(cmd.Context(), args[1:])
		if err != nil {
			return err
		}
		cell := wire.NewCell(p.Position, index)
		if a.json {
			return a.printJSON(cell)
		}
		if a.outTerminal {
			a.drawRegionsOf(p.Position, index)
		}
		a.describeCell(cell, index)
		return nil
	}
	return cmd
}

// parsePlace reads "r2c3", which counts from 1, or "1,2", which counts from 0.
func parsePlace(place string) (cell int, ok bool) {
	first, second, isPair := strings.Cut(strings.Trim(place, "()[] "), ",")
	if !isPair {
		return words.ParseCell(place)
	}
	row, rowErr := strconv.ParseUint(strings.TrimSpace(first), 10, 8)
	column, columnErr := strconv.ParseUint(strings.TrimSpace(second), 10, 8)
	return int(row*9 + column), rowErr == nil && columnErr == nil && row < 9 && column < 9
}

func (a *app) drawRegionsOf(position sudoku.Position, index int) {
	// Colour is enough to show the regions, and clearer without the brackets.
	peer := highlight{style: accent.Reverse(true), open: " ", close: " "}
	if !a.colour {
		peer.open, peer.close = "(", ")"
	}
	lit := gridHighlights{cells: map[int]highlight{}}
	for _, house := range sudoku.HousesOf(index) {
		for _, cell := range house.Cells() {
			lit.cells[cell] = peer
		}
	}
	lit.cells[index] = highlight{style: strong.Foreground(lipgloss.Yellow).Reverse(true), open: "[", close: "]"}
	a.drawGrid(position, lit)
	fmt.Fprintln(a.out)
}

func (a *app) describeCell(cell wire.Cell, index int) {
	name := a.lang.Cell(index)
	switch {
	case cell.Val != 0:
		a.say("sudoku.cell.solved", "Cell", name, "Digit", cell.Val)
	case len(cell.Candidates) == 0:
		a.say("sudoku.cell.stuck", "Cell", name)
	default:
		a.say("sudoku.cell.unsolved", "Cell", name, "Count", len(cell.Candidates), "Digits", a.lang.And(wire.Map(cell.Candidates, strconv.Itoa)))
	}
	views := [...]string{"rowData", "colData", "boxData"}
	for kind, at := range [...][2]int{cell.RLocation, cell.CLocation, cell.BLocation} {
		house := sudoku.HousesOf(index)[kind]
		label := a.lang.Say("sudoku.cell.rest-of", "House", a.lang.House(house))
		width := lipgloss.Width(a.lang.Say("sudoku.cell.rest-of", "House", a.lang.House(sudoku.House{Kind: sudoku.Column})))
		fmt.Fprintf(a.out, "%s[%d][%d]  %-*s %s\n", views[kind], at[0], at[1], width, label, a.drawValues(cell.Regions[kind][:]))
	}
}
