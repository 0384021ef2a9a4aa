package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/sheet"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/ring/drill"
)

// keepNegatives gives the ring commands' negative numbers a true minus sign,
// since cobra would take -37 for an option.
func keepNegatives(root *cobra.Command, args []string) []string {
	if cmd, _, _ := root.Find(args); cmd == nil || !cmd.HasParent() || cmd.Parent().Name() != "ring" {
		return args
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) > 1 && arg[0] == '-' && arg[1] >= '0' && arg[1] <= '9' {
			args[i] = "−" + arg[1:]
		}
	}
	return args
}

// parsePositive reads the integer, of any size, that an option or an argument takes.
func parsePositive(name, text string) (*big.Int, error) {
	n, err := wire.ParseInteger(text)
	if err != nil {
		return nil, usageError{words.Explain(err)}
	}
	if n.Sign() < 1 {
		return nil, usage("ring.want-positive", "Flag", name, "Value", words.Excerpt(n.String()))
	}
	return n, nil
}

// drillCommand returns divide or power: a command that takes a positive integer
// in a flag, and shows the passes that start makes over its values.
func (a *app) drillCommand(name, flag string, start func(list *drill.Numbers, n *big.Int) (iter.Seq[int], error)) *cobra.Command {
	cmd := a.command(name, "ring."+name, 0, many)
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	var n *big.Int
	cmd.Flags().Var(&parsedValue{parse: func(text string) (err error) {
		n, err = parsePositive("--"+flag, text)
		return err
	}}, flag, "ring.flag."+flag)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := needFlag(cmd, flag); err != nil {
			return err
		}
		list, err := a.drillValues(cmd.Context(), args)
		if err != nil {
			return err
		}
		passes, err := start(list, n)
		if err != nil {
			return err
		}
		result, err := wire.NewRingDrill(cmd.Context(), list, passes)
		if err != nil {
			return err
		}
		return a.showDrill(result)
	}
	return cmd
}

// drillValues takes the values from the arguments, or else from standard input.
func (a *app) drillValues(ctx context.Context, args []string) (*drill.Numbers, error) {
	if len(args) > 0 && !slices.Equal(args, []string{"-"}) {
		return wire.ParseDrillValues(strings.Join(args, " "))
	}
	if a.inTerminal {
		line, err := a.ask(a.lang.Say("ring.prompt") + " ")
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		return wire.ParseDrillValues(line)
	}
	in, _ := a.open(ctx, "-", "ring.prompt") // standard input is already open
	text, err := io.ReadAll(io.LimitReader(sheet.Decode(in), wire.MaxDrillBytes+1))
	if err != nil {
		return nil, words.InFile(in.name, err)
	}
	list, err := wire.ParseDrillValues(string(text))
	return list, words.InFile(in.name, err)
}

func (a *app) showDrill(result wire.RingDrill) error {
	if a.json {
		return a.printJSON(result)
	}
	lists := append([][]string{result.Start}, result.Passes...)
	if !a.outTerminal {
		for _, values := range lists {
			fmt.Fprintln(a.out, strings.Join(values, " "))
		}
		return nil
	}
	label := func(pass int) string {
		if pass == 0 {
			return a.lang.Say("ring.start")
		}
		return a.lang.Say("ring.pass", "Pass", pass)
	}
	width := max(len(label(0)), len(label(len(result.Passes))))
	for pass, values := range lists {
		fmt.Fprintln(a.out, a.paint(faint, fmt.Sprintf("%-*s ", width, label(pass))),
			strings.Join(values, a.paint(accent, " ⇄ ")), a.paint(accent, "↩"))
	}
	if len(result.Passes) == 0 {
		a.say("ring.no-pass")
	}
	return nil
}
