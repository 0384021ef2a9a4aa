package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/ronda-games/ronda/sudoku/format"
)

// pastePause is longer than the gap between pasted lines, and too short to notice.
const pastePause = 60 * time.Millisecond

// readTyped asks a person for one puzzle, or for many until they end the
// input.
//
// A file's grid ends at the line after it, but a person expects an answer on
// finishing the ninth row. So the text is looked at whenever the typing pauses,
// which also takes in the whole of a pasted grid, frame and all.
func (in *puzzleInput) readTyped() bool {
	a := in.a
	a.awaitTyping()
	if in.many {
		a.notice(a.lang.Say("format.type-many"))
		a.notice(a.howToEnd())
	} else {
		a.notice(a.lang.Say("format.type-one"))
	}
	keys := keyboard{from: a.stdin}
	var text []byte
	for lines := 0; ; {
		var err error
		if text, err = keys.appendBurst(text); err != nil && !errors.Is(err, io.EOF) {
			return in.fail(err)
		}
		if rows, waiting := unfinished(text); waiting && err == nil {
			if rows > 0 {
				fmt.Fprint(a.stderr, a.lang.Say("format.next-row", "Row", rows+1))
			}
			continue
		}
		if more := in.read(bytes.NewReader(text), lines); !more || !in.many || err != nil {
			return more
		}
		lines, text = lines+bytes.Count(text, []byte{'\n'}), nil
	}
}

// unfinished reports whether typed text stops short of a whole puzzle, and how
// many rows it has by then.
func unfinished(text []byte) (rows int, waiting bool) {
	waiting = true
	for reader := format.NewReader(bytes.NewReader(text)); ; {
		record, err := reader.Read()
		if record == nil {
			return rows, waiting
		}
		rows, waiting = 0, false
		if bad, ok := errors.AsType[*format.Error](err); ok {
			switch bad.Fault {
			case format.RowCount:
				rows, waiting = bad.Count, bad.Count < 9
			case format.BadJSON, format.BadXML:
				waiting = !bytes.HasSuffix(text, []byte("\n\n"))
			}
		}
	}
}

// A keyboard reads a terminal with a time limit.
type keyboard struct {
	from    io.Reader
	reading chan keystrokes // not nil while a read is under way
}

type keystrokes struct {
	text []byte
	err  error
}

// appendBurst waits for input, and takes it until there is a pause.
func (k *keyboard) appendBurst(text []byte) ([]byte, error) {
	var pause <-chan time.Time
	for len(text) < 1<<20 || pause == nil {
		if k.reading == nil {
			k.reading = make(chan keystrokes, 1)
			go func(done chan<- keystrokes) {
				buffer := make([]byte, 4096)
				n, err := k.from.Read(buffer)
				done <- keystrokes{buffer[:n], err}
			}(k.reading)
		}
		select {
		case read := <-k.reading:
			if k.reading, text = nil, append(text, read.text...); read.err != nil {
				return text, read.err
			}
			pause = time.After(pastePause)
		case <-pause:
			return text, nil
		}
	}
	return text, nil
}
