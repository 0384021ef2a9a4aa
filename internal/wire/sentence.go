package wire

import (
	"fmt"
	"strings"

	"github.com/ronda-games/ronda/internal/room"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/sentence"
)

// SentenceEvent is one thing that happened in a sentence game. A game ends with
// a winner event for each winner, or with one stopped event.
type SentenceEvent struct {
	Event sentence.Kind `json:"event"`
	// Player is the full name. A game is stopped on this player's turn.
	Player string `json:"player"`
	// Number tells namesakes apart: it is the roster number, or a room's player ID.
	Number int             `json:"number"`
	Round  int             `json:"round"`
	Reason sentence.Reason `json:"reason,omitempty"`
	// At is the place, from 1, of the word that was added or was at fault.
	At int `json:"at,omitempty"`
	// Word is what the player said at that place.
	Word string `json:"word,omitempty"`
	// Expected is what the sentence has at that place.
	Expected string `json:"expected,omitempty"`
	// Sentence is the right sentence, with one space between words.
	Sentence string `json:"sentence"`
	// Players are those still in when a game is stopped, and Numbers are theirs.
	Players []string `json:"players,omitempty"`
	Numbers []int    `json:"numbers,omitempty"`
}

// NewSentenceEvent converts an event. remaining are the players still in after it.
func NewSentenceEvent(e sentence.Event, remaining []sentence.Player) SentenceEvent {
	out := SentenceEvent{
		Event: e.Kind, Player: e.Player.Name(), Number: e.Player.ID, Round: e.Round, Reason: e.Reason,
		At: e.At, Word: e.Said, Expected: e.Due, Sentence: strings.Join(e.Sentence, " "),
	}
	if e.Kind == sentence.Stopped {
		out.Players = Map(remaining, sentence.Player.Name)
		out.Numbers = Map(remaining, func(p sentence.Player) int { return p.ID })
	}
	return out
}

// SentenceLabels returns what to call each player, by ID: the full name, with
// the ID after it for a namesake.
func SentenceLabels(players []sentence.Player) map[int]string {
	bearers := make(map[string]int, len(players))
	for _, p := range players {
		bearers[p.Name()]++
	}
	labels := make(map[int]string, len(players))
	for _, p := range players {
		if labels[p.ID] = p.Name(); bearers[p.Name()] > 1 {
			labels[p.ID] = fmt.Sprintf("%s (#%d)", p.Name(), p.ID)
		}
	}
	return labels
}

// SentenceBoard is what everybody may know of a game. It holds no word of the
// sentence until the game is over.
type SentenceBoard struct {
	Seats []SentenceSeat `json:"seats"`
	// Turn is the number of the player who is to speak.
	Turn  int `json:"turn"`
	Round int `json:"round"`
	// Length is how many words there are to repeat.
	Length int `json:"length"`
	// Out tells who went out, in order, and at which word.
	Out  []SentenceEvent `json:"out"`
	Over bool            `json:"over"`
	// Winners are the numbers of those who won.
	Winners []int `json:"winners"`
	// Stopped says why the game ended with no winner.
	Stopped  sentence.Reason `json:"stopped,omitempty"`
	Sentence string          `json:"sentence,omitempty"`
}

// SentenceSeat is a player's place in the circle.
type SentenceSeat struct {
	Number int `json:"number"`
	// Name is the full name, with the number after it for a namesake.
	Name      string `json:"name"`
	FirstName string `json:"first_name"`
}

func newSentenceBoard(b *room.Board) SentenceBoard {
	labels := SentenceLabels(b.Players)
	out := SentenceBoard{
		Seats: Map(b.Players, func(p sentence.Player) SentenceSeat { return SentenceSeat{p.ID, labels[p.ID], p.FirstName} }),
		Out:   Map(b.Out, func(e sentence.Event) SentenceEvent { return NewSentenceEvent(e, nil) }),
		Turn:  b.Turn.ID, Round: b.Round, Length: b.Length, Over: b.Ending != nil, Winners: []int{},
	}
	for _, e := range b.Ending {
		if e.Kind == sentence.Winner {
			out.Winners = append(out.Winners, e.Player.ID)
		}
	}
	if out.Over {
		out.Stopped, out.Sentence = b.Ending[0].Reason, strings.Join(b.Ending[0].Sentence, " ")
	}
	return out
}

// SentenceRules choose among the ways to play.
type SentenceRules struct {
	// Restart has the next player begin a new sentence after a slip.
	Restart bool `json:"restart,omitempty"`
	// SuddenDeath ends the game at the first slip; all the others win.
	SuddenDeath bool `json:"sudden_death,omitempty"`
	// Strict makes accents count.
	Strict bool `json:"strict,omitempty"`
	// MaxRounds stops the game after so many rounds; 0 sets no limit.
	MaxRounds int `json:"max_rounds,omitempty"`
}

// SentenceName is a player's name as it was typed.
type SentenceName struct {
	FirstName string `json:"first_name"`
	Surname   string `json:"surname,omitempty"`
}

// SentenceStart asks for a game on one device.
type SentenceStart struct {
	// Players are numbered from 1, and the first begins.
	Players []SentenceName `json:"players"`
	SentenceRules
}

// SentenceMove is what a player does with a turn.
type SentenceMove string

// The moves.
const (
	SentenceSay  SentenceMove = "say"
	SentencePass SentenceMove = "pass"
	SentenceStop SentenceMove = "stop"
)

// SentenceTurn is the next move of a game on one device.
type SentenceTurn struct {
	// Snapshot is the one that came with the last answer.
	Snapshot string `json:"snapshot"`
	// Move is say, if it is left out.
	Move SentenceMove `json:"move,omitempty"`
	Text string       `json:"text,omitempty"`
}

// SentenceGame is a game on one device. The server keeps nothing of it.
type SentenceGame struct {
	// Snapshot is the whole game, to be sent back with the next turn.
	Snapshot string        `json:"snapshot"`
	Board    SentenceBoard `json:"board"`
	// Last is the turn just played. The board tells whether it ended the game.
	Last *SentenceEvent `json:"last,omitempty"`
}

// Start begins the game.
func (s SentenceStart) Start() (SentenceGame, error) {
	players := make([]sentence.Player, len(s.Players))
	for i, name := range s.Players {
		players[i] = sentence.Player{ID: i + 1, FirstName: name.FirstName, Surname: name.Surname}
	}
	game, err := sentence.New(players, sentence.Options(s.SentenceRules))
	if err != nil {
		return SentenceGame{}, err
	}
	return newSentenceGame(game, nil), nil
}

// Play makes the move.
func (t SentenceTurn) Play() (SentenceGame, error) {
	game, err := sentence.Restore([]byte(t.Snapshot))
	if err != nil {
		return SentenceGame{}, err
	}
	var events []sentence.Event
	switch t.Move {
	case SentenceSay, "":
		events, err = game.Say(game.Turn().ID, t.Text)
	case SentencePass:
		events, err = game.Pass(game.Turn().ID)
	case SentenceStop:
		events, err = game.Stop()
	default:
		err = words.NewError("sentence.bad-move")
	}
	if err != nil {
		return SentenceGame{}, err
	}
	last := NewSentenceEvent(events[0], game.Remaining())
	return newSentenceGame(game, &last), nil
}

func newSentenceGame(game *sentence.Game, last *SentenceEvent) SentenceGame {
	return SentenceGame{string(game.Snapshot()), newSentenceBoard(room.BoardOf(game)), last}
}
