package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
	"github.com/ronda-games/ronda/sudoku/solver"
)

func (a *app) sudokuExplainCommand() *cobra.Command {
	cmd := a.command("explain", "explain.explain", 0, 1)
	readPosition, grids := a.entriesFlag(cmd), a.gridsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := a.consult(cmd.Context(), readPosition, args, logic.Explain)
		if err != nil {
			return err
		}
		told := wire.NewExplanation(a.lang, e)
		if a.json {
			return a.printJSON(told)
		}
		a.printLesson(e, told, *grids, true)
		if len(told.Steps) > 0 {
			a.printEnding(e, told, *grids)
		}
		return nil
	}
	return cmd
}

func (a *app) sudokuHintCommand() *cobra.Command {
	cmd := a.command("hint", "explain.hint", 0, 1)
	readPosition, grids := a.entriesFlag(cmd), a.gridsFlag(cmd)
	degree := int(wire.WholeStep)
	numberFlag(cmd, &degree, "degree", "", int(wire.WhereToLook), int(wire.WholeStep), "explain.flag.degree")
	var technique logic.Technique
	techniqueFlag(cmd, &technique, "explain.flag.technique")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := a.consult(cmd.Context(), readPosition, args, func(ctx context.Context, position sudoku.Position) (logic.Explanation, error) {
			if technique != "" {
				return logic.Find(ctx, position, technique)
			}
			return logic.Hint(ctx, position)
		})
		if err != nil {
			return err
		}
		told := wire.NewHint(a.lang, e, wire.Degree(degree))
		if a.json {
			return a.printJSON(told)
		}
		partial := wire.Degree(degree) != wire.WholeStep && len(told.Steps) > 0
		if partial {
			*grids = noGrids
		}
		a.printLesson(e, told, *grids, technique == "")
		if partial && a.outTerminal {
			fmt.Fprintln(a.out, a.paint(faint, a.lang.Say("explain.more", "Degree", degree+1)))
		}
		if !partial && technique == "" {
			a.printWayOn(e)
		}
		return nil
	}
	return cmd
}

func (a *app) sudokuTechniquesCommand() *cobra.Command {
	cmd := a.command("techniques", "explain.techniques", 0, 0)
	cmd.RunE = func(*cobra.Command, []string) error {
		list := wire.NewTechniqueList(a.lang)
		if a.json {
			return a.printJSON(list)
		}
		for _, t := range list.Techniques {
			fmt.Fprintf(a.out, "%s (%s)\n", a.paint(strong, t.Name), t.Technique)
			a.printProse("  ", t.About)
		}
		return nil
	}
	return cmd
}

// techniqueFlag adds --technique, which takes an ID or a name in any language,
// however it is spaced or hyphenated.
func techniqueFlag(cmd *cobra.Command, chosen *logic.Technique, usageID string) {
	cmd.Flags().Var(&parsedValue{parse: func(text string) error {
		known := false
		if *chosen, known = words.ParseTechnique(text); known {
			return nil
		}
		if like := words.TechniquesLike(text); len(like) > 0 {
			return wantChoice("--technique", text, like)
		}
		return usage("explain.bad-technique", "Value", words.Excerpt(text))
	}}, "technique", usageID)
	completeWith(cmd, "technique", wire.Map(logic.Techniques(), func(t logic.Technique) string { return string(t) }))
}

// printWayOn tells a player how to get past a hint that changes nothing that they have written.
func (a *app) printWayOn(e logic.Explanation) {
	var erased []string
	for _, step := range e.Steps {
		if len(step.Place) > 0 {
			return
		}
		for _, c := range step.Remove {
			if e.Start.Marks[c.Cell] != 0 {
				return
			}
			erased = append(erased, fmt.Sprintf("%s-%d", a.lang.Cell(c.Cell), c.Digit))
		}
	}
	if len(erased) > 0 {
		a.printProse("", a.lang.Say("explain.way-on", "Entries", strings.Join(erased, ",")))
	}
}

// consult reads the player's position and asks the teacher about it.
func (a *app) consult(ctx context.Context, read positionReader, args []string,
	ask func(context.Context, sudoku.Position) (logic.Explanation, error),
) (logic.Explanation, error) {
	position, err := read(ctx, args)
	if err != nil {
		return logic.Explanation{}, err
	}
	defer a.startProgress("explain.thinking", uncounted).stop()
	e, err := ask(ctx, position)
	// Clues that clash are bad input here too, though the diagnosis is the result.
	a.rejected = err == nil && e.Diagnosis.Status == solver.Invalid
	return e, err
}

// printLesson prints the diagnosis or the mistakes, and then the steps. They
// are alternatives from one position unless inTurn is set.
func (a *app) printLesson(e logic.Explanation, told wire.Explanation, grids gridChoice, inTurn bool) {
	if told.Text != "" {
		a.printProse("", told.Text)
		if len(told.Solutions) > 0 {
			a.say("explain.two-solutions", "One", told.Solutions[0], "Other", told.Solutions[1])
		}
		if grids != noGrids && len(e.Steps) == 0 {
			a.drawFaults(e)
		}
	}
	if !inTurn && len(told.Steps) > 1 {
		a.say("explain.alternatives", "Count", words.Number(len(told.Steps)))
	}
	position, drawn := e.Start, false
	for i, step := range told.Steps {
		draw := grids == allGrids || grids == patternGrids && (len(step.Remove) > 0 || len(step.Chains) > 0)
		if draw && !drawn {
			a.printProse("", a.lang.Say("explain.legend"))
		}
		if draw || i == 0 && told.Text != "" {
			fmt.Fprintln(a.out)
		}
		number := ""
		if len(told.Steps) > 1 {
			number = strconv.Itoa(i+1) + ". "
		}
		if step.Name != "" {
			step.Text = a.paint(strong, step.Name+".") + " " + step.Text
		}
		a.printProse(number, step.Text)
		if draw {
			a.drawCandidates(position, stepHighlights(e.Steps[i]))
			drawn = true
		}
		if inTurn {
			position = e.Steps[i].After(position)
		}
	}
}

// printEnding prints the solution, and the count by technique.
func (a *app) printEnding(e logic.Explanation, told wire.Explanation, grids gridChoice) {
	fmt.Fprintln(a.out)
	if grids == noGrids {
		a.say("explain.solution", "Solution", told.Solution)
	} else {
		a.drawGrid(sudoku.Position{Givens: e.Start.Givens, Entries: e.Diagnosis.Solution}, gridHighlights{})
	}
	a.say("explain.steps", "Count", words.Number(len(told.Steps)))
	for _, c := range told.Counts {
		fmt.Fprintf(a.out, "%5d  %s\n", c.Count, c.Name)
	}
}

// printProse prints text after a label, under which the further lines hang. A
// terminal has them wrapped; a pipe gets each whole.
func (a *app) printProse(label, text string) {
	margin := strings.Repeat(" ", lipgloss.Width(label))
	for line := range strings.SplitSeq(text, "\n") {
		body := strings.TrimLeft(line, " ")
		inset := line[:len(line)-len(body)]
		if a.outTerminal {
			hang := margin + inset
			if inset != "" {
				hang += "  "
			}
			body = strings.ReplaceAll(wrap(body, max(a.width()-len(hang), 20)), "\n", "\n"+hang)
		}
		fmt.Fprintln(a.out, label+inset+body)
		label = margin
	}
}
