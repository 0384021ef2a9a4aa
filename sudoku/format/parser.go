package format

import (
	"errors"
	"strings"

	"github.com/ronda-games/ronda/internal/sheet"
	"github.com/ronda-games/ronda/sudoku"
)

// A result is a record, or what is known of a bad one.
type result struct {
	Record
	err *Error
}

// A parser is fed lines, and queues the records that they complete.
type parser struct {
	skipped func(line int, text string)
	queue   []result
}

func (p *parser) betweenLines() bool { return len(p.queue) == 0 }

func (p *parser) hasRecord() bool { return len(p.queue) > 0 }

func (p *parser) take() (result, bool) {
	if len(p.queue) == 0 {
		return result{}, false
	}
	next := p.queue[0]
	p.queue = p.queue[1:]
	return next, true
}

func (p *parser) feed(line int, text string) {
	fields := strings.Fields(text)
	if len(fields) == 0 || fields[0][0] == '#' {
		return
	}
	next := result{Record: Record{Line: line, Text: []byte(text)}}
	var err error
	next.Position.Givens, err = sudoku.Parse(fields[0])
	if length, ok := errors.AsType[*sudoku.LengthError](err); ok {
		next.err = &Error{Fault: LineLength, Line: line, Count: length.Cells}
	} else if cell, ok := errors.AsType[*sudoku.CellError](err); ok {
		next.err = &Error{Fault: BadCell, Line: line, Row: cell.Cell / 9, Column: cell.Cell % 9, Text: excerpt(cell.Text)}
	}
	p.queue = append(p.queue, next)
}

func (p *parser) feedSheet(table sheet.Table) {
	for _, row := range table.Rows {
		p.feed(row.Line, strings.Join(row.Cells, "\t"))
	}
}

func (p *parser) refuse(err *Error) {
	p.queue = append(p.queue, result{Record: Record{Line: err.Line}, err: err})
}

func (p *parser) end() {}
