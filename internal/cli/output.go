package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
)

// say prints a message as a line of the result. A failed write shows when a.out is flushed.
func (a *app) say(id string, args ...any) {
	fmt.Fprintln(a.out, a.fitted(a.lang.Say(id, args...)))
}

// tell prints a message on standard error, where it stays out of a pipe.
func (a *app) tell(id string, args ...any) {
	a.flushToTerminal()
	a.notice(a.lang.Say(id, args...))
}

// complain words an error on standard error.
func (a *app) complain(err error) {
	a.flushToTerminal()
	a.notice("ronda: " + words.Explain(err).Located(a.lang))
}

// reject reports bad input, under --json in the place of its result too, and
// makes the exit status 1.
func (a *app) reject(err error) {
	a.rejected = true
	a.complain(err)
	if a.json {
		_ = a.printJSON(wire.NewFailure(a.lang, err)) // a failed write shows at the flush
	}
}

// flushToTerminal keeps results and notices in order where both are seen.
func (a *app) flushToTerminal() {
	if a.outTerminal {
		_ = a.out.Flush() // a bufio.Writer keeps its error for the last flush
	}
}

// printJSON prints one object on one line.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// standardOutput is what a.out writes to.
type standardOutput struct{ a *app }

func (s standardOutput) Write(p []byte) (int, error) {
	if s.a.outTerminal {
		s.a.mu.Lock()
		defer s.a.mu.Unlock()
		s.a.bar.clear()
	}
	n, err := os.Stdout.Write(p)
	if err != nil {
		err = words.InFile(s.a.lang.Say("cli.stdout"), err)
	}
	return n, err
}

// closedPipe reports that nobody is reading any more, as after `| head`. Unix
// ends the program by itself unless SIGPIPE is ignored; Windows never does.
func closedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, brokenPipe) || errors.Is(err, noData)
	}
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, io.ErrClosedPipe)
}
