package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/ronda-games/ronda/internal/words"
)

// The exit statuses.
const (
	statusAnswered    = 0
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 130
)

// An app is one run of the program.
type app struct {
	stdin  io.Reader
	out    *bufio.Writer
	stderr io.Writer
	// Whether a person is at each of the three streams.
	inTerminal, outTerminal, errTerminal bool
	colour                               bool

	lang words.Lang
	json bool

	rejected bool // some input was bad

	typed *bufio.Reader // standard input, once ask has begun to read it

	mu       sync.Mutex // guards stderr and what follows, which the progress bar shares
	bar      *progress
	prompted bool // a person types the input, and a bar would be in the way
}

// Main runs the command line, and returns the exit status.
func Main() int {
	return newApp().main()
}

func newApp() *app {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	a := &app{
		stdin:       os.Stdin,
		stderr:      os.Stderr,
		inTerminal:  isTerminal(os.Stdin),
		outTerminal: isTerminal(os.Stdout),
		errTerminal: isTerminal(os.Stderr),
	}
	a.out = bufio.NewWriterSize(standardOutput{a}, 64<<10)
	a.colour = a.outTerminal && enableColour()
	return a
}

func (a *app) main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)
	return a.run(ctx, os.Args[1:])
}

func (a *app) run(ctx context.Context, args []string) int {
	a.stdin = interruptible(ctx, a.stdin)
	a.lang = chooseLang(args)
	root := a.root()
	if len(args) > 0 && args[0] == cobra.ShellCompRequestCmd {
		a.translate(root)
	}
	root.SetArgs(keepNegatives(root, args))
	root.SetOut(a.out)
	root.SetErr(a.stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if flushErr := a.out.Flush(); err == nil {
		err = flushErr
	}
	return a.finish(cmd, err)
}

// finish tells the user of err, and returns the exit status.
func (a *app) finish(cmd *cobra.Command, err error) int {
	switch {
	case errors.Is(err, context.Canceled):
		if a.errTerminal {
			a.notice("") // leave the ^C on a line of its own
		}
		return statusInterrupted
	case closedPipe(err):
		return statusAnswered
	case errors.As(err, new(usageError)):
		a.complain(err)
		a.tell("cli.see-help", "Command", cmd.CommandPath())
		return statusUsage
	case err != nil:
		a.reject(err)
		_ = a.out.Flush() // the error is already on standard error
	}
	if a.rejected {
		return statusFailed
	}
	return statusAnswered
}

// A usageError is a mistake in the command line itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usage returns an error that ends the program with status 2.
func usage(code string, args ...any) error {
	return usageError{words.NewError(code, args...)}
}

// notice writes a line to standard error, clear of the progress bar.
func (a *app) notice(line string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.bar.clear()
	if a.errTerminal {
		line = wrap(line, a.width())
	}
	fmt.Fprintln(a.stderr, line)
}
