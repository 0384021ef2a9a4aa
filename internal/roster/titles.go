package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ronda-games/ronda/internal/sheet"
)

// dropTitles drops the titles above a list that has no header. It leaves one row at least.
func (r *reader) dropTitles() {
	drop := func(count int) {
		for _, row := range r.rows[:count] {
			r.note(LeftOut, row)
		}
		r.rows = r.rows[count:]
	}
	drop(linesBeforeMarkers(r.rows))
	drop(gradebookHead(r.rows))
	// A row as wide as the last may be a person and their marks, so only its first cell counts.
	last := r.rows[len(r.rows)-1]
	isHeading := func(row sheet.Row) bool {
		text := joinWords(row.Cells...)
		if len(row.Cells) == len(last.Cells) {
			text = row.Cells[0]
		}
		return !isMarked(row) && (titleLike(text) || (isSingle(row) && (isSureTitle(text) || namesClass(text))))
	}
	// A list of "Group 1", "Group 2" and so on has no title.
	if !isHeading(last) || !most(r.rows, isHeading) {
		for len(r.rows) > 1 && isHeading(r.rows[0]) {
			drop(1)
		}
	}

	top, rest := r.rows[0], r.rows[1:]
	if len(rest) == 0 || !isSingle(top) || isMarked(top) {
		return
	}
	text := top.Cells[0]
	spaced := len(rest) > 1 && rest[0].Line > top.Line+1 && rest[1].Line == rest[0].Line+1
	narrow := !slices.ContainsFunc(rest, isSingle)
	lonelyDigit := hasDigit(text) && len(rest) > 1 && !slices.ContainsFunc(rest, func(row sheet.Row) bool { return hasDigit(row.Cells[0]) })
	hinted := hasDigit(text) || slices.ContainsFunc(strings.Fields(fold(text)), func(word string) bool { return among(titleWords, word) })
	// As "3º B" or "4A" is.
	className := startsWithDigit(top) && !slices.ContainsFunc(rest, startsWithDigit) && (len(text) <= 5 || strings.ContainsAny(text, "º°/"))
	switch {
	case className && len(rest) > 1, spaced && narrow, (spaced || narrow) && hinted, len(rest) == 1 && len(rest[0].Cells) > 2:
		drop(1)
	case spaced, narrow, lonelyDigit:
		r.note(MaybeTitle, top)
	}
}

// linesBeforeMarkers counts the few lines that introduce a numbered or bulleted
// list. If its numbering counts them, they are people.
func linesBeforeMarkers(rows []sheet.Row) int {
	first := slices.IndexFunc(rows, isMarked)
	if first < 1 || first > 3 || first == len(rows)-1 || !isMarked(rows[first+1]) ||
		strings.HasPrefix(rows[first].Cells[0], strconv.Itoa(first+1)) {
		return 0
	}
	return first
}

// gradebookHead counts the rows of dates, tasks and points that end in one such
// as "Class average", in a gradebook that gives its names no title.
func gradebookHead(rows []sheet.Row) int {
	for i, row := range rows[:min(len(rows)-1, 8)] {
		if len(row.Cells) < 3 || row.Cells[1] != "" {
			break
		}
		if among(notPeople, fold(row.Cells[0])) {
			return i + 1
		}
	}
	return 0
}

// namesClass reports text such as "Lengua 2º B".
func namesClass(text string) bool {
	words := strings.Fields(fold(excerpt(text)))
	return len(words) > 1 && slices.ContainsFunc(words, isClassName)
}

func isSingle(row sheet.Row) bool { return len(row.Cells) == 1 }

func isMarked(row sheet.Row) bool {
	rest, weak := cutMarker(row.Cells[0])
	return rest != row.Cells[0] && !weak
}

func startsWithDigit(row sheet.Row) bool {
	return hasDigit(row.Cells[0][:min(1, len(row.Cells[0]))])
}
