package cli

import (
	"iter"
	"math/big"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/ring/drill"
)

func (a *app) ringPowerCommand() *cobra.Command {
	return a.drillCommand("power", "from", func(list *drill.Numbers, n *big.Int) (iter.Seq[int], error) {
		return drill.Power(list, wire.Exponent(n), drill.Limits{})
	})
}
