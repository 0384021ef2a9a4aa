package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/ronda-games/ronda/internal/sheet"
	"github.com/ronda-games/ronda/internal/words"
)

// An input is a FILE argument, opened.
type input struct {
	io.ReadCloser
	name string // for errors
}

// inputNames returns the FILE arguments, or standard input when there are none.
func inputNames(args []string) []string {
	if len(args) == 0 {
		return []string{"-"}
	}
	return args
}

// open opens a FILE argument. "-" is standard input, where a person is first
// told what to type, by the message prompt, and how to end it.
func (a *app) open(ctx context.Context, name, prompt string) (input, error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return input{}, err
		}
		return input{struct {
			io.Reader
			io.Closer
		}{interruptible(ctx, file), file}, name}, nil
	}
	if a.inTerminal {
		a.awaitTyping()
		a.tell(prompt)
		a.notice(a.howToEnd())
	}
	return input{io.NopCloser(a.stdin), a.lang.Say("cli.stdin")}, nil
}

// howToEnd names the keys that end the input at a terminal.
func (a *app) howToEnd() string {
	if runtime.GOOS == "windows" {
		return a.lang.Say("cli.end-input-windows")
	}
	return a.lang.Say("cli.end-input")
}

func (a *app) awaitTyping() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.bar.clear()
	a.prompted = true
}

// longestAnswer bounds a line that ask reads, in bytes.
const longestAnswer = 64 << 10

// ask shows a person the prompt, and returns the next line of standard input,
// trimmed. At the end of the input it returns io.EOF.
func (a *app) ask(prompt string) (string, error) {
	if err := a.out.Flush(); err != nil {
		return "", err
	}
	if a.inTerminal {
		a.awaitTyping()
		fmt.Fprint(a.stderr, prompt)
	}
	if a.typed == nil {
		source := a.stdin
		if !a.inTerminal {
			source = sheet.Decode(source) // answers kept in a file, however it was saved
		}
		a.typed = bufio.NewReaderSize(source, longestAnswer)
	}
	line, err := a.typed.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return "", words.InFile(a.lang.Say("cli.stdin"), words.NewError("cli.line-too-long", "Limit", words.Number(longestAnswer)))
	case errors.Is(err, io.EOF) && len(line) > 0:
		err = nil
	case errors.Is(err, io.EOF) && a.inTerminal:
		a.notice("") // Ctrl+D leaves the cursor after the prompt
	}
	return strings.TrimSpace(string(line)), err
}

// interruptible makes reads end when ctx does, so that Ctrl-C works while a
// command waits at a terminal or a pipe.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	reader := &interruptibleReader{ctx: ctx, r: r, mayWait: true}
	if file, ok := r.(*os.File); ok {
		info, err := file.Stat()
		reader.mayWait = err != nil || !info.Mode().IsRegular()
	}
	return reader
}

type interruptibleReader struct {
	ctx     context.Context
	r       io.Reader
	mayWait bool
	buffer  []byte // an abandoned read must not write into the caller's
}

func (r *interruptibleReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if !r.mayWait {
		return r.r.Read(p)
	}
	if len(r.buffer) < len(p) {
		r.buffer = make([]byte, len(p))
	}
	var n int
	done := make(chan error, 1)
	go func(buffer []byte) {
		var err error
		n, err = r.r.Read(buffer)
		done <- err
	}(r.buffer[:len(p)])
	select {
	case err := <-done:
		return copy(p, r.buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
