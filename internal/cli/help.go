package cli

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// helpID is the annotation that holds the ID of a command's help.
const helpID = "help"

func (a *app) helpText(cmd *cobra.Command, part string) string {
	return a.lang.Say(cmd.Annotations[helpID] + "." + part)
}

func (a *app) usageLine(cmd *cobra.Command) string {
	return strings.Join(strings.Fields(cmd.CommandPath()+" "+a.helpText(cmd, "usage")), " ")
}

func (a *app) helpCommand() *cobra.Command {
	cmd := a.command("help", "cli.help", 0, many)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		topic, rest, _ := cmd.Root().Find(args)
		if len(rest) > 0 {
			return unknownCommand(topic, rest[0])
		}
		a.help(topic)
		return nil
	}
	return cmd
}

// A helpRow is a command or an option, and what it does.
type helpRow struct{ name, text string }

// A helpSection has rows, or else lines that are shown as they are.
type helpSection struct {
	heading string
	rows    []helpRow
	lines   string
}

func (a *app) helpSections(cmd *cobra.Command) []helpSection {
	var commands []helpRow
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, helpRow{sub.Name(), a.helpText(sub, "short")})
		}
	}
	sections := []helpSection{
		{heading: a.lang.Say("cli.heading.usage"), lines: a.usageLine(cmd) + " " + a.lang.Say("cli.options")},
		{heading: a.lang.Say("cli.heading.commands"), rows: commands},
		{heading: a.lang.Say("cli.heading.options"), rows: a.flagRows(cmd.LocalFlags())},
		{heading: a.lang.Say("cli.heading.global"), rows: a.flagRows(cmd.InheritedFlags())},
		{heading: a.lang.Say("cli.heading.examples"), lines: a.helpText(cmd, "example")},
	}
	return slices.DeleteFunc(sections, func(s helpSection) bool { return s.rows == nil && s.lines == "" })
}

func (a *app) flagRows(flags *pflag.FlagSet) []helpRow {
	var rows []helpRow
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, text := a.flagUsage(flag)
		row := helpRow{strings.TrimSpace("--" + flag.Name + " " + value), text}
		if flag.Shorthand != "" {
			row.name = "-" + flag.Shorthand + ", " + row.name
		}
		if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue) {
			row.text = a.lang.Say("cli.default", "Usage", row.text, "Value", flag.DefValue)
		}
		rows = append(rows, row)
	})
	return rows
}

// flagUsage words a flag. The name of its value is in backquotes, within the
// sentence or else before it.
func (a *app) flagUsage(flag *pflag.Flag) (value, text string) {
	text = a.lang.Say(flag.Usage)
	quoted := strings.SplitN(text, "`", 3)
	switch {
	case len(quoted) < 3:
		return "", text
	case quoted[0] == "":
		return quoted[1], strings.TrimSpace(quoted[2])
	}
	return quoted[1], strings.Join(quoted, "")
}

func (a *app) help(cmd *cobra.Command) {
	width := min(a.width(), 100)
	fmt.Fprintln(a.out, wrap(a.helpText(cmd, "long"), width))
	for _, section := range a.helpSections(cmd) {
		fmt.Fprintf(a.out, "\n%s\n", a.paint(strong, section.heading))
		for line := range strings.Lines(section.lines) {
			fmt.Fprintln(a.out, " ", strings.TrimSuffix(line, "\n"))
		}
		a.printRows(section.rows, width)
	}
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintln(a.out)
		a.say("cli.more-help", "Command", cmd.CommandPath())
	}
}

func (a *app) printRows(rows []helpRow, width int) {
	// A longer name gets a line to itself.
	const longestName = 26
	column := 0
	for _, row := range rows {
		if n := lipgloss.Width(row.name); n <= longestName {
			column = max(column, n)
		}
	}
	newLine := "\n" + strings.Repeat(" ", column+4)
	for _, row := range rows {
		gap := newLine
		if n := lipgloss.Width(row.name); n <= column {
			gap = strings.Repeat(" ", column-n+2)
		}
		text := strings.ReplaceAll(wrap(row.text, max(width-column-4, 20)), "\n", newLine)
		fmt.Fprintln(a.out, " ", a.paint(accent, row.name)+gap+text)
	}
}

// translate words the descriptions that cobra gives to shell completion.
func (a *app) translate(cmd *cobra.Command) {
	cmd.Short = a.helpText(cmd, "short")
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		_, flag.Usage = a.flagUsage(flag)
	})
	for _, sub := range cmd.Commands() {
		a.translate(sub)
	}
}
