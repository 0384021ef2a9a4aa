package cli

import (
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku/format"
)

// A puzzle is a record, and the name of the input that it came from.
type puzzle struct {
	*format.Record
	file string
}

// blame gives an error the puzzle's file and, unless it has one, its line.
func (p puzzle) blame(err error) error {
	told := words.Explain(err)
	told.File = p.file
	if told.Line == 0 && p.Record != nil {
		told.Line = p.Line
	}
	return told
}

// puzzles yields the puzzles of the FILE arguments, each of which may be a file,
// "-" or a puzzle itself. A Record and its Text last only until the next one.
//
// An error has its file and line, ready for app.reject. It comes with a Record
// if it is one bad record, and with none if a file cannot be read; either way
// the rest follow. An interruption is the last thing yielded. Nothing here
// touches app.out, so the sequence may run on a goroutine of its own.
func (a *app) puzzles(ctx context.Context, args []string) iter.Seq2[puzzle, error] {
	return func(yield func(puzzle, error) bool) {
		for i, name := range inputNames(args) {
			var more bool
			switch {
			case name == "-" && a.inTerminal:
				more = a.typedPuzzles(true, yield)
			case isPuzzleArgument(name):
				more = a.readPuzzles(strings.NewReader(name), a.lang.Say("format.argument", "Number", i+1), 0, yield)
			default:
				more = a.filePuzzles(ctx, name, yield)
			}
			if !more || ctx.Err() != nil {
				return
			}
		}
	}
}

// onePuzzle reads the puzzle of a command that takes one, from at most one FILE
// argument. It says so if the input has more.
func (a *app) onePuzzle(ctx context.Context, args []string) (puzzle, error) {
	name := inputNames(args)[0]
	all, typed := a.puzzles(ctx, args), name == "-" && a.inTerminal
	if typed {
		all = func(yield func(puzzle, error) bool) { a.typedPuzzles(false, yield) }
	}
	var first puzzle
	for p, err := range all {
		if first.Record != nil && p.Record != nil {
			a.remark(p.blame(words.NewError("format.first-only")))
			break
		}
		if err != nil {
			return puzzle{}, err
		}
		first = puzzle{&format.Record{Position: p.Position, Line: p.Line, Label: p.Label}, p.file}
	}
	if first.Record == nil {
		if name == "-" {
			name = a.lang.Say("cli.stdin")
		}
		return puzzle{}, words.InFile(name, words.NewError("format.empty"))
	}
	return first, nil
}

// remark tells of something about the input that is not a failure.
func (a *app) remark(note error) {
	a.notice("ronda: " + words.Explain(note).Located(a.lang))
}

// isPuzzleArgument tells a puzzle, even a miscopied one, from the name of a file.
func isPuzzleArgument(arg string) bool {
	if len(arg) < 20 {
		return false
	}
	if _, err := os.Stat(arg); err == nil {
		return false
	}
	others := 0
	for _, c := range arg {
		if !strings.ContainsRune("0123456789.xX*_ |,+-[]\n", c) {
			others++
		}
	}
	_, err := format.Parse(arg)
	return err == nil || others < len(arg)/8
}

func (a *app) filePuzzles(ctx context.Context, name string, yield func(puzzle, error) bool) bool {
	in, err := a.open(ctx, name, "format.type-many")
	if err != nil {
		return yield(puzzle{file: name}, words.InFile(name, err))
	}
	defer in.Close()
	return a.readPuzzles(in, in.name, 0, yield)
}

// readPuzzles yields the records of r, which comes after linesBefore lines of
// its file, and reports whether more are wanted.
func (a *app) readPuzzles(r io.Reader, file string, linesBefore int, yield func(puzzle, error) bool) bool {
	reader := format.NewReader(r)
	reader.Skipped = func(line int, text string) {
		a.remark(words.InFile(file, words.NewError("format.skipped", "Text", words.Excerpt(text)).AtLine(linesBefore+line)))
	}
	for {
		record, err := reader.Read()
		if record == nil {
			return errors.Is(err, io.EOF) || yield(puzzle{file: file}, words.InFile(file, err))
		}
		record.Line += linesBefore
		if err != nil {
			told := words.Explain(err)
			err = words.InFile(file, told.AtLine(linesBefore+told.Line))
		}
		if !yield(puzzle{record, file}, err) {
			return false
		}
	}
}
