package web

import (
	"net/http"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/ronda-games/ronda/internal/words"
)

func TestABodyMayBeSavedAsWindowsDoes(t *testing.T) {
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1252} {
		body, _ := saved.NewEncoder().Bytes([]byte("{\"title\":\"Muñoz\"}\r\n"))
		var in BookletRequest
		if err := decode(body, &in); err != nil || in.Title != "Muñoz" {
			t.Errorf("%v: got %q, %v", saved, in.Title, err)
		}
	}
}

func TestASeedMayBeANumber(t *testing.T) {
	for _, body := range []string{`{"seed":18446744073709551615}`, `{"seed":"18446744073709551615"}`} {
		var in GenerateRequest
		if err := decode([]byte(body), &in); err != nil || *in.Seed != 1<<64-1 {
			t.Errorf("%s: got %+v, %v", body, in, err)
		}
	}
}

func TestAWrongTypeIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		`{"puzzle":5}`:   "“puzzle” has the wrong kind of value: a string was",
		`{"degree":"3"}`: "“degree” has the wrong kind of value: a whole number was",
		`{"marks":[1]}`:  "“marks” has the wrong kind of value: a list was",
	} {
		if got := words.Explain(decode([]byte(body), new(HintRequest))).Message(words.English); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q", body, got)
		}
	}
}

func TestOnlySoManyLargeBodiesAreHeld(t *testing.T) {
	s := New(Options{})
	s.lanes[upload].places = make(chan struct{}, 1)
	large := puzzleBody(testPuzzle) + strings.Repeat(" ", smallBody)
	callAPI[any](t, s, "sudoku/solve", large, http.StatusOK)
	callAPI[any](t, s, "sudoku/solve", large, http.StatusOK)
	s.lanes[upload].places <- struct{}{}
	callAPI[any](t, s, "sudoku/solve", large, http.StatusTooManyRequests)
	callAPI[any](t, s, "sudoku/solve", puzzleBody(testPuzzle), http.StatusOK)
}

// FuzzRequest sends any body to the routes that keep nothing.
func FuzzRequest(f *testing.F) {
	s := New(Options{})
	for i := range s.lanes {
		s.lanes[i].timeLimit /= 200
	}
	var paths []string
	for _, route := range Routes() {
		if route.Method == http.MethodPost && !strings.HasPrefix(route.Path, "rooms") {
			f.Add(uint8(len(paths)), jsonText(route.Example))
			paths = append(paths, route.Path)
		}
	}
	f.Fuzz(func(t *testing.T, route uint8, body string) {
		path := paths[int(route)%len(paths)]
		if w := send(s, http.MethodPost, apiRoot+path, body); w.Code >= http.StatusInternalServerError {
			t.Errorf("%s: status %d: %s", path, w.Code, w.Body)
		}
	})
}
