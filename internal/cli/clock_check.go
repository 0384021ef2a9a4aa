package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/clock"
	"github.com/ronda-games/ronda/internal/batch"
	"github.com/ronda-games/ronda/internal/wire"
)

func (a *app) clockCheckCommand() *cobra.Command {
	cmd := a.command("check", "clock.check", 0, many)
	to := ""
	choiceFlag(cmd, &to, "to", []string{"uva"}, "clock.flag.to")
	deck := deckFlags(cmd)
	rules, deals, threads := watchFlag(cmd), a.dealFlags(cmd, deck), threadsFlag(cmd)

	type verdict struct {
		clock.Result
		dealRecord
	}
	play := func(_ context.Context, record dealRecord) (verdict, error) {
		if !a.json && to == "" && !rules.Watch { // nobody will ask how many cards were turned
			return verdict{clock.Result{Win: record.deal.Wins()}, record}, nil
		}
		return verdict{record.deal.Play(*rules), record}, nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := atMostOne(cmd, "to", "json"); err != nil {
			return err
		}
		bar := a.startProgress("clock.checking", -1)
		defer bar.stop()
		return batch.Map(cmd.Context(), threadsForDeck(*deck, *threads), deals(cmd.Context(), args), play, func(verdicts []verdict) error {
			// A failed write shows at the flush.
			for _, v := range verdicts {
				switch {
				case v.err != nil:
					if a.reject(v.err); !a.json && wire.IsBadDeal(v.err) {
						fmt.Fprintln(a.out, "invalid")
					}
				case a.json:
					_ = a.printJSON(wire.NewClockVerdict(v.Result))
				case to == "uva":
					fmt.Fprintf(a.out, "%02d,%s%s\n", v.Turned, v.deal.Deck().Face(v.Last.Rank), wire.SuitLetter(v.Last))
				default:
					_, _ = a.out.Write(append(strconv.AppendBool(a.out.AvailableBuffer(), v.Win), '\n'))
				}
			}
			bar.add(len(verdicts))
			return a.out.Flush()
		})
	}
	return cmd
}
