package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ronda-games/ronda/sudoku"
)

const (
	dotted   = "......9.63.2.6....8..7.3..5..39.6...6...5......48.1...7..4.8..25.8.9..........7.1"
	solution = "175284936342569178896713245213946857687352419954871623761438592528197364439625781"
	// counting starts like a row that numbers the columns.
	counting = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	// hollow has nothing in its first and last rows and columns.
	hollow = "..........4256.17...6.1.2...1.9...5..8..5..1..5.8.1.2...1.3.5...28.9.36.........."
)

var zeroed = strings.ReplaceAll(dotted, ".", "0")

// rowsOf sets a puzzle out in nine lines. In the pattern, each '#' is a cell.
func rowsOf(puzzle, pattern, blank string) []string {
	var rows []string
	for i := range 9 {
		text := pattern
		for _, cell := range puzzle[9*i:][:9] {
			text = strings.Replace(text, "#", strings.Replace(string(cell), ".", blank, 1), 1)
		}
		rows = append(rows, text+"\n")
	}
	return rows
}

func gridOf(puzzle, pattern, blank string) string {
	return strings.Join(rowsOf(puzzle, pattern, blank), "")
}

// banded puts a line between the bands.
func banded(rows []string, rule string) string {
	return strings.Join(slices.Insert(slices.Insert(rows, 6, rule), 3, rule), "")
}

// summary reads a text, and sums up each record as its givens or its fault.
func summary(r io.Reader) []string {
	var told []string
	reader := NewReader(r)
	reader.Warn = func(doubt *Error) { told = append(told, fmt.Sprint(doubt.Fault, "@", doubt.Line)) }
	for {
		record, err := reader.Read()
		bad, _ := errors.AsType[*Error](err)
		switch {
		case errors.Is(err, io.EOF):
			return told
		case record == nil:
			return append(told, err.Error())
		case bad == nil:
			told = append(told, record.Position.Givens.String())
		case bad.Fault == RowLength:
			told = append(told, fmt.Sprintf("row %d has %d@%d", bad.Row+1, bad.Count, bad.Line))
		case bad.Fault == BadCell:
			told = append(told, fmt.Sprintf("r%dc%d=%s@%d", bad.Row+1, bad.Column+1, bad.Text, bad.Line))
		case bad.Fault == LineLength || bad.Fault == RowCount:
			told = append(told, fmt.Sprintf("%s %d@%d", bad.Fault, bad.Count, bad.Line))
		default:
			told = append(told, fmt.Sprintf("%s@%d", bad.Fault, bad.Line))
		}
	}
}

// expect checks a text however it is cut into reads, and with any line ends.
func expect(t *testing.T, name, text string, want ...string) {
	t.Helper()
	for how, r := range map[string]io.Reader{
		"whole":        strings.NewReader(text),
		"byte by byte": iotest.OneByteReader(strings.NewReader(text)),
		"CRLF":         strings.NewReader(strings.ReplaceAll(text, "\n", "\r\n")),
		"unended":      strings.NewReader(strings.TrimSuffix(text, "\n")),
	} {
		if got := summary(r); !slices.Equal(got, want) {
			t.Errorf("%s, %s:\n got %q\nwant %q\n%s", name, how, got, want, text)
			return
		}
	}
}

func TestPlainCellsAgreesWithParse(t *testing.T) {
	for cell := range cells {
		for c := range 256 {
			text := [cells]byte([]byte(dotted))
			text[cell] = byte(c)
			var got sudoku.Grid
			want, err := sudoku.Parse(string(text[:]))
			if ok := plainCells(&got, &text); ok != (err == nil) || ok && got != want {
				t.Fatalf("%q in cell %d: got %v, %t; want %v, %v", byte(c), cell, got, ok, want, err)
			}
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text []byte
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func repeating(line string) *Reader {
	return NewReader(&endless{text: bytes.Repeat([]byte(line), 1000)})
}

func TestPlainLinesAllocateNothing(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		reader := repeating(dotted + end)
		allocations := testing.AllocsPerRun(5, func() {
			for range 5000 {
				if record, err := reader.Read(); err != nil || string(record.Text) != dotted {
					t.Fatal(record, err)
				}
			}
		})
		if allocations > 0 {
			t.Errorf("%v allocations for 5,000 lines that end in %q", allocations, end)
		}
	}
}

// once delivers a text and fails the test if it is asked for more, as a pipe would block.
type once struct {
	t    *testing.T
	text string
}

func (o *once) Read(p []byte) (int, error) {
	if o.text == "" {
		o.t.Error("the reader waited for more input")
		return 0, io.EOF
	}
	n := copy(p, o.text)
	o.text = o.text[n:]
	return n, nil
}

func TestReaderNeverWaitsWithARecordInHand(t *testing.T) {
	for _, last := range []string{
		dotted + "\n", dotted + "\r", dotted + " id\n", dotted[1:] + "\n", "123\n", "oops\n",
		`{"puzzle":"` + dotted + `"}` + "\n", gridOf(dotted, "#########", ".") + "\n",
	} {
		reader := NewReader(&once{t, dotted + "\n" + last + "# and a comment\n"[:len(last)%2*16]})
		if reader.Ready() {
			t.Error("ready before any input")
		}
		for i := range 2 {
			if record, _ := reader.Read(); record == nil || reader.Ready() != (i == 0) {
				t.Errorf("%q: record %d is %v, and then Ready is %t", last, i, record, reader.Ready())
			}
		}
	}
}

func TestRecordsKeepTheirLineTextAndLabel(t *testing.T) {
	text := "# comment\n" + dotted + "\n\n007 " + zeroed + "  7.2\n\nGrid 02\n" + gridOf(dotted, "#########", "0") +
		"#DA title\n" + gridOf(dotted, "#########", ".") + `{"id": 9, "puzzle": "` + dotted + `"}`
	records, err := ReadAll(strings.NewReader(text))
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprintf("%d|%s|%s", r.Line, r.Label, r.Text))
	}
	want := []string{
		"2||" + dotted, "4|007 7.2|007 " + zeroed + "  7.2", "7|Grid 02|" + dotted + " Grid 02",
		"17|A title|" + dotted + " A title", `26|9|{"id": 9, "puzzle": "` + dotted + `"}`,
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestAFailedReadDropsTheLineThatItCut(t *testing.T) {
	got := summary(io.MultiReader(strings.NewReader(dotted+"\n"+dotted[:60]), iotest.ErrReader(errors.New("broken"))))
	if want := []string{dotted, "broken"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLimitsRefuseOneRecordAndGoOn(t *testing.T) {
	for want, text := range map[string]string{
		"too-long@1":        strings.Repeat("1 ", maxText),
		"too-long@2":        "\n" + strings.Repeat("1", maxLine+1),
		"too-deep@1":        strings.Repeat("[", 1000) + strings.Repeat("]", 1000),
		"too-deep@2":        "<opensudoku>\n" + strings.Repeat("<a>", 1000) + "</opensudoku>",
		"no-puzzle@1":       strings.Repeat(`{"puzzle":`, 60) + "true" + strings.Repeat("}", 60),
		"bad-xml@1":         "<opensudoku><game " + strings.Repeat(`a="" `, 100_000) + "/></opensudoku>",
		"too-many-values@1": "[" + strings.Repeat("0,", maxValues+1) + "0]",
	} {
		if testing.Short() && len(text) > 1<<20 {
			continue
		}
		if got := summary(strings.NewReader(text + "\n" + dotted)); !slices.Equal(got, []string{want, dotted}) {
			t.Errorf("got %q, want %s and then the puzzle", got, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, input := range []struct{ name, text string }{
		{"plain", dotted + "\n"},
		{"crlf", dotted + "\r\n"},
		{"fields", zeroed + "," + solution + "\n"},
		{"grid", gridOf(dotted, "#########", ".") + "\n"},
		{"json", `{"puzzle":"` + dotted + `"}` + "\n"},
	} {
		b.Run(input.name, func(b *testing.B) {
			reader := repeating(input.text)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := reader.Read(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "puzzles/s")
		})
	}
}
