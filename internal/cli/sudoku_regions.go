package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
)

func (a *app) sudokuRegionsCommand() *cobra.Command {
	cmd := a.command("regions", "sudoku.regions", 0, 1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := a.onePuzzle(cmd.Context(), args)
		if err != nil {
			return err
		}
		regions := wire.NewRegions(p.Position.Grid())
		if a.json {
			return a.printJSON(regions)
		}
		a.drawViews(regions)
		return nil
	}
	return cmd
}

// drawViews sets the three views side by side, each house numbered as the library indexes it.
func (a *app) drawViews(regions wire.Regions) {
	const width = 26
	var headings string
	for _, id := range []string{"sudoku.by-rows", "sudoku.by-columns", "sudoku.by-boxes"} {
		headings += fmt.Sprintf("%-*s", width, a.lang.Say(id))
	}
	fmt.Fprintln(a.out, a.paint(strong, strings.TrimSpace(headings)))
	for i := range 9 {
		houses := wire.Map([][9]int{regions.RowData[i], regions.ColData[i], regions.BoxData[i]}, func(house [9]int) string {
			return a.paint(faint, fmt.Sprintf("[%d] ", i)) + a.drawValues(house[:])
		})
		fmt.Fprintln(a.out, strings.Join(houses, strings.Repeat(" ", width-len("[0] 1 2 3 4 5 6 7 8 9"))))
	}
}

// drawValues writes cells' values with spaces between, and the zeros faint.
func (a *app) drawValues(values []int) string {
	return strings.Join(wire.Map(values, func(value int) string {
		if value == 0 {
			return a.paint(faint, "0")
		}
		return fmt.Sprint(value)
	}), " ")
}
