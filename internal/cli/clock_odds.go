package cli

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/clock"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
)

const mostGames = 2_000_000_000

func (a *app) clockOddsCommand() *cobra.Command {
	cmd := a.command("odds", "clock.odds", 0, 0)
	games := 0
	deck := deckFlags(cmd)
	numberFlag(cmd, &games, "simulate", "", 1, mostGames, "clock.flag.simulate")
	rules, drawSeed, threads := watchFlag(cmd), a.seedFlag(cmd), threadsFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if rules.Watch && games == 0 {
			return usage("clock.watch-needs-simulate")
		}
		exact, err := clock.ExactOdds(*deck)
		if err != nil {
			return err
		}
		odds := wire.NewClockOdds(*deck, exact)
		if games > 0 {
			opts := clock.SimulateOptions{Deck: *deck, Rules: *rules, Games: games, Seed: drawSeed(), Threads: *threads}
			bar := a.startProgress("clock.simulating", int64(games))
			opts.Progress = bar.add
			tally, err := clock.Simulate(cmd.Context(), opts)
			if bar.stop(); err != nil {
				return err
			}
			odds.Simulation = new(wire.NewClockSimulation(opts, tally))
		}
		if a.json {
			return a.printJSON(odds)
		}
		a.chartLengths(odds)
		a.summariseOdds(odds, exact)
		return nil
	}
	return cmd
}

// chartLengths draws a bar for each length of game, or for each run of lengths
// when the deck is large.
func (a *app) chartLengths(odds wire.ClockOdds) {
	const mostBars, longestFraction = 60, 16
	type row struct {
		label, fraction string
		share           float64
		games           int
	}
	var rows []row
	perBar, tallest := (len(odds.Distribution)+mostBars-1)/mostBars, 0.0
	// Runs are counted off from the longest game, so that the odd one is the least likely.
	for end := len(odds.Distribution); end > 0; end -= perBar {
		start := max(0, end-perBar)
		first, last := odds.Distribution[start], odds.Distribution[end-1]
		r := row{label: strconv.Itoa(first.Turned)}
		if first != last {
			r.label += "–" + strconv.Itoa(last.Turned)
		} else if len(first.Chance) <= longestFraction {
			r.fraction = first.Chance
		}
		for i := start; i < end; i++ {
			r.share += odds.Distribution[i].Share
			if odds.Simulation != nil {
				r.games += odds.Simulation.Counts[i]
			}
		}
		rows, tallest = append(rows, r), max(tallest, r.share)
	}

	labelWidth := max(len(a.lang.Say("clock.chart.cards")), utf8.RuneCountInString(rows[0].label))
	line := func(label, bar, exact, last string) string {
		if last != "" {
			last = "  " + last
		}
		return fmt.Sprintf("%*s %-*s %9s%s", labelWidth, label, barWidth, bar, exact, last)
	}
	lastHeading := ""
	if odds.Simulation != nil {
		lastHeading = fmt.Sprintf("%9s", a.lang.Say("clock.chart.simulated"))
	}
	fmt.Fprintln(a.out, a.paint(strong, line(a.lang.Say("clock.chart.cards"), "", a.lang.Say("clock.chart.exact"), lastHeading)))
	for _, r := range slices.Backward(rows) {
		last := r.fraction
		if odds.Simulation != nil {
			last = fmt.Sprintf("%9s", a.lang.Percent(float64(r.games)/float64(odds.Simulation.Games), 4))
		}
		fmt.Fprintln(a.out, line(r.label, a.chartBar(r.share/tallest), a.lang.Percent(r.share, 4), last))
	}
	fmt.Fprintln(a.out)
}

func (a *app) summariseOdds(odds wire.ClockOdds, exact clock.Odds) {
	near := func(r *big.Rat) float64 { f, _ := r.Float64(); return f }
	win := near(exact.Win)
	a.say("clock.odds.win", "Ranks", odds.Ranks, "Suits", odds.Suits, "Chance", odds.Win, "Percent", a.lang.Percent(win, 3))
	a.say("clock.odds.mean", "Mean", odds.MeanTurned, "Decimal", a.lang.Decimal(near(exact.MeanTurned), 2))
	run := odds.Simulation
	if run == nil {
		return
	}
	id, verdict := "clock.odds.simulated", "clock.odds.inside"
	switch {
	case run.Watch:
		id, verdict = "clock.odds.simulated-watch", "clock.odds.plain-only"
	case win < run.Interval[0] || win > run.Interval[1]:
		verdict = "clock.odds.outside"
	}
	a.say(id, "Count", words.Number(run.Games), "Wins", words.Number(run.Wins),
		"Percent", a.lang.Percent(float64(run.Wins)/float64(run.Games), 3), "Mean", a.lang.Decimal(run.MeanTurned, 2))
	a.say(verdict, "Low", a.lang.Percent(run.Interval[0], 3), "High", a.lang.Percent(run.Interval[1], 3))
}
