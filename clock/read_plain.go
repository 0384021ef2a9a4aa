package clock

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"
	"sync"
)

// plainRanks is how many ranks the fast path knows: those of one or two digits.
const plainRanks = 100

// readPlainLine is the fast path, for a line such as programs write: a right deal
// of numbers, with a space after every comma or none. It takes nothing from the
// input unless that is what comes next, and is already in the buffer.
func (r *Reader) readPlainLine() (Deal, bool) {
	if r.err != nil || len(r.back) > 0 || len(r.rows) > 0 || r.deck.Ranks > plainRanks {
		return Deal{}, false
	}
	text, _ := r.in.Peek(r.in.Buffered())
	start := 0
	if r.afterCR && len(text) > 0 && text[0] == '\n' {
		start++
	}
	if !bytes.HasPrefix(text[start:], []byte("[[")) {
		return Deal{}, false
	}
	if r.patterns[0] == nil {
		r.patterns = [2][]joint{r.deck.pattern(","), r.deck.pattern(", ")}
	}
	cards := make([]packed, r.deck.Cards())
	end := r.deck.parsePlain(text, start+2, r.patterns[0], cards)
	if end == 0 {
		r.patterns[0], r.patterns[1] = r.patterns[1], r.patterns[0] // the next line will be like this one
		end = r.deck.parsePlain(text, start+2, r.patterns[0], cards)
	}
	if end == 0 || text[end] != '\n' && text[end] != '\r' {
		return Deal{}, false
	}
	r.start, r.afterCR, r.inDecks = r.line, text[end] == '\r', false
	r.line++
	_, _ = r.in.Discard(end + 1) // cannot fail within the buffer
	return Deal{r.deck, cards}, true
}

// A joint is the punctuation after a card, such as "," or "],[", as the low bytes
// of a little-endian word.
type joint struct {
	text, mask uint32
	size       int
	ranks      *rankTable // for the card before it
}

// pattern returns the joint after each card of a deal.
func (d Deck) pattern(comma string) []joint {
	newJoint := func(text string) joint {
		var word [4]byte
		copy(word[:], text)
		return joint{binary.LittleEndian.Uint32(word[:]), uint32(uint64(1)<<(8*len(text)) - 1), len(text), rankTables()[text[0]]}
	}
	pile := append(slices.Repeat([]joint{newJoint(comma)}, d.Suits-1), newJoint("]"+comma+"["))
	joints := slices.Repeat(pile, d.Ranks)
	joints[len(joints)-1] = newJoint("]]")
	return joints
}

// A rankTable maps the first two bytes of a card to its rank plus one, or to 0.
type rankTable [1 << 16]uint8

func newRankTable(after string) *rankTable {
	table := new(rankTable)
	for rank := range plainRanks {
		table[binary.LittleEndian.Uint16([]byte(strconv.Itoa(rank)+after))] = uint8(rank + 1)
	}
	return table
}

// rankTables has a table for each byte that a joint can start with.
var rankTables = sync.OnceValue(func() map[byte]*rankTable {
	return map[byte]*rankTable{',': newRankTable(","), ']': newRankTable("]")}
})

// parsePlain fills cards from text[at:], and returns where the byte after the deal
// is, or 0. Whether a rank has one digit or two cannot be predicted, so no branch
// depends on it.
func (d Deck) parsePlain(text []byte, at int, pattern []joint, cards []packed) int {
	var counts [128]uint16
	cards = cards[:len(pattern)]
	for i := range pattern {
		if at > len(text)-8 {
			return 0
		}
		word, joint := binary.LittleEndian.Uint64(text[at:at+8:at+8]), &pattern[i]
		second := 0
		if byte(word>>8) != byte(joint.text) {
			second = 1
		}
		if uint32(word>>8>>(8*second&8))&joint.mask != joint.text {
			return 0
		}
		rank := (joint.ranks[uint16(word)] - 1) % 128
		counts[rank]++
		cards[i] = packed(rank)
		at += 1 + second + joint.size
	}
	for _, count := range counts[:d.Ranks] {
		if int(count) != d.Suits {
			return 0
		}
	}
	return at
}
