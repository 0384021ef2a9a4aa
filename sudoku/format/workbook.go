package format

import "strings"

// nextSheetRow feeds a workbook's next row as a line of a TSV file. A workbook
// does not store empty cells, so a margin of them is put back round the values.
func (p *parser) nextSheetRow() {
	const width = leastLine - 1 // so that no row is mistaken for a list of 81 cells
	table := &p.book[0]
	if len(table.Rows) == 0 {
		p.book = p.book[1:]
		p.endGrids()
		p.sheetLine = 0
		return
	}
	next := table.Rows[0]
	table.Rows = table.Rows[1:]
	margin := func(from, to int) {
		for line := from; line < to; line++ {
			p.addRow(row{line: line, table: true})
		}
	}
	margin(max(p.sheetLine+1, next.Line-edge), next.Line)
	fields := make([]string, max(len(next.Cells), width))
	for i, cell := range next.Cells {
		fields[i] = strings.Join(strings.Fields(cell), " ")
	}
	p.feed(next.Line, strings.Join(fields, "\t"))
	for i := range p.queue {
		p.queue[i].text = strings.Trim(p.queue[i].text, "\t")
	}
	p.sheetLine = next.Line + 1 + edge
	if len(table.Rows) > 0 {
		p.sheetLine = min(p.sheetLine, table.Rows[0].Line)
	}
	margin(next.Line+1, p.sheetLine)
	p.sheetLine--
}
