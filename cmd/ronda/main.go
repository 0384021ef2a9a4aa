// Ronda is games for a table: Clock patience, Sudoku, circular lists, picking
// teams and the sentence game. Run it with no arguments to list them.
package main

import (
	"os"

	"github.com/ronda-games/ronda/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
