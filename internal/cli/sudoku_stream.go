package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"iter"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/internal/batch"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/solver"
)

// A puzzleStream is a command that gives each puzzle of its input a line, in
// order. It sees to --threads, --echo, --only and --json, to progress, and to
// bad records and clashing clues. R is the answer to one puzzle.
type puzzleStream[R any] struct {
	// The command sets these. All but draw are called from several goroutines.
	progress string        // the bar's message
	turn     time.Duration // how much work to give answer at a time
	answer   func(ctx context.Context, puzzles []sudoku.Grid, results []R) error
	status   func(*R) solver.Status // Invalid if clues clash; line and object are then not called
	line     func(text []byte, puzzle *sudoku.Grid, result *R) []byte
	object   func(puzzle sudoku.Grid, result R) any
	draw     func(puzzle sudoku.Grid, result R) // if set, shows a person a puzzle typed or given alone

	a       *app
	threads *int
	echo    bool
	only    wire.SolveStatus
}

// addFlags ties the stream to its command.
func (s *puzzleStream[R]) addFlags(a *app, cmd *cobra.Command) {
	s.a = a
	cmd.Flags().BoolVar(&s.echo, "echo", false, "solve.flag.echo")
	choiceFlag(cmd, &s.only, "only", []wire.SolveStatus{wire.SolveUnique, wire.SolveMultiple, wire.SolveNone}, "solve.flag.only")
	s.threads = threadsFlag(cmd)
}

// needsProof reports whether --only must tell one solution from several.
func (s *puzzleStream[R]) needsProof() bool {
	return s.only == wire.SolveUnique || s.only == wire.SolveMultiple
}

// A question is a record on its way to a worker.
type question struct {
	givens sudoku.Grid
	line   int
	*origin
}

// An origin is what most questions of a file have in common, and so share.
type origin struct {
	file   string
	text   string // the record, under --echo
	err    error
	noFile bool // err is about the whole file, which gets no line
}

// A reply is the output for a run of questions. Its buffers are used again.
type reply[R any] struct {
	puzzles    []sudoku.Grid
	results    []R
	text       []byte
	complaints []complaint
}

// A complaint is an error, and its place in a reply's text.
type complaint struct {
	at  int
	err error
}

// run answers the puzzles of the FILE arguments.
func (s *puzzleStream[R]) run(ctx context.Context, args []string) error {
	a := s.a
	// Reading counts against --threads too, and is cheapest on a worker's own core.
	runtime.GOMAXPROCS(min(*s.threads, runtime.GOMAXPROCS(0)))
	progress := a.startProgress(s.progress, -1)
	defer progress.stop()

	drawing := s.draw != nil && a.outTerminal && !a.json && s.only == ""
	typed := a.inTerminal && slices.Contains(inputNames(args), "-")
	answered, drawLast := 0, func() {}
	err := batch.Chunks(ctx, *s.threads, s.turn, s.questions(ctx, args), s.work, func(r *reply[R]) error {
		s.print(r)
		answered += len(r.results)
		progress.add(len(r.results))
		if drawing && len(r.results) == 1 && len(r.complaints) == 0 {
			if puzzle, result := r.puzzles[0], r.results[0]; typed {
				s.draw(puzzle, result)
			} else {
				drawLast = func() { s.draw(puzzle, result) }
			}
		}
		return a.out.Flush()
	})
	if err == nil && answered == 1 {
		drawLast()
	}
	return err
}

func (s *puzzleStream[R]) questions(ctx context.Context, args []string) iter.Seq[question] {
	return func(yield func(question) bool) {
		var q question
		for p, err := range s.a.puzzles(ctx, args) {
			if err != nil && ctx.Err() != nil {
				return
			}
			if q.origin == nil || q.file != p.file || q.err != nil || err != nil || s.echo {
				q.origin = &origin{file: p.file, err: err, noFile: p.Record == nil}
				if s.echo && p.Record != nil {
					q.text = string(p.Text)
				}
			}
			if err == nil {
				q.givens, q.line = p.Position.Givens, p.Line
			} else {
				q.givens = sudoku.Grid{1, 1} // a clash, which takes no time to answer
			}
			if !yield(q) {
				return
			}
		}
	}
}

// work answers a run of questions and writes out the reply.
func (s *puzzleStream[R]) work(ctx context.Context, questions []question, r *reply[R]) error {
	n := len(questions)
	r.puzzles, r.results = slices.Grow(r.puzzles[:0], n)[:n], slices.Grow(r.results[:0], n)[:n]
	r.text, r.complaints = slices.Grow(r.text[:0], n*(len(sudoku.Grid{})+1)), r.complaints[:0]
	for i := range questions {
		r.puzzles[i] = questions[i].givens
	}
	if err := s.answer(ctx, r.puzzles, r.results); err != nil {
		r.results = nil
		return err
	}
	for i := range questions {
		q, result := &questions[i], &r.results[i]
		switch status := s.status(result); {
		case q.err != nil || status == solver.Invalid:
			s.refuse(r, q)
		case s.only != "" && status.String() != string(s.only):
		case s.a.json:
			r.text = s.appendObject(r.text, q, s.object(q.givens, *result))
		default:
			r.text = append(s.line(s.appendEcho(r.text, q), &r.puzzles[i], result), '\n')
		}
	}
	return nil
}

// refuse replies to a bad record, to clashing clues, or to a file that cannot be read.
func (s *puzzleStream[R]) refuse(r *reply[R], q *question) {
	err := q.err
	if err == nil {
		err = words.InFile(q.file, words.Clashes(q.givens.Clashes()).AtLine(q.line))
	}
	r.complaints = append(r.complaints, complaint{len(r.text), err})
	switch {
	case s.only != "":
	case s.a.json && q.err != nil:
		r.text = s.appendObject(r.text, q, wire.NewFailure(s.a.lang, err))
	case s.a.json:
		r.text = s.appendObject(r.text, q, wire.Clashing{Puzzle: q.givens.String(), Status: wire.SolveInvalid, Failure: wire.NewFailure(s.a.lang, err)})
	case !q.noFile:
		r.text = append(s.appendEcho(r.text, q), "invalid\n"...)
	}
}

func (s *puzzleStream[R]) appendEcho(text []byte, q *question) []byte {
	switch {
	case !s.echo:
		return text
	case s.a.outTerminal:
		return append(append(text, words.Clean(q.text)...), ' ')
	}
	return append(append(text, q.text...), ' ')
}

// appendObject adds a line of JSON. Under --echo the record is its first field.
func (s *puzzleStream[R]) appendObject(text []byte, q *question, object any) []byte {
	buffer := bytes.NewBuffer(text)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	// Wire types always encode, and a buffer takes any write.
	if !s.echo {
		_ = encoder.Encode(object)
		return buffer.Bytes()
	}
	buffer.WriteString(`{"record":`)
	_ = encoder.Encode(q.text)
	brace := buffer.Len() - len("\n")
	buffer.Truncate(brace)
	_ = encoder.Encode(object)
	buffer.Bytes()[brace] = ','
	return buffer.Bytes()
}

// print writes a reply, with each complaint just before its line.
func (s *puzzleStream[R]) print(r *reply[R]) {
	from := 0
	for _, c := range r.complaints {
		_, _ = s.a.out.Write(r.text[from:c.at]) // a failed write shows at the flush
		from, s.a.rejected = c.at, true
		s.a.complain(c.err)
	}
	_, _ = s.a.out.Write(r.text[from:])
}
