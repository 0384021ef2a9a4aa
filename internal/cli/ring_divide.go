package cli

import (
	"iter"
	"math/big"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/ring/drill"
)

func (a *app) ringDivideCommand() *cobra.Command {
	var opts drill.DivideOptions
	cmd := a.drillCommand("divide", "by", func(list *drill.Numbers, n *big.Int) (iter.Seq[int], error) {
		return drill.Divide(list, n, opts)
	})
	cmd.Flags().BoolVar(&opts.KeepFinished, "keep-finished", false, "ring.flag.keep-finished")
	return cmd
}
