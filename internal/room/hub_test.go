package room

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestGuessingIsSlowedWithoutLockingAClassOut(t *testing.T) {
	atTable(t, Settings{}, func(tb *table) {
		const class, guesser = "192.0.2.2", "192.0.2.3"
		look := func(from, code string) error {
			_, err := tb.hub.Look(from, code)
			return err
		}
		for range 40 * 2 {
			tb.want(ErrNoRoom, look(class, "AAAAA"))
		}
		tb.want(nil, look(class, " "+strings.ToLower(tb.code)))
		for range 1000 { // one of them sets about guessing
			_ = look(class, "AAAAA")
		}
		tb.want(ErrGuessing, look(class, "AAAAA"))
		for i := range 40 {
			c, err := tb.hub.Connect(class, tb.code, "")
			tb.want(nil, err)
			tb.want(nil, c.Do(Action{Verb: Join, FirstName: fmt.Sprint("Pupil ", i)}))
		}

		for range guessBurst {
			tb.want(ErrNoRoom, look(guesser, "AAAAA"))
		}
		tb.want(ErrGuessing, look(guesser, tb.code)) // a hit looks like a miss
		tb.wait(guessInterval)
		tb.want(ErrNoRoom, look(guesser, "AAAAA"))
		_, err := tb.hub.Connect(guesser, tb.code, "")
		tb.want(ErrGuessing, err)
		_, err = tb.hub.Connect(guesser, tb.code, tb.ana.Token())
		tb.want(nil, err)
	})
}

func TestAnInvitationLetsInAClassWhoseGuesserCameFirst(t *testing.T) {
	atTable(t, Settings{}, func(tb *table) {
		const class = "192.0.2.2"
		look := func(code string) error {
			_, err := tb.hub.Look(class, code)
			return err
		}
		tb.cai.Close()
		tb.want(nil, tb.host.Do(Action{Verb: Release, Player: 3})) // a seat with no token is no way in
		for range guessBurst {
			tb.want(ErrNoRoom, look("AAAAA"))
		}
		tb.want(ErrGuessing, look(tb.code))
		tb.want(ErrGuessing, look(tb.code+"-"))
		tb.want(ErrGuessing, look(tb.code+"-0123456789"))
		tb.want(nil, look(tb.view(tb.host).Invitation))
		tb.want(nil, look(tb.code)) // and those who type follow the first who scans
	})
}

func TestOneAddressCannotTakeEveryRoom(t *testing.T) {
	atTable(t, Settings{}, func(tb *table) {
		create := func(from string) error {
			_, _, err := tb.hub.Create(from, Settings{})
			return err
		}
		for range MaxRoomsPerAddress - 1 {
			tb.want(nil, create(school))
		}
		tb.want(ErrManyRooms, create(school))
		for i := range MaxRooms - MaxRoomsPerAddress {
			tb.want(nil, create(fmt.Sprint("192.0.2.", 10+i%10)))
		}
		tb.want(ErrManyRooms, create("192.0.2.2"))
		tb.want(nil, tb.do(tb.host, Close))
		tb.want(nil, create(school))
		_, err := tb.ana.View()
		tb.want(ErrClosed, err)

		tb.want(nil, tb.hub.Close())
		if tb.open(); len(tb.hub.rooms) != MaxRooms {
			tb.Errorf("%d rooms came back from a full store", len(tb.hub.rooms))
		}
	})
}

func TestIdleRoomsAreDeletedAfterADay(t *testing.T) {
	inGame(t, Settings{}, func(tb *table) {
		tb.wait(23 * time.Hour)
		tb.play(tb.ana, "a")
		tb.restart(23 * time.Hour)
		tb.wait(time.Hour + sweepInterval)
		_, err := tb.ana.View()
		tb.want(ErrClosed, err)

		_, _, err = tb.hub.Create(school, Settings{})
		tb.want(nil, err)
		tb.want(nil, tb.hub.Close())
		time.Sleep(idleLife)
		tb.open()
		if len(tb.hub.rooms) > 0 {
			tb.Errorf("%d rooms outlived a day", len(tb.hub.rooms))
		}
	})
}

func TestARestartCostsNobodyTimeOrAWord(t *testing.T) {
	inGame(t, Settings{TurnSeconds: 10}, func(tb *table) {
		tb.want(nil, tb.say(tb.ana, "zebra"))
		tb.restart(time.Hour) // before Ben could read it
		if v := tb.view(tb.ben); v.Reveal == nil || v.Reveal.Said != "zebra" || v.Reveal.Player.Name() != "Ana García" {
			tb.Fatalf("the reveal was lost: %+v", v)
		}
		tb.wait(tb.view(tb.ben).Left + 9*time.Second)
		tb.restart(time.Hour)
		tb.wait(9 * time.Second)
		tb.wantBoard("Ben to play")
		tb.wait(time.Second + restartGrace)
		tb.wantBoard("Ben timed_out, Cai to play")
	})
}
