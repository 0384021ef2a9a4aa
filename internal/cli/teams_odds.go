package cli

import (
	"fmt"
	"slices"
	"strconv"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/teams"
)

func (a *app) teamsOddsCommand() *cobra.Command {
	cmd := a.command("odds", "teams.odds", 1, 1)
	pairs := cmd.Flags().Bool("pairs", false, "teams.flag.pairs")
	var next wire.TeamsNext
	teamsNextFlag(cmd, &next)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		players, err := parseNumber("N", args[0], 2, teams.MaxSeatOdds)
		if err != nil {
			return err
		}
		odds, err := wire.NewTeamsOdds(cmd.Context(), a.lang, players, next, *pairs)
		if err != nil {
			return err
		}
		if a.json {
			return a.printJSON(odds)
		}
		a.printTeamsOdds(odds)
		return nil
	}
	return cmd
}

func (a *app) printTeamsOdds(odds wire.TeamsOdds) {
	players := len(odds.Seats)
	digits := len(strconv.Itoa(players - 1))
	var seats, pairs []chanceBar
	for seat, chance := range odds.SeatChances {
		seats = append(seats, chanceBar{fmt.Sprintf("%*d", digits, seat), chance, odds.Seats[seat]})
	}
	a.printChances(a.lang.Say("teams.odds.seats", "Players", players), seats)
	fmt.Fprintln(a.out, a.fitted(odds.Summary))
	for x, row := range odds.PairChances {
		for y := x + 1; y < players; y++ {
			pairs = append(pairs, chanceBar{fmt.Sprintf("%*d–%-*d", digits, x, digits, y), row[y], odds.Pairs[x][y]})
		}
	}
	if pairs != nil {
		fmt.Fprintln(a.out)
		a.printChances(a.lang.Say("teams.odds.pairs", "Fair", a.lang.Percent(odds.FairPair, 1)), pairs)
	}
}

// A chanceBar is one line of a chart whose full width is certainty.
type chanceBar struct {
	label    string
	chance   float64
	fraction string
}

// printChances prints a chart, with each fraction after its bar. Fractions
// that would overflow a terminal's lines, and break up the chart, go above it.
func (a *app) printChances(title string, bars []chanceBar) {
	line := func(b chanceBar) string {
		return fmt.Sprintf("%s %s %7s", b.label, a.chartBar(b.chance), a.lang.Percent(b.chance, 1))
	}
	fmt.Fprintln(a.out, a.fitted(title))
	room := a.width() - lipgloss.Width(line(bars[0])) - 2
	if !a.outTerminal || !slices.ContainsFunc(bars, func(b chanceBar) bool { return len(b.fraction) > room }) {
		for _, b := range bars {
			fmt.Fprintf(a.out, "%s  %s\n", line(b), b.fraction)
		}
		return
	}
	for _, b := range bars {
		fmt.Fprintf(a.out, "%s  %s\n", b.label, b.fraction)
	}
	fmt.Fprintln(a.out)
	for _, b := range bars {
		fmt.Fprintln(a.out, line(b))
	}
}
