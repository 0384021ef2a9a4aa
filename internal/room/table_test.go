package room

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const school = "192.0.2.1" // only ever a key: nothing here uses a network

// A table is one room with its host, and a client for each player.
type table struct {
	*testing.T
	folder   string
	hub      *Hub
	code     string
	host     *Client
	ana, ben *Client
	cai      *Client
	reports  []*StoreError
}

// atTable runs f on a fake clock, in a room that three players have joined.
// synctest fails the test if a goroutine is left behind.
func atTable(t *testing.T, settings Settings, f func(*table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		tb := &table{T: t, folder: t.TempDir()}
		tb.open()
		defer func() { tb.want(nil, tb.hub.Close()) }()
		view, token, err := tb.hub.Create(school, settings)
		tb.want(nil, err)
		tb.code = view.Code
		tb.host = tb.connect(token)
		tb.ana, tb.ben, tb.cai = tb.join("Ana", "García"), tb.join("Ben", ""), tb.join("Cai", "Li")
		f(tb)
	})
}

// inGame is atTable with the game begun, and Ana to speak.
func inGame(t *testing.T, settings Settings, f func(*table)) {
	t.Helper()
	atTable(t, settings, func(tb *table) {
		tb.want(nil, tb.do(tb.host, Start))
		f(tb)
	})
}

func (tb *table) open() {
	tb.Helper()
	var err error
	tb.hub, err = Open(tb.folder, func(e *StoreError) { tb.reports = append(tb.reports, e) })
	tb.want(nil, err)
	tb.hub.store.db.NoSync = true
}

// restart stops the server for a while, and has everybody connect again.
func (tb *table) restart(down time.Duration) {
	tb.Helper()
	tb.want(nil, tb.hub.Close())
	time.Sleep(down)
	tb.open()
	for _, c := range []**Client{&tb.host, &tb.ana, &tb.ben, &tb.cai} {
		*c = tb.connect((*c).Token())
	}
}

func (tb *table) want(want, got error) {
	tb.Helper()
	if !errors.Is(got, want) {
		tb.Fatalf("got error %v, want %v", got, want)
	}
}

func (tb *table) connect(token string) *Client {
	tb.Helper()
	c, err := tb.hub.Connect(school, tb.code, token)
	tb.want(nil, err)
	return c
}

func (tb *table) join(firstName, surname string) *Client {
	tb.Helper()
	c := tb.connect("")
	tb.want(nil, c.Do(Action{Verb: Join, FirstName: firstName, Surname: surname}))
	return c
}

func (tb *table) view(c *Client) View {
	tb.Helper()
	v, err := c.View()
	tb.want(nil, err)
	return v
}

func (tb *table) do(c *Client, verb Verb) error {
	return c.Do(Action{Verb: verb, Step: tb.view(c).Step})
}

func (tb *table) say(c *Client, text string) error {
	return c.Do(Action{Verb: Say, Step: tb.view(c).Step, Text: text})
}

// play has c take a turn, and waits for the reveal to end.
func (tb *table) play(c *Client, text string) {
	tb.Helper()
	tb.want(nil, tb.say(c, text))
	tb.wait(tb.view(c).Left)
}

func (tb *table) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// wantBoard checks the game in brief: who is out and why, then who has the turn or how it ended.
func (tb *table) wantBoard(want string) {
	tb.Helper()
	v, err := tb.hub.Look(school, tb.code)
	tb.want(nil, err)
	var parts []string
	for _, e := range v.Board.Out {
		parts = append(parts, e.Player.FirstName+" "+string(e.Reason))
	}
	for _, e := range v.Board.Ending {
		parts = append(parts, e.Player.FirstName+" "+string(e.Kind))
	}
	if v.Board.Ending == nil {
		parts = append(parts, v.Board.Turn.FirstName+" to play")
	}
	if got := strings.Join(parts, ", "); got != want {
		tb.Fatalf("the board is %q, want %q", got, want)
	}
}
