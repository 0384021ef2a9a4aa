package room

import (
	"errors"
	"time"
)

// The limits, all of which docs/rooms.md states.
const (
	MaxRooms           = 1000
	MaxRoomsPerAddress = 250
	MaxClients         = 20_000 // in all rooms together
	MaxPlayers         = 100
	MaxGuests          = 100 // connections to a room that are neither a player's nor the host's
	MaxWindows         = 4   // connections with one token; one more closes the oldest
	MaxMessageBytes    = 16 << 10

	MinTurnSeconds   = 5
	MaxTurnSeconds   = 600
	MaxRevealSeconds = 30

	actionsPerSecond = 10
	actionBurst      = 30

	// A class of 40 may mistype its code three times each.
	guessBurst    = 120
	guessInterval = 2 * time.Second

	idleLife = 24 * time.Hour
)

// Why a room cannot be opened or entered.
var (
	ErrNoRoom    = errors.New("room: no such room")
	ErrGuessing  = errors.New("room: too many wrong codes")
	ErrManyRooms = errors.New("room: too many rooms")
	ErrCrowded   = errors.New("room: too many connections")
)

// Why an action is refused, besides the errors of package sentence.
var (
	ErrAction    = errors.New("room: no such action")
	ErrSettings  = errors.New("room: a setting is out of range")
	ErrNotHost   = errors.New("room: only the host may do that")
	ErrNotPlayer = errors.New("room: only a player may do that")
	ErrNameTaken = errors.New("room: the name is taken")
	ErrLocked    = errors.New("room: the room is locked")
	ErrFull      = errors.New("room: every seat is taken")
	ErrStale     = errors.New("room: the game has moved on")
	ErrPlaying   = errors.New("room: not during a game")
	ErrPaused    = errors.New("room: the game is paused")
	ErrRevealing = errors.New("room: the sentence is still on show")
)

// Why a client has been dismissed.
var (
	ErrRemoved  = errors.New("room: removed by the host")
	ErrClosed   = errors.New("room: the room has closed")
	ErrReplaced = errors.New("room: too many windows")
	ErrTooFast  = errors.New("room: too many messages")
	ErrStopping = errors.New("room: the server is stopping")
)
