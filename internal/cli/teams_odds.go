package cli

import (
	"fmt"
	"strconv"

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
		digits := len(strconv.Itoa(players - 1))
		a.say("teams.odds.seats", "Players", players)
		for seat, chance := range odds.SeatChances {
			a.printChanceBar(fmt.Sprintf("%*d", digits, seat), chance, odds.Seats[seat])
		}
		fmt.Fprintln(a.out, odds.Summary)
		if *pairs {
			fmt.Fprintln(a.out)
			a.say("teams.odds.pairs", "Fair", a.lang.Percent(odds.FairPair, 1))
		}
		for x, row := range odds.PairChances {
			for y := x + 1; y < players; y++ {
				a.printChanceBar(fmt.Sprintf("%*d–%-*d", digits, x, digits, y), row[y], odds.Pairs[x][y])
			}
		}
		return nil
	}
	return cmd
}

// printChanceBar prints one line of a chart whose full width is certainty. The
// fraction goes last, since it can be very long.
func (a *app) printChanceBar(label string, chance float64, fraction string) {
	fmt.Fprintf(a.out, "%s %s %7s  %s\n", label, a.chartBar(chance), a.lang.Percent(chance, 1), fraction)
}
