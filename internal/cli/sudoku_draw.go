package cli

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/ronda-games/ronda/sudoku"
)

// A highlight makes a cell or a candidate stand out: by its style, and by the
// signs round it, which show without colour too. The zero value is none.
type highlight struct {
	style       lipgloss.Style
	open, close string // one column each, or none
}

// gridHighlights says what stands out in a drawn grid.
type gridHighlights struct {
	cells      map[int]highlight
	candidates map[[2]int]highlight // by cell and digit; only drawCandidates shows them
}

// drawGrid draws a position's digits: givens in bold, and entries in colour.
func (a *app) drawGrid(position sudoku.Position, lit gridHighlights) {
	var cells [81]string
	for cell := range cells {
		cells[cell] = a.enclose(lit.cells[cell], a.drawDigit(position, cell, lit))
	}
	a.drawFrame(cells)
}

// drawCandidates draws a position as forums do, with the candidates of each empty cell.
func (a *app) drawCandidates(position sudoku.Position, lit gridHighlights) {
	var cells [81]string
	for cell := range cells {
		var text strings.Builder
		for digit := range position.Candidates(cell).All() {
			h, ok := lit.candidates[[2]int{cell, digit}]
			if !ok {
				h.style = lit.cells[cell].style
			}
			text.WriteString(a.paint(h.style, h.open+strconv.Itoa(digit)+h.close))
		}
		if text.Len() == 0 {
			text.WriteString(a.drawDigit(position, cell, lit))
		}
		cells[cell] = a.enclose(lit.cells[cell], text.String())
	}
	a.drawFrame(cells)
}

func (a *app) drawDigit(position sudoku.Position, cell int, lit gridHighlights) string {
	text, style := "·", faint
	if given := position.Givens[cell]; given != 0 {
		text, style = strconv.Itoa(int(given)), strong
	} else if entry := position.Entries[cell]; entry != 0 {
		text, style = strconv.Itoa(int(entry)), accent
	}
	if h, ok := lit.cells[cell]; ok {
		style = h.style
	}
	return a.paint(style, text)
}

// enclose puts a highlight's signs round a cell, or else spaces.
func (a *app) enclose(h highlight, text string) string {
	return a.paint(h.style, fmt.Sprintf("%1s", h.open)) + text + a.paint(h.style, fmt.Sprintf("%1s", h.close))
}

// drawFrame sets 81 cells in their boxes, with the rows and columns numbered.
func (a *app) drawFrame(cells [81]string) {
	var widths [9]int
	for cell, text := range cells {
		widths[cell%9] = max(widths[cell%9], lipgloss.Width(text))
	}
	line := func(start, bar string, texts []string) string {
		for column, text := range texts {
			if column%3 == 0 {
				start += bar
			}
			start += text + strings.Repeat(" ", widths[column]-lipgloss.Width(text))
		}
		return strings.TrimRight(start+bar, " ")
	}
	rule := func(left, middle, right string) {
		var boxes []string
		for column := 0; column < 9; column += 3 {
			boxes = append(boxes, strings.Repeat("─", widths[column]+widths[column+1]+widths[column+2]))
		}
		fmt.Fprintln(a.out, " ", a.paint(faint, left+strings.Join(boxes, middle)+right))
	}
	fmt.Fprintln(a.out, a.paint(faint, line("  ", " ", strings.Split(" 1, 2, 3, 4, 5, 6, 7, 8, 9", ","))))
	rule("┌", "┬", "┐")
	for row := range 9 {
		if row == 3 || row == 6 {
			rule("├", "┼", "┤")
		}
		fmt.Fprintln(a.out, line(a.paint(faint, strconv.Itoa(row+1))+" ", a.paint(faint, "│"), cells[row*9:][:9]))
	}
	rule("└", "┴", "┘")
}
