package format

import (
	"encoding/json"
	"strings"
)

// People paste lists from Python, JavaScript, NumPy and C as well as JSON, so
// this scanner takes any brackets, either quote, comments and bare words, and
// does not insist on commas.

const (
	maxDepth  = 64
	maxValues = 400_000 // held at once; the items of an outermost list are not held
)

// A value is a list, an object, or a string or bare word.
type value struct {
	closer byte // the bracket that ends it, or 0
	keyed  bool // its items have keys
	line   int
	key    string
	text   string
	items  []value
}

// A scanner is a value under way.
type scanner struct {
	source   string // the line on which it started
	start    int
	line     int
	rest     string  // what is left of the line
	open     []value // the brackets not yet closed, with the key of their next item in text
	values   int
	excess   int  // once past a limit, the brackets still open
	streamed bool // items of the outermost list have been read and dropped
	complete bool // the last token ended a value
}

// startList begins a value if the line opens one, perhaps after "puzzle =".
func (p *parser) startList(line int, source, text string) bool {
	at := strings.IndexAny(text[:min(len(text), leastLine)], "[{")
	// The brackets of "int grid[9][9] = {" are not the value's.
	if name, rest, ok := strings.Cut(text[:min(len(text), leastLine)], "="); ok && at > 0 && at < len(name) {
		if at = strings.IndexAny(rest, "[{"); at >= 0 {
			at += len(name) + 1
		}
	}
	if tuple := strings.Index(text[:min(len(text), leastLine)], "(("); at < 0 && tuple >= 0 {
		at = tuple
	} else if at < 0 && (text == "(" || strings.HasSuffix(text, "= (") && len(text) < leastLine) {
		at = len(text) - 1
	}
	if at < 0 {
		return false
	}
	if before := strings.TrimRight(text[:at], " []"); before != "" && !strings.ContainsAny(before[len(before)-1:], "=(") && !strings.Contains(before, "= new ") {
		return false
	}
	inside := strings.TrimLeft(text[at+1:], " \t")
	if closed := strings.IndexByte(inside, ']'); closed >= 0 && closed < 8 && !strings.ContainsAny(inside[:closed], "[,") && len(inside) > closed+2 {
		return false // "[12] …" numbers a line
	}
	if inside != "" && !strings.ContainsAny(inside[:1], `[]{}("'0123456789-#/`) && !hasAnyPrefix(inside, "null", "None") &&
		(text[at] != '{' || !strings.Contains(inside, ":")) {
		return false
	}
	p.list = &scanner{source: source, start: line, line: line, rest: text[at:]}
	return true
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// continueList gives a line to the value under way, unless it is plainly the
// next record after one that broke off.
func (p *parser) continueList(line int, text string) bool {
	s := p.list
	if (hasAnyPrefix(text, "[[", `{"`) || isAttempt(text)) && !s.couldTakeRecord() {
		p.abandonList()
		return false
	}
	s.line, s.rest = line, text
	return true
}

// couldTakeRecord reports whether a whole puzzle could come next in the value under way.
func (s *scanner) couldTakeRecord() bool {
	if len(s.open) == 0 {
		return true
	}
	inner := s.open[len(s.open)-1]
	if inner.keyed {
		return inner.text != ""
	}
	amongCells := len(inner.items) > 0 && inner.items[0].closer == 0 && len(inner.items[0].text) <= 1
	return !amongCells && (!s.complete || s.line > s.start)
}

func (p *parser) abandonList() {
	if s := p.list; s != nil {
		if p.list = nil; s.excess == 0 {
			p.badList(s, &Error{Fault: BadJSON, Line: s.start})
		}
	}
}

func (p *parser) badList(s *scanner, err *Error) {
	p.endGrids()
	p.emit(s.shape(), result{line: err.Line, text: s.source[:min(len(s.source), maxText)], err: err})
}

func (s *scanner) shape() shape {
	if s.line == s.start {
		return oneLine
	}
	return manyLines
}

// scan takes tokens until the line or the value ends, or there is a record to hand on.
func (p *parser) scan() {
	for s := p.list; p.list == s && s.rest != "" && !p.hasRecord(); {
		c := s.rest[0]
		switch {
		case c == '#' || strings.HasPrefix(s.rest, "//"):
			s.rest = ""
		case c == ' ' || c == '\t':
			s.rest = s.rest[1:]
		case c == ',' || c == ':' || c == ';':
			s.rest, s.complete = s.rest[1:], false
			if c == ':' {
				s.makeKey()
			}
		case c == '[' || c == '{' || c == '(':
			s.rest, s.complete = s.rest[1:], false
			p.openBracket(c)
		case len(s.open)+s.excess == 0:
			p.afterList()
		case c == ']' || c == '}' || c == ')':
			s.rest = s.rest[1:]
			p.closeBracket(c)
		default:
			text, ok := s.word()
			if !ok && s.line == s.start {
				p.abandonList()
			} else if s.excess == 0 {
				p.add(value{line: s.line, text: text})
			}
		}
	}
	if s := p.list; s != nil && s.rest == "" && len(s.open)+s.excess == 0 {
		p.list = nil
	}
}

// afterList takes what follows the last bracket on its line.
func (p *parser) afterList() {
	s := p.list
	p.list = nil
	if rest := strings.Trim(s.rest, " ),;"); len(rest) > maxText {
		p.refuse(&Error{Fault: TooLong, Line: s.line, Count: maxText})
	} else if rest != "" && !strings.HasPrefix(rest, "dtype=") {
		p.content(s.line, rest, rest)
	}
}

func (p *parser) openBracket(c byte) {
	s := p.list
	switch {
	case s.excess > 0:
		s.excess++
	case len(s.open) == maxDepth:
		p.exceed(TooDeep, maxDepth)
		s.excess++
	default:
		if len(s.open) == 0 {
			s.values, s.streamed = 0, false
		}
		s.open = append(s.open, value{closer: "]})"[strings.IndexByte("[{(", c)], line: s.line})
	}
}

// exceed reports a limit, and has the rest of the value thrown away.
func (p *parser) exceed(fault Fault, limit int) {
	s := p.list
	s.excess, s.open = len(s.open), nil
	p.badList(s, &Error{Fault: fault, Line: s.line, Count: limit})
}

func (p *parser) closeBracket(c byte) {
	s := p.list
	if s.excess > 0 {
		s.excess--
		return
	}
	closed := s.open[len(s.open)-1]
	if closed.closer != c {
		p.abandonList()
		return
	}
	s.open, closed.text = s.open[:len(s.open)-1], ""
	if len(s.open) > 0 {
		p.add(closed)
	} else if !s.streamed {
		p.readValue(closed)
	}
}

func (p *parser) add(item value) {
	s := p.list
	parent := &s.open[len(s.open)-1]
	item.key, parent.text, s.complete = parent.text, "", true
	if len(s.open) == 1 && parent.closer == ']' && len(parent.items) == 0 && (s.streamed || !item.isPartOfGrid()) {
		s.values, s.streamed = 0, true
		p.readValue(item)
		return
	}
	parent.items = append(parent.items, item)
	if s.values++; s.values > maxValues {
		p.exceed(TooManyValues, maxValues)
	}
}

// makeKey turns the word before a colon into the key of the next item.
func (s *scanner) makeKey() {
	if len(s.open) == 0 {
		return
	}
	parent := &s.open[len(s.open)-1]
	if last := len(parent.items) - 1; last >= 0 && parent.closer == '}' {
		parent.keyed, parent.text, parent.items = true, strings.ToLower(parent.items[last].text), parent.items[:last]
	}
}

// word takes a string or a bare word. It fails on a string that the line ends in.
func (s *scanner) word() (text string, ok bool) {
	quote := s.rest[0]
	if quote != '"' && quote != '\'' {
		end := strings.IndexAny(s.rest, " \t,:;[]{}()")
		if end < 0 {
			end = len(s.rest)
		}
		text, s.rest = s.rest[:end], s.rest[end:]
		if text == "null" || text == "None" {
			text = ""
		}
		return text, true
	}
	for i := 1; i < len(s.rest); i++ {
		switch s.rest[i] {
		case '\\':
			i++
		case quote:
			text, s.rest = s.rest[1:i], s.rest[i+1:]
			if strings.Contains(text, `\`) {
				_ = json.Unmarshal([]byte(`"`+text+`"`), &text) // an escape that JSON lacks stays as written
			}
			return text, true
		}
	}
	text, s.rest = s.rest, ""
	return text, false
}
