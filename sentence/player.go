package sentence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Player is known by ID, so that two may share a name.
type Player struct {
	ID        int
	FirstName string
	Surname   string // may be empty
}

// NewPlayer makes a player from names as somebody typed them. It tidies their
// spacing and drops control characters, so that they are safe to show. It fails
// with [ErrNoName] or [ErrLongName].
func NewPlayer(id int, firstName, surname string) (Player, error) {
	p := Player{id, tidy(firstName), tidy(surname)}
	if p.FirstName == "" {
		return Player{}, ErrNoName
	}
	if max(utf8.RuneCountInString(p.FirstName), utf8.RuneCountInString(p.Surname)) > MaxNameLength {
		return Player{}, ErrLongName
	}
	return p, nil
}

// Name returns the player's name in full.
func (p Player) Name() string {
	if p.Surname == "" {
		return p.FirstName
	}
	return p.FirstName + " " + p.Surname
}

func tidy(name string) string {
	name = strings.Map(func(r rune) rune {
		// The two joiners are part of Persian and Indic spelling, and of emoji.
		if unicode.IsSpace(r) || r == '\u200c' || r == '\u200d' || !unicode.In(r, unicode.Cc, unicode.Cf) {
			return r
		}
		return -1
	}, name)
	return norm.NFC.String(strings.Trim(strings.Join(strings.Fields(name), " "), " \u200c\u200d"))
}
