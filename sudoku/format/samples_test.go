package format

import (
	"os"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/shareddata"
	"github.com/ronda-games/ronda/sudoku"
)

func TestSamplesFromOtherPrograms(t *testing.T) {
	for _, sample := range []struct {
		name     string
		puzzles  int
		firstRow string
		entries  int
		marked   int // cells with pencil marks
	}{
		{"array.json", 1, ".5.3...6.", 0, 0},
		{"easy.opensudoku", 100, "379....14", 0, 0},
		{"exchange-bank.txt", 5, ".83.2..9.", 0, 0},
		{"hodoku-library.txt", 3, "8.9.4..2.", 0, 0},
		{"kaggle-puzzle.csv", 5, ".7.....43", 0, 0},
		{"kaggle-quizzes.csv", 4, "..43..2.9", 0, 0},
		{"old-style-spec.ss", 1, ".6.1.4.5.", 0, 0},
		{"p096_sudoku.txt", 50, "..3.2.6..", 0, 0},
		{"pencilmarks-marked.txt", 1, "6.23.5487", 0, 41},
		{"pencilmarks-sudopedia.txt", 1, ".3.4.....", 0, 53},
		{"qqwing-compact.txt", 2, "...81..4.", 0, 0},
		{"qqwing-one-line.txt", 2, ".6...74.8", 0, 0},
		{"qqwing-readable.txt", 2, "...81..4.", 0, 0},
		{"qqwing.csv", 2, ".6...74.8", 0, 0},
		{"simple-sudoku-three-grids.txt", 1, "8..4.....", 4, 49},
		{"simple-sudoku.ss", 1, ".3....9..", 0, 0},
		{"spreadsheet-semicolon.csv", 1, "..76..8.9", 0, 0},
		{"sudocue-spec.sdk", 1, "2..1.5..3", 0, 0},
		{"sudocue-spec.sdx", 1, "2..1.5..3", 2, 43},
		{"sudocue.sdm", 5, "..4...2..", 0, 0},
		{"swadge.sdk", 1, "..1..3...", 0, 0},
		{"top1465-dots.sdm", 5, "4...3....", 0, 0},
	} {
		text, err := os.ReadFile(shareddata.Path(t, "sudoku-formats/"+sample.name))
		if err != nil {
			t.Fatal(err)
		}
		records, err := ReadAll(strings.NewReader(string(text)))
		if err != nil || len(records) != sample.puzzles {
			t.Errorf("%s: %d puzzles and %v, want %d", sample.name, len(records), err, sample.puzzles)
			continue
		}
		first, marked := records[0].Position, 0
		for _, marks := range first.Marks {
			marked += min(marks.Len(), 1)
		}
		if row := first.Givens.String()[:9]; row != sample.firstRow || first.Entries.Clues() != sample.entries || marked != sample.marked {
			t.Errorf("%s: starts %s with %d entries and %d cells marked, want %+v", sample.name, row, first.Entries.Clues(), marked, sample)
		}
		for _, record := range records {
			if grid := record.Position.Grid(); len(grid.Clashes()) > 0 || grid == (sudoku.Grid{}) {
				t.Errorf("%s, line %d: misread as %v", sample.name, record.Line, grid)
			}
		}
	}
}

func TestHoDoKuLibraryReadsWhole(t *testing.T) {
	lines := shareddata.Lines(t, "sudoku/techniques.txt")
	records, err := ReadAll(strings.NewReader(strings.Join(lines, "\n")))
	if err != nil || len(records) != len(lines) {
		t.Errorf("%d positions and %v, want %d", len(records), err, len(lines))
	}
}
