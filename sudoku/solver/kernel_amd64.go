//go:build !purego

package solver

import (
	"golang.org/x/sys/cpu"

	"github.com/ronda-games/ronda/sudoku"
)

// useAVX2 chooses the kernel. Tests change it.
var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

//go:noescape
func sweepAVX2(b *board, busy laneSet) (failed, solved, stuck laneSet)

//go:noescape
func expandAVX2(puzzle *sudoku.Grid, cells *candidates)

//go:noescape
func unloadAVX2(b *board, lane int, solution *sudoku.Grid)

//go:noescape
func saveAVX2(b *board, lane int, cells *candidates) (low, high uint64)

//go:noescape
func bestPairAVX2(t *tables, cells *candidates, low, high uint64, blame *blame) uint64

//go:noescape
func restoreAVX2(b *board, lane int, cells *candidates)
