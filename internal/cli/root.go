package cli

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/words"
)

// version is set by the linker in release archives.
var version string

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := a.group("ronda", "cli.ronda",
		a.serveCommand(),
		a.group("sudoku", "cli.sudoku",
			a.sudokuSolveCommand(), a.sudokuCountCommand(),
			a.sudokuExplainCommand(), a.sudokuHintCommand(), a.sudokuTechniquesCommand(),
			a.sudokuRateCommand(),
			a.sudokuGenerateCommand(),
			a.sudokuPrintCommand(), a.sudokuConvertCommand(), a.sudokuRegionsCommand(), a.sudokuCellCommand(),
		),
		a.group("clock", "cli.clock",
			a.clockCheckCommand(), a.clockPlayCommand(), a.clockDealCommand(), a.clockOddsCommand(),
		),
		a.group("teams", "cli.teams",
			a.teamsPickCommand(), a.teamsOddsCommand(), a.teamsPlanCommand(),
		),
		a.sentenceCommand(),
		a.group("ring", "cli.ring",
			a.ringDivideCommand(), a.ringPowerCommand(), a.ringJosephusCommand(),
		),
		a.completionCommand(),
	)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.help(cmd) })
	root.SetHelpCommand(a.helpCommand())
	root.InitDefaultHelpCmd()

	everywhere := root.PersistentFlags()
	langs := []string{string(words.English), string(words.Spanish)}
	// chooseLang has read --lang already; this only checks it.
	everywhere.Var(&parsedValue{parse: func(text string) error {
		if _, ok := words.ParseLang(text); !ok {
			return wantChoice("--lang", text, langs)
		}
		return nil
	}}, "lang", "cli.flag.lang")
	completeWith(root, "lang", langs)
	everywhere.BoolVar(&a.json, "json", false, "cli.flag.json")
	everywhere.BoolP("help", "h", false, "cli.flag.help")

	showVersion := root.Flags().Bool("version", false, "cli.flag.version")
	listGames := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*showVersion {
			return listGames(cmd, args)
		}
		_, err := fmt.Fprintln(a.out, "ronda", builtVersion())
		return err
	}
	return root
}

func builtVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
