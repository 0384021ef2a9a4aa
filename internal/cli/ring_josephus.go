package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/ring"
	"github.com/ronda-games/ronda/ring/drill"
)

const mostInCircle = 1_000_000

func (a *app) ringJosephusCommand() *cobra.Command {
	cmd := a.command("josephus", "ring.josephus", 2, 2)
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		people, err := parseNumber("N", args[0], 1, mostInCircle)
		if err != nil {
			return err
		}
		if _, err := parsePositive("K", args[1]); err != nil {
			return err // in plainer words than the range below
		}
		k, err := parseNumber("K", args[1], 1, math.MaxInt)
		if err != nil {
			return err
		}
		var circle ring.Double[int]
		for person := range people {
			circle.PushBack(person + 1)
		}
		leavers, err := drill.Josephus(&circle, k, drill.Limits{})
		if err != nil {
			return err
		}
		bar := a.startProgress("ring.counting", int64(people))
		defer bar.stop()
		var result wire.RingJosephus
		for person := range leavers {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			result.Order = append(result.Order, person)
			bar.add(1)
		}
		if a.json {
			return a.printJSON(result)
		}
		fmt.Fprintln(a.out, strings.Join(wire.Map(result.Order, strconv.Itoa), " "))
		if a.outTerminal {
			a.say("ring.survivor", "Person", result.Order[people-1])
		}
		return nil
	}
	return cmd
}
