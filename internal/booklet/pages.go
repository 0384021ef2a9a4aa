package booklet

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/ronda-games/ronda/sudoku/logic"
)

const (
	margin       = 50 // clear of a hole punch, and of what no printer reaches
	headerHeight = 50
	footerHeight = 22
)

// A book is a booklet being set, page by page.
type book struct {
	*document
	Options
	puzzles       []Puzzle
	width, height float64
	small         float64 // the size of the small print
}

// An arrangement is how the grids of a section stand on its pages.
type arrangement struct {
	columns, rows int
	caption, gap  float64
}

func (a arrangement) perPage() int { return a.columns * a.rows }

func (b *book) puzzleArrangement() arrangement {
	a := map[int]arrangement{1: {1, 1, 18, 0}, 2: {1, 2, 14, 24}, 4: {2, 2, 12, 26}, 6: {2, 3, 11, 18}}[b.PerPage]
	if b.LargePrint {
		a.caption *= 1.3
	}
	return a
}

func (b *book) answerArrangement() arrangement {
	if b.LargePrint {
		return arrangement{2, 2, 16, 26}
	}
	return arrangement{3, 4, 9.5, 13}
}

func (b *book) set(ctx context.Context) error {
	if b.Cover {
		b.setCover()
	}
	puzzles, answers := b.puzzleArrangement(), b.answerArrangement()
	puzzlePages := (len(b.puzzles) + puzzles.perPage() - 1) / puzzles.perPage()
	for page := 0; page < puzzlePages && ctx.Err() == nil; page++ {
		first := page * puzzles.perPage()
		last := min(first+puzzles.perPage(), len(b.puzzles)) - 1
		b.newPage()
		var subtitle, note string
		if page == 0 {
			b.bookmark(b.Lang.Say("booklet.puzzles"))
			subtitle = b.Lang.Say("booklet.rules")
		}
		if !b.NoAnswers {
			from, to := puzzlePages+1+first/answers.perPage(), puzzlePages+1+last/answers.perPage()
			note = b.Lang.Say("booklet.answers-on", "Count", last-first+1, "Page", from)
			if to > from {
				note = b.Lang.Say("booklet.answers-on-two", "Page", from, "Next", to)
			}
		}
		b.setFurniture(page+1, "", subtitle, note)
		b.setGrids(puzzles, first, false)
	}
	for first := 0; first < len(b.puzzles) && !b.NoAnswers && ctx.Err() == nil; first += answers.perPage() {
		b.newPage()
		section := b.Lang.Say("booklet.answers")
		if first == 0 {
			b.bookmark(section)
		}
		b.setFurniture(puzzlePages+1+first/answers.perPage(), section, "", "")
		b.setGrids(answers, first, true)
	}
	return ctx.Err()
}

// setFurniture sets a page's header and footer.
func (b *book) setFurniture(page int, section, subtitle, note string) {
	room := b.width - 2*margin
	sectionStyle := textStyle{size: 1.4 * b.small, anchor: right, ink: b.softInk()}
	b.text(b.width-margin, margin+8, section, sectionStyle)
	titleRoom := room
	if section != "" {
		titleRoom -= b.measure(section, sectionStyle) + 16
	}
	b.text(margin, margin+8, b.Title, b.fit(b.Title, textStyle{size: 19, weight: bold}, titleRoom))
	b.line(margin, margin+17, b.width-margin, margin+17, 0.6, black)
	small := textStyle{size: b.small, ink: b.softInk()}
	b.text(margin, margin+20+1.2*b.small, subtitle, b.fit(subtitle, small, room))

	baseline := b.height - margin + 8
	b.text(b.width/2, baseline, strconv.Itoa(page), textStyle{size: 1.1 * b.small, weight: medium, anchor: centre})
	small.anchor = right
	b.text(b.width-margin, baseline, note, b.fit(note, small, room/2-30))
}

// fit makes a style small enough for the text to fit a width.
func (b *book) fit(text string, style textStyle, width float64) textStyle {
	if natural := b.measure(text, style); natural > width {
		style.size *= width / natural
	}
	return style
}

// setGrids fills a page with puzzles or their answers, as large as they fit.
func (b *book) setGrids(a arrangement, first int, answers bool) {
	top := float64(margin + headerHeight)
	if answers {
		top -= 18 // there is no subtitle to leave room for
	}
	width, height := b.width-2*margin, b.height-margin-footerHeight-top
	columns, rows, caption := float64(a.columns), float64(a.rows), captionHeight(a.caption)
	side := min((width-a.gap*(columns-1))/columns, (height-a.gap*(rows-1))/rows-caption)
	// What is left over goes between the grids, up to a point, and then round them.
	spread := func(room, each, count, most float64) (start, step float64) {
		gap := min((room-each*count)/max(count-1, 1), most)
		return (room - each*count - gap*(count-1)) / 2, each + gap
	}
	x, across := spread(width, side, columns, 3.5*a.gap)
	y, down := spread(height, side+caption, rows, 2.2*a.gap)
	size := b.captionSize(a.caption, side, !answers && !b.NoLevels)
	for i, puzzle := range b.puzzles[first:min(first+a.perPage(), len(b.puzzles))] {
		// A block that sits a little above the middle looks centred.
		at := square{margin + x + across*float64(i%a.columns), top + 0.7*y + caption + down*float64(i/a.columns), side}
		level := puzzle.Level
		if answers {
			level = ""
		}
		drawCaption(b, at, size, b.Lang.Say("booklet.number", "Number", b.First+first+i), level, b.Options)
		drawGrid(b, at, puzzle, answers, b.LargePrint)
	}
}

// captionSize makes the captions smaller if the highest number would run into the widest level.
func (b *book) captionSize(size, side float64, levels bool) float64 {
	name := b.Lang.Say("booklet.number", "Number", b.First+len(b.puzzles)-1)
	level := 0.0
	for _, each := range logic.Levels() {
		level = max(level, b.measure(capitalise(b.Lang.Level(each)), textStyle{size: size}))
	}
	width := b.measure(name, textStyle{size: size, weight: bold})
	if levels {
		width += level + dotsWidth*size
	}
	return size * min(side/width, 1)
}

// setCover sets the title above the first puzzle's pattern of clues.
func (b *book) setCover() {
	b.newPage()
	room := b.width - 3*margin
	style := textStyle{size: 46, weight: bold, anchor: centre}
	lines := b.wrap(b.Title, style, room)
	for len(lines) > 3 {
		style.size *= 0.9
		lines = b.wrap(b.Title, style, room)
	}
	// The narrowest measure that takes no more lines evens them out.
	for narrower := room - 10; narrower > room/2 && len(b.wrap(b.Title, style, narrower)) == len(lines); narrower -= 10 {
		lines = b.wrap(b.Title, style, narrower)
	}
	y := 0.27 * b.height
	for i, line := range slices.Backward(lines) {
		b.text(b.width/2, y-1.18*style.size*float64(len(lines)-1-i), line, b.fit(line, style, room))
	}
	b.text(b.width/2, y+40, b.contents(), textStyle{size: 17, anchor: centre, ink: b.softInk()})

	const side = 333
	at := square{(b.width - side) / 2, y + 100, side}
	emblem := Puzzle{Givens: b.puzzles[0].Givens}
	drawGrid(b, at, emblem, true, false)
	if !b.NoAnswers {
		b.text(b.width/2, at.y+side+62, b.Lang.Say("booklet.with-answers"), textStyle{size: 14, anchor: centre, ink: b.softInk()})
	}
}

// contents says "60 puzzles · Easy to hard".
func (b *book) contents() string {
	text := b.Lang.Say("booklet.count", "Count", len(b.puzzles))
	levels := slices.DeleteFunc(logic.Levels(), func(level logic.Level) bool {
		return b.NoLevels || !slices.ContainsFunc(b.puzzles, func(p Puzzle) bool { return p.Level == level })
	})
	switch len(levels) {
	case 0:
		return text
	case 1:
		return text + " · " + b.Lang.Say("booklet.one-level", "Level", b.Lang.Level(levels[0]))
	}
	return text + " · " + b.Lang.Say("booklet.levels", "From", b.Lang.Level(levels[0]), "To", b.Lang.Level(levels[len(levels)-1]))
}

func (b *book) wrap(text string, style textStyle, width float64) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && b.measure(lines[last]+" "+word, style) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
