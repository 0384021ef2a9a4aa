package sheet

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const sample = "Núñez, José\n\n“Zoë” €5\n"

func encodings() map[string]encoding.Encoding {
	return map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE, marked":  unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE, marked":  unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32LE, marked":  utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"Windows-1252":      charmap.Windows1252,
	}
}

func TestDecodeGivesTheSameTextHoweverItWasSaved(t *testing.T) {
	long := strings.Repeat(sample, 500)
	for name, saved := range encodings() {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			file, err := saved.NewEncoder().String(strings.ReplaceAll(long, "\n", end))
			if err != nil {
				t.Fatal(err)
			}
			for how, r := range map[string]io.Reader{
				"whole":        Decode(strings.NewReader(file)),
				"sent by byte": Decode(iotest.OneByteReader(strings.NewReader(file))),
				"read by byte": iotest.OneByteReader(Decode(iotest.DataErrReader(strings.NewReader(file)))),
			} {
				if got, err := io.ReadAll(r); string(got) != long || err != nil {
					t.Errorf("%s with %q, %s: %.40q, %v", name, end, how, got, err)
				}
			}
		}
	}
}

func TestDecodeJoinedFiles(t *testing.T) {
	got, _ := io.ReadAll(Decode(strings.NewReader("\uFEFFJosé\r\n\uFEFFAna\nJos\xE9")))
	if want := "José\nAna\nJosé"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDecodeHandsOnALineWithoutWaiting(t *testing.T) {
	for name, saved := range encodings() {
		for _, line := range []string{"a\n", "José\n", "José\r"} {
			file, _ := saved.NewEncoder().String(line)
			blocked := errors.New("asked for more")
			buffer := make([]byte, 100)
			n, err := Decode(io.MultiReader(strings.NewReader(file), iotest.ErrReader(blocked))).Read(buffer)
			if want := line[:len(line)-1] + "\n"; string(buffer[:n]) != want || err != nil {
				t.Errorf("%s: got %q, %v; want %q", name, buffer[:n], err, want)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, saved := range encodings() {
		file, _ := saved.NewEncoder().Bytes([]byte(sample + "\r\n"))
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if text, _ := io.ReadAll(Decode(bytes.NewReader(file))); !utf8.Valid(text) || bytes.Contains(text, []byte{'\r'}) {
			t.Errorf("%q gave %q", file, text)
		}
	})
}
