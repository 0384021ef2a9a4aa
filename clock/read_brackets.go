package clock

// readBrackets reads a deal whose first bracket has been taken. It gives up on a
// deal where the next one starts, so a missing bracket spoils no other.
func (r *Reader) readBrackets() (Deal, error) {
	d := draft{deck: r.deck}
	inPile, pileLine := false, 0
	for {
		t := r.nextAcrossLines()
		switch t.kind {
		case endOfInput:
			return r.unclosed()
		case opening:
			if r.opensAgain() {
				switch {
				case inPile || d.piles > 0:
					r.unread(t)
					return r.unclosed()
				case r.listLine > 0:
					return r.tooDeep(t)
				}
				r.listLine, r.start = r.start, t.line // it was an array of deals, and this is its first
				continue
			}
			if inPile {
				d.fail(DealError{Fault: Unclosed, Line: pileLine})
				d.endPile(pileLine)
			}
			inPile, pileLine = true, t.line
		case closing:
			if !inPile {
				r.checkEndOfDeal(&d)
				return d.finish(r.start)
			}
			inPile = false
			d.endPile(pileLine)
		default:
			if inPile {
				d.add(t.text, t.line)
				continue
			}
			d.fail(DealError{Fault: Unexpected, Line: t.line, Text: t.text})
			inPile, pileLine = d.piles > 0, t.line // a pile that has lost its bracket
		}
	}
}

func (r *Reader) opensAgain() bool {
	t := r.nextAcrossLines()
	r.unread(t)
	return t.kind == opening
}

func (r *Reader) unclosed() (Deal, error) {
	return Deal{}, r.fault(DealError{Fault: Unclosed, Line: r.start})
}

// tooDeep skips brackets nested deeper than an array of deals, from t on.
func (r *Reader) tooDeep(t token) (Deal, error) {
	for depth := 3; depth > 0; { // the array's bracket, the deal's, and t
		switch r.next().kind {
		case opening:
			depth++
		case closing:
			depth--
		case endOfInput:
			depth = 0
		}
	}
	r.listLine = 0
	return Deal{}, r.fault(DealError{Fault: Unexpected, Line: t.line, Text: "[[[["})
}

// checkEndOfDeal makes whatever trails a deal on its line a fault of that deal,
// so that a line still gets one answer.
func (r *Reader) checkEndOfDeal(d *draft) {
	t := r.next()
	if t.kind == word || t.kind == label || t.kind == closing && r.listLine == 0 {
		d.fail(DealError{Fault: Unexpected, Line: t.line, Text: t.text})
		r.skipLine()
	} else if t.kind != endOfLine {
		r.unread(t)
	}
}

// readPlainLine is the fast path, for a line such as programs write: a right deal
// of numbers below 100, with at most a space after each comma. It takes nothing
// from the input unless that is what comes next, and is already in the buffer.
func (r *Reader) readPlainLine() (Deal, bool) {
	if r.err != nil || len(r.back) > 0 || len(r.rows) > 0 {
		return Deal{}, false
	}
	text, _ := r.in.Peek(r.in.Buffered())
	skip := 0
	if r.afterCR && len(text) > 0 && text[0] == '\n' {
		skip, text = 1, text[1:]
	}
	if len(text) < 2 || text[0] != '[' || text[1] != '[' {
		return Deal{}, false
	}
	cards := make([]packed, r.deck.Cards())
	end := r.deck.parsePlain(text, cards)
	if end == 0 || text[end] != '\n' && text[end] != '\r' {
		return Deal{}, false
	}
	r.start, r.afterCR, r.inDecks = r.line, text[end] == '\r', false
	r.line++
	_, _ = r.in.Discard(skip + end + 1) // cannot fail within the buffer
	return Deal{r.deck, cards}, true
}

// parsePlain fills cards, and returns where in text the byte after the deal is,
// or 0. Whether a rank has one digit or two cannot be predicted, so that is
// settled by arithmetic; a branch there would double the time.
func (d Deck) parsePlain(text []byte, cards []packed) int {
	var counts [100]uint8
	at := 1
	for pile := range d.Ranks {
		if at >= len(text) || text[at] != '[' {
			return 0
		}
		at++
		after := byte(',')
		for depth := range d.Suits {
			if at+4 > len(text) {
				return 0
			}
			next := text[at : at+4]
			tens, units := int(next[0]-'0'), int(next[1]-'0')
			two := (units - 10) >> 8 & 1 // 1 if there is a second digit
			rank := tens + (9*tens+units)&-two
			if depth == d.Suits-1 {
				after = ']'
			}
			if tens > 9 || next[1+two] != after || rank >= d.Ranks || int(counts[rank]) == d.Suits {
				return 0
			}
			counts[rank]++
			cards[pile*d.Suits+depth] = packed(rank)
			at += 2 + two
			if next[2+two] == ' ' {
				at++
			}
		}
		if pile == d.Ranks-1 {
			break
		}
		if at+2 > len(text) || text[at] != ',' {
			return 0
		}
		if at++; text[at] == ' ' {
			at++
		}
	}
	if at+2 > len(text) || text[at] != ']' {
		return 0
	}
	return at + 1
}
