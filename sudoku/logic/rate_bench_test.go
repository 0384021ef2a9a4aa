package logic_test

import (
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/shareddata"
	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/logic"
)

func BenchmarkRate(b *testing.B) {
	for _, bench := range []struct {
		name, file string
		max        logic.Rating
	}{
		{"easy36", "easy36.txt", 0},
		{"minimal", "minimal.txt", 0},
		{"minimal-max-1.5", "minimal.txt", 15},
		{"minimal-max-2.8", "minimal.txt", 28},
		{"minimal-max-6.4", "minimal.txt", 64},
		{"top1465", "top1465.txt", 0},
		{"hardest", "rated-hardest.txt", 0},
	} {
		b.Run(bench.name, func(b *testing.B) {
			var puzzles []sudoku.Grid
			for _, line := range shareddata.Lines(b, "sudoku/"+bench.file) {
				puzzle, err := sudoku.Parse(strings.Fields(line)[0])
				if err != nil {
					b.Fatal(err)
				}
				puzzles = append(puzzles, puzzle)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := logic.Rate(b.Context(), puzzles[i%len(puzzles)], logic.RateOptions{Max: bench.max, Unique: true}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
