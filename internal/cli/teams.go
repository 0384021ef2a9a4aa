package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/roster"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
)

// teamsFlags are what `teams pick` and `teams plan` share: who plays, and where
// the teams go.
type teamsFlags struct {
	roster        *roster.Options
	names, absent [][]string
	csv           bool
	separator     string
	output        string
}

func addTeamsFlags(cmd *cobra.Command) *teamsFlags {
	f := new(teamsFlags)
	namesFlag(cmd, &f.names, "names", "teams.flag.names")
	namesFlag(cmd, &f.absent, "absent", "teams.flag.absent")
	f.roster = rosterFlags(cmd)
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "teams.flag.output")
	cmd.Flags().BoolVar(&f.csv, "csv", false, "teams.flag.csv")
	choiceFlag(cmd, &f.separator, "separator", []string{"comma", "semicolon", "tab"}, "teams.flag.separator")
	return f
}

// namesFlag adds a flag that takes a list of names, and may be repeated.
func namesFlag(cmd *cobra.Command, lists *[][]string, name, usageID string) {
	cmd.Flags().Var(&parsedValue{parse: func(text string) error {
		names, err := roster.SplitNames(text)
		*lists = append(*lists, names)
		return err
	}}, name, usageID)
}

func teamsNextFlag(cmd *cobra.Command, next *wire.TeamsNext) {
	*next = wire.TeamsClockwise
	choiceFlag(cmd, next, "next", []wire.TeamsNext{wire.TeamsClockwise, wire.TeamsOnward}, "teams.flag.next")
}

// teamsRoster gets the players: from --names, a file, or one by one from a
// person. With byLine a pipe is read as a person is, up to an empty line.
func (a *app) teamsRoster(cmd *cobra.Command, args []string, f *teamsFlags, byLine bool) (*roster.Roster, error) {
	if err := atMostOne(cmd, "csv", "json"); err != nil {
		return nil, err
	}
	file := inputNames(args)[0]
	switch {
	case f.names != nil && len(args) > 0:
		return nil, usage("teams.file-and-names")
	case f.names != nil:
		return roster.FromNames(slices.Concat(f.names...))
	case file == "-" && (byLine || (a.inTerminal && len(args) == 0)):
		return a.askTeamsNames()
	}
	return a.readRoster(cmd.Context(), file, *f.roster)
}

func (a *app) askTeamsNames() (*roster.Roster, error) {
	if a.inTerminal {
		a.tell("teams.ask.intro")
	}
	var names []string
	for len(names) <= roster.MaxPeople {
		line, err := a.ask(a.lang.Say("teams.ask.name", "Number", len(names)+1))
		if errors.Is(err, io.EOF) || (err == nil && line == "" && len(names) >= 2) {
			break
		}
		if err != nil {
			return nil, err
		}
		if line == "" && a.inTerminal {
			a.tell("teams.too-few")
		}
		typed, err := roster.SplitNames(line)
		if err != nil {
			return nil, err
		}
		names = append(names, typed...)
	}
	return roster.FromNames(names)
}

// toOutput reports whether the teams go to standard output.
func (f *teamsFlags) toOutput() bool { return f.output == "" || f.output == "-" }

func (f *teamsFlags) wantsCSV() bool {
	return f.csv || f.separator != "" || strings.EqualFold(filepath.Ext(f.output), ".csv")
}

// printTeams writes finished teams where, and in the format that, the flags say.
func (a *app) printTeams(ctx context.Context, f *teamsFlags, result any, sheet wire.TeamsSheet) error {
	err := a.writeFile(ctx, f.output, func(w io.Writer) error {
		switch {
		case a.json || (!f.csv && strings.EqualFold(filepath.Ext(f.output), ".json")):
			encoder := json.NewEncoder(w)
			encoder.SetEscapeHTML(false)
			return encoder.Encode(result)
		case f.wantsCSV():
			return sheet.WriteCSV(w, a.lang, map[string]rune{"comma": ',', "semicolon": ';', "tab": '\t'}[f.separator])
		case f.toOutput() && a.outTerminal:
			a.drawTeams(sheet)
			return nil
		}
		_, err := fmt.Fprint(w, sheet.Text(a.lang))
		return err
	})
	if err == nil && !f.toOutput() && a.outTerminal {
		a.drawTeams(sheet)
		a.tell("teams.saved", "File", words.Clean(f.output))
	}
	return err
}
