package web

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/sudoku/format"
)

const (
	testPuzzle   = "000000906302060000800703005003906000600050000004801000700408002508090000000000701"
	testSolution = "175284936342569178896713245213946857687352419954871623761438592528197364439625781"
	// chainPuzzle needs an XY-chain.
	chainPuzzle = "004010002070000009500007000703051008060000090100970605000800006200000010900040500"
)

func puzzleBody(puzzle string) string { return jsonText(SudokuPuzzle{puzzle}) }

func jsonText(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestSudokuAnswers(t *testing.T) {
	s := New(Options{})
	var rows []string
	for row := range slices.Chunk([]byte(testPuzzle), 9) {
		rows = append(rows, string(row))
	}
	for _, text := range []string{testPuzzle, "Monday\r\n" + strings.Join(rows, "\r\n"), "http://localhost/#/sudoku?p=" + testPuzzle} {
		if got := callAPI[wire.Solved](t, s, "sudoku/solve", puzzleBody(text), http.StatusOK); got.Status != "unique" || got.Solution != testSolution {
			t.Errorf("%q: got %+v", text, got)
		}
	}
	empty := SudokuPuzzle{strings.Repeat(".", 81)}
	if got := callAPI[wire.Counted](t, s, "sudoku/count", jsonText(CountRequest{empty, 50}), http.StatusOK); got.Count != 50 || !got.Capped {
		t.Errorf("counting the empty grid gives %+v", got)
	}
	if got := callAPI[wire.Rated](t, s, "sudoku/rate", jsonText(RateRequest{SudokuPuzzle{chainPuzzle}, 4.4}), http.StatusOK); got.Above != 4.4 {
		t.Errorf("rating up to 4.4 gives %+v", got)
	}
	// Entries may repeat the givens.
	hint := HintRequest{SudokuPosition: SudokuPosition{Puzzle: testPuzzle, Entries: "4" + testPuzzle[1:]}}
	if got := callAPI[wire.Explanation](t, s, "sudoku/hint", jsonText(hint), http.StatusOK); len(got.Mistakes) != 1 || len(got.Steps) != 0 {
		t.Errorf("a hint after a mistake gives %+v", got)
	}
}

func TestSudokuRefusals(t *testing.T) {
	s := New(Options{})
	quoted := `"puzzle":"` + testPuzzle + `"`
	for _, c := range []struct{ path, body, code string }{
		{"solve", `{}`, "format.empty"},
		{"solve", puzzleBody(testPuzzle[1:]), "format.line-length"},
		{"solve", puzzleBody("9" + testPuzzle[1:]), "sudoku.clues-clash"},
		{"solve", puzzleBody(testPuzzle + "\n" + testPuzzle), "web.one-puzzle"},
		{"solve", puzzleBody(strings.Repeat("#\n", maxPuzzleText)), "format.too-long"},
		{"count", `{"limit":-1,` + quoted + `}`, "web.out-of-range"},
		{"rate", `{"max":0.5,` + quoted + `}`, "web.bad-rating"},
		{"hint", `{"degree":4,` + quoted + `}`, "web.not-a-choice"},
		{"hint", `{"technique":"guess",` + quoted + `}`, "web.not-a-choice"},
		{"hint", `{"marks":[[1]],` + quoted + `}`, "web.bad-marks"},
		{"hint", `{"entries":"` + strings.Repeat("1", 81) + `",` + quoted + `}`, "web.over-given"},
		{"cell", `{"cell":[0,9],` + quoted + `}`, "web.bad-cell"},
		{"cell", `{"cell":[1,2,3],` + quoted + `}`, "web.bad-cell"},
		{"cell", `{` + quoted + `}`, "web.bad-cell"},
		{"generate", `{"number":201}`, "web.out-of-range"},
		{"generate", `{"level":"fiendish"}`, "generate.unknown-level"},
		{"read", `{"text":"# nothing"}`, "format.empty"},
		{"convert", `{"to":"pdf","puzzles":[{` + quoted + `}]}`, "web.not-a-choice"},
		{"booklet", `{}`, "web.puzzle-count"},
		{"booklet", `{"title":"数独","puzzles":["` + testPuzzle + `"]}`, "web.cannot-print"},
	} {
		if got := callAPI[Problem](t, s, "sudoku/"+c.path, c.body, http.StatusUnprocessableEntity); got.Code != c.code {
			t.Errorf("%s %.60s: got %s, want %s", c.path, c.body, got.Code, c.code)
		}
	}
}

func TestReadingSkipsNothingInSilence(t *testing.T) {
	s := New(Options{})
	text := "\ufeff" + testPuzzle + "\r\n" + testPuzzle[1:] + "\r\n" + strings.Repeat(testSolution+"\r\n", maxRecords)
	got := callAPI[SudokuFile](t, s, "sudoku/read", jsonText(SudokuText{File: []byte(text)}), http.StatusOK)
	if len(got.Puzzles) != maxRecords || len(got.Warnings) != 2 || !strings.HasPrefix(got.Warnings[0], "line 2:") || !strings.HasPrefix(got.Warnings[1], "line 1002:") {
		t.Errorf("got %d puzzles and the warnings %q", len(got.Puzzles), got.Warnings)
	}
}

func TestAPositionSurvivesConvertingAndReading(t *testing.T) {
	s := New(Options{})
	marks := slices.Repeat([][]int{{}}, 81)
	marks[1] = []int{5, 7}
	record := SudokuRecord{SudokuPosition{strings.ReplaceAll(testPuzzle, "0", "."), "1" + strings.Repeat(".", 80), marks}, "Monday"}
	file := callAPI[Converted](t, s, "sudoku/convert", jsonText(ConvertRequest{[]SudokuRecord{record}, format.JSON}), http.StatusOK)
	back := callAPI[SudokuFile](t, s, "sudoku/read", jsonText(SudokuText{Text: file.Text}), http.StatusOK)
	if got, want := jsonText(back.Puzzles[0]), jsonText(record); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnExerciseNeedsItsTechnique(t *testing.T) {
	const body = `{"technique":"x-wing","seed":"7"}`
	s := New(Options{})
	exercise := callAPI[Exercise](t, s, "sudoku/practice", body, http.StatusOK)
	answers := exercise.Answers
	position := HintRequest{SudokuPosition: SudokuPosition{answers.Puzzle, answers.Grid, answers.Candidates}}
	hint := callAPI[wire.Explanation](t, s, "sudoku/hint", jsonText(position), http.StatusOK)
	if answers.Steps[0].Technique != "x-wing" || hint.Steps[0].Technique != "x-wing" || len(exercise.Nudge.Remove) > 0 {
		t.Errorf("the answer is %s, the simplest step %s, and the nudge %+v", answers.Steps[0].Technique, hint.Steps[0].Technique, exercise.Nudge)
	}
	if again := callAPI[Exercise](t, s, "sudoku/practice", body, http.StatusOK); again.Answers.Grid != answers.Grid {
		t.Error("the same seed gives another position")
	}
}

func TestARareTechniqueHasExercisesToo(t *testing.T) {
	exercise := callAPI[Exercise](t, New(Options{}), "sudoku/practice", `{"technique":"finned-jellyfish","seed":"1"}`, http.StatusOK)
	if step := exercise.Answers.Steps[0]; step.Technique != "finned-jellyfish" || len(step.Remove) == 0 {
		t.Errorf("got %+v", step)
	}
}
