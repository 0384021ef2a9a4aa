package cli

import (
	"context"
	"iter"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/clock"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
)

// deckFlags adds --ranks and --suits.
func deckFlags(cmd *cobra.Command) *clock.Deck {
	deck := &clock.Deck{Ranks: 13, Suits: 4}
	numberFlag(cmd, &deck.Ranks, "ranks", "", 1, clock.MaxRanks, "clock.flag.ranks")
	numberFlag(cmd, &deck.Suits, "suits", "", 1, clock.MaxSuits, "clock.flag.suits")
	cmd.PreRunE = func(*cobra.Command, []string) error { return deck.Check() }
	return deck
}

// threadsForDeck keeps a large deck to one thread. Each thread has thousands of
// deals waiting their turn, which would then take hundreds of megabytes.
func threadsForDeck(deck clock.Deck, threads int) int {
	if deck.Cards() > 1000 {
		return 1
	}
	return threads
}

// watchFlag adds --watch.
func watchFlag(cmd *cobra.Command) *clock.Rules {
	rules := new(clock.Rules)
	cmd.Flags().BoolVar(&rules.Watch, "watch", false, "clock.flag.watch")
	return rules
}

// A dealRecord is a deal that was read, or what was wrong in its place.
type dealRecord struct {
	deal clock.Deal
	err  error
}

// dealFlags adds the flags that say how deals are written. The function returned
// yields the deals of some FILE arguments.
func (a *app) dealFlags(cmd *cobra.Command, deck *clock.Deck) func(context.Context, []string) iter.Seq[dealRecord] {
	from := ""
	choiceFlag(cmd, &from, "from", []string{"table", "uva"}, "clock.flag.from")

	readFile := func(ctx context.Context, name string, yield func(dealRecord) bool) bool {
		in, err := a.open(ctx, name, "clock.prompt")
		if err != nil {
			return yield(dealRecord{err: err})
		}
		defer in.Close()
		for deal, err := range wire.ReadDeals(in, clock.ReadOptions{Deck: *deck, Layout: wire.ClockLayout(from)}) {
			if !yield(dealRecord{deal, words.InFile(in.name, err)}) {
				return false
			}
		}
		return true
	}
	return func(ctx context.Context, args []string) iter.Seq[dealRecord] {
		return func(yield func(dealRecord) bool) {
			for _, name := range inputNames(args) {
				if !readFile(ctx, name, yield) {
					return
				}
			}
		}
	}
}
