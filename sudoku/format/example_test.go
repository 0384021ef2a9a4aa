package format_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/ronda-games/ronda/sudoku"
	"github.com/ronda-games/ronda/sudoku/format"
)

const puzzle = "......9.63.2.6....8..7.3..5..39.6...6...5......48.1...7..4.8..25.8.9..........7.1"

func ExampleReader() {
	reader := format.NewReader(strings.NewReader(puzzle + " # Monday\n12345\n" + puzzle + ",Tuesday\n"))
	for {
		record, err := reader.Read()
		if bad, ok := errors.AsType[*format.Error](err); ok {
			fmt.Println(bad)
			continue
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(record.Line, record.Label, record.Position.Givens.Clues())
	}
	// Output:
	// 1 Monday 26
	// format: line 2: 5 cells, want 81
	// 3 Tuesday 26
}

func ExampleParse() {
	position, err := format.Parse("https://example.org/play?s=" + puzzle)
	fmt.Println(position.Givens.Rows()[1], err)
	// Output: [3 0 2 0 6 0 0 0 0] <nil>
}

func ExampleWriter() {
	position, _ := format.Parse(puzzle)
	position.Entries[0] = 1
	writer := format.NewWriter(os.Stdout, format.SDM)
	if err := errors.Join(writer.Write(&format.Record{Position: position}), writer.Close()); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("lost: %+v\n", writer.Lost())
	// Output:
	// 000000906302060000800703005003906000600050000004801000700408002508090000000000701
	// lost: {Entries:1 Marks:0 Labels:0}
}

func ExampleMinlex() {
	grid, _ := sudoku.Parse(puzzle)
	var upsideDown sudoku.Grid
	for cell, digit := range grid {
		upsideDown[80-cell] = digit
	}
	fmt.Println(format.Minlex(grid) == format.Minlex(upsideDown))
	// Output: true
}
