package logic

import (
	"testing"

	"github.com/ronda-games/ronda/internal/shareddata"
	"github.com/ronda-games/ronda/sudoku"
)

// BenchmarkExplain explains a puzzle an operation, striding through each file.
func BenchmarkExplain(b *testing.B) {
	for _, name := range []string{"minimal", "top1465", "rated-hardest"} {
		b.Run(name, func(b *testing.B) {
			lines := shareddata.Lines(b, "sudoku/"+name+".txt")
			for i := 0; b.Loop(); i += 67 {
				puzzle, err := sudoku.Parse(lines[i%len(lines)][:81])
				if err != nil {
					b.Fatal(err)
				}
				if _, err := Explain(b.Context(), sudoku.Position{Givens: puzzle}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
