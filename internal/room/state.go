package room

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/ronda-games/ronda/sentence"
)

// Settings are what the host chooses.
type Settings struct {
	Restart       bool `json:"restart"`
	SuddenDeath   bool `json:"sudden_death"`
	Strict        bool `json:"strict"`
	MaxRounds     int  `json:"max_rounds"`
	TurnSeconds   int  `json:"turn_seconds"`   // 0 sets no timer
	RevealSeconds int  `json:"reveal_seconds"` // 0 means the default
}

const defaultRevealSeconds = 5

// checked returns s with its defaults filled in.
func (s Settings) checked() (Settings, error) {
	if s.RevealSeconds == 0 {
		s.RevealSeconds = defaultRevealSeconds
	}
	if s.MaxRounds < 0 || s.RevealSeconds < 0 || s.RevealSeconds > MaxRevealSeconds ||
		s.TurnSeconds != 0 && (s.TurnSeconds < MinTurnSeconds || s.TurnSeconds > MaxTurnSeconds) {
		return Settings{}, ErrSettings
	}
	return s, nil
}

// A digest stands for a token, so that the store gives away nobody's seat.
type digest string

func digestOf(token string) digest {
	sum := sha256.Sum256([]byte(token))
	return digest(hex.EncodeToString(sum[:]))
}

// state is all of a room that outlives the server. Its JSON is the stored format.
type state struct {
	Code     string    `json:"code"`
	Host     digest    `json:"host"`
	Touched  time.Time `json:"touched"`
	Settings Settings  `json:"settings"`
	Members  []member  `json:"members"` // in the order in which the next game seats them
	LastID   int       `json:"last_id"`
	Removed  []digest  `json:"removed"`
	Locked   bool      `json:"locked"`
	Paused   bool      `json:"paused"`

	// Step goes up whenever a game starts or ends or a turn passes, and never
	// goes back. An action names the step that its sender saw.
	Step      int `json:"step"`
	FirstStep int `json:"first_step"` // of the present game

	Game   *savedGame `json:"game"`   // nil before the first
	Reveal *reveal    `json:"reveal"` // nil while the sentence is hidden
}

type member struct {
	ID        int    `json:"id"`
	FirstName string `json:"first_name"`
	Surname   string `json:"surname"`
	Token     digest `json:"token"` // empty once the host has released the seat
}

func (m member) released() bool { return m.Token == "" }

func (m member) player() sentence.Player {
	return sentence.Player{ID: m.ID, FirstName: m.FirstName, Surname: m.Surname}
}

// reveal is the turn that has just ended.
type reveal struct {
	Kind     sentence.Kind   `json:"kind"`
	Player   int             `json:"player"`
	Round    int             `json:"round"`
	Reason   sentence.Reason `json:"reason"`
	At       int             `json:"at"`
	Said     string          `json:"said"`
	Due      string          `json:"due"`
	Sentence []string        `json:"sentence"`
}

// savedGame stores a game as its own snapshot.
type savedGame struct{ *sentence.Game }

func (g savedGame) MarshalJSON() ([]byte, error) { return g.Snapshot(), nil }

func (g *savedGame) UnmarshalJSON(data []byte) (err error) {
	g.Game, err = sentence.Restore(data)
	return err
}

func decodeState(data []byte) (*state, error) {
	s := new(state)
	return s, json.Unmarshal(data, s)
}

// clone returns a copy that can be changed without harm to s.
func (s *state) clone() (*state, error) {
	c := *s
	c.Members, c.Removed = slices.Clone(s.Members), slices.Clone(s.Removed)
	if s.Game == nil {
		return &c, nil
	}
	c.Game = new(savedGame)
	return &c, c.Game.UnmarshalJSON(s.Game.Snapshot())
}

// invitation is the code and a key too long to guess. The key is a digest of a
// digest, so it needs no storing and tells nothing of the host's token.
func (s *state) invitation() string {
	return s.Code + "-" + strings.ToUpper(string(digestOf(string(s.Host))[:keyLength]))
}

func (s *state) playing() bool { return s.Game != nil && !s.Game.Over() }

// idOf returns the ID of the member who holds the token, or 0.
func (s *state) idOf(token digest) int {
	for _, m := range s.Members {
		if m.Token == token && !m.released() {
			return m.ID
		}
	}
	return 0
}

// belongs reports whether the token is the host's or a member's.
func (s *state) belongs(token digest) bool { return token == s.Host || s.idOf(token) != 0 }

func (s *state) place(id int) int {
	return slices.IndexFunc(s.Members, func(m member) bool { return m.ID == id })
}
