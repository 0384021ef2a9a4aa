package room

import (
	"errors"
	"slices"

	"github.com/ronda-games/ronda/sentence"
)

// A Verb names an action.
type Verb string

// What anybody may ask.
const (
	Hello Verb = "hello" // opens a connection, and is refused on an open one
	Ping  Verb = "ping"  // does nothing, but shows that the connection is alive
	Join  Verb = "join"  // FirstName, Surname
	Say   Verb = "say"   // Step, Text
	Pass  Verb = "pass"  // Step
	Leave Verb = "leave"
)

// What only the host may ask.
const (
	Configure Verb = "configure" // Settings
	Reorder   Verb = "reorder"   // Order
	Remove    Verb = "remove"    // Player
	Release   Verb = "release"   // Player, who must be offline
	Lock      Verb = "lock"
	Unlock    Verb = "unlock"
	Start     Verb = "start" // Step; also starts a rematch
	Pause     Verb = "pause"
	Resume    Verb = "resume"
	Skip      Verb = "skip" // Step
	End       Verb = "end"  // Step
	Close     Verb = "close"
)

// An Action is what a client asks of its room. Sent twice, any action counts
// once: either it names the step that it was meant for, or it says how things
// should be rather than how they should change.
type Action struct {
	Verb               Verb
	Step               int
	FirstName, Surname string
	Text               string
	Player             int
	Order              []int
	Settings           Settings
}

// maxRemoved is how many removed players are told why their token opens nothing.
// One from before those is a stranger.
const maxRemoved = 2 * MaxPlayers

// apply does a for the holder of the token. After an error s must be thrown away.
func (s *state) apply(token digest, a Action) error {
	switch a.Verb {
	case Join:
		return s.join(token, a.FirstName, a.Surname)
	case Say, Pass:
		return s.speak(s.idOf(token), a)
	case Leave:
		return s.unseat(s.idOf(token))
	case Configure, Reorder, Remove, Release, Lock, Unlock, Start, Pause, Resume, Skip, End:
		if token != s.Host {
			return ErrNotHost
		}
		return s.direct(a)
	}
	return ErrAction
}

// direct does one of the host's actions.
func (s *state) direct(a Action) (err error) {
	switch a.Verb {
	case Configure:
		if s.playing() {
			return ErrPlaying
		}
		s.Settings, err = a.Settings.checked()
	case Reorder:
		return s.reorder(a.Order)
	case Remove:
		if i := s.place(a.Player); i >= 0 && s.Members[i].Token != s.Host && !s.Members[i].released() {
			s.Removed = append(s.Removed[max(0, len(s.Removed)-maxRemoved+1):], s.Members[i].Token)
		}
		return s.unseat(a.Player)
	case Release:
		if i := s.place(a.Player); i >= 0 {
			s.Members[i].Token = ""
		}
	case Lock, Unlock:
		s.Locked = a.Verb == Lock
	case Start:
		return s.start(a.Step)
	case Pause, Resume:
		s.Paused = a.Verb == Pause && s.playing()
	case Skip:
		if !s.playing() || a.Step != s.Step {
			return ErrStale
		}
		return s.endTurn(s.Game.Skip(s.Game.Turn().ID))
	case End:
		// A move that crosses with it must not keep the host from ending this game.
		if !s.playing() || a.Step < s.FirstStep {
			return ErrStale
		}
		return s.endTurn(s.Game.Stop())
	}
	return err
}

// join gives a seat in the next game to start, or the released seat of that name.
func (s *state) join(token digest, firstName, surname string) error {
	if s.idOf(token) != 0 {
		return nil
	}
	p, err := sentence.NewPlayer(s.LastID+1, firstName, surname)
	if err != nil {
		return err
	}
	namesake := slices.IndexFunc(s.Members, func(m member) bool { return sameName(m.player().Name(), p.Name()) })
	switch {
	case namesake >= 0 && s.Members[namesake].released():
		s.Members[namesake].Token = token
		return nil
	case namesake >= 0:
		return ErrNameTaken
	case s.Locked && token != s.Host:
		return ErrLocked
	case len(s.Members) >= MaxPlayers:
		return ErrFull
	}
	s.LastID = p.ID
	s.Members = append(s.Members, member{p.ID, p.FirstName, p.Surname, token})
	return nil
}

// sameName compares names as the game compares words, unless they have none,
// as two different emoji have not.
func sameName(a, b string) bool {
	return a == b || sentence.Same(a, b, false) && len(sentence.Words(a)) > 0
}

func (s *state) speak(id int, a Action) error {
	switch {
	case id == 0:
		return ErrNotPlayer
	case !s.playing() || a.Step != s.Step:
		return ErrStale
	case s.Paused:
		return ErrPaused
	case s.Reveal != nil:
		return ErrRevealing
	case a.Verb == Pass:
		return s.endTurn(s.Game.Pass(id))
	}
	return s.endTurn(s.Game.Say(id, a.Text))
}

// unseat takes a member out of the room, and out of the game if they are in it.
func (s *state) unseat(id int) error {
	i := s.place(id)
	if i < 0 {
		return nil
	}
	s.Members = slices.Delete(s.Members, i, i+1)
	if !s.playing() {
		return nil
	}
	hadTurn := s.Game.Turn().ID == id
	events, err := s.Game.Remove(id)
	if errors.Is(err, sentence.ErrNotIn) || err == nil && !hadTurn && s.playing() {
		return nil // whoever is typing carries on
	}
	return s.endTurn(events, err)
}

func (s *state) reorder(ids []int) error {
	if s.playing() {
		return ErrPlaying
	}
	if len(ids) != len(s.Members) {
		return ErrStale
	}
	for to, id := range ids {
		from := s.place(id)
		if from < to { // gone, or listed twice
			return ErrStale
		}
		s.Members[to], s.Members[from] = s.Members[from], s.Members[to]
	}
	return nil
}

func (s *state) start(step int) error {
	if step != s.Step {
		return ErrStale
	}
	if s.playing() {
		return ErrPlaying
	}
	players := make([]sentence.Player, len(s.Members))
	for i, m := range s.Members {
		players[i] = m.player()
	}
	o := s.Settings
	game, err := sentence.New(players, sentence.Options{
		Restart: o.Restart, SuddenDeath: o.SuddenDeath, Strict: o.Strict, MaxRounds: o.MaxRounds,
	})
	if err != nil {
		return err
	}
	s.Step++
	s.Game, s.FirstStep = &savedGame{game}, s.Step
	return nil
}

// endTurn takes what a move of the game returned, and puts the turn on show.
func (s *state) endTurn(events []sentence.Event, err error) error {
	if err != nil {
		return err
	}
	s.Step++
	if e := events[0]; s.playing() {
		s.Reveal = &reveal{e.Kind, e.Player.ID, e.Round, e.Reason, e.At, e.Said, e.Due, e.Sentence}
	} else {
		s.Reveal, s.Paused = nil, false
	}
	return nil
}
