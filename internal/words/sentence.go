package words

import (
	"errors"

	"github.com/ronda-games/ronda/internal/room"
	"github.com/ronda-games/ronda/sentence"
)

// sentenceError words the errors of the sentence game and of its rooms.
func sentenceError(err error) *Error {
	if e, ok := errors.AsType[*room.StoreError](err); ok {
		told := NewError("room.store." + string(e.Fault))
		told.File = e.Path
		return told
	}
	for cause, told := range map[error]*Error{
		sentence.ErrFewPlayers:      NewError("sentence.few-players"),
		sentence.ErrManyPlayers:     NewError("sentence.many-players", "Limit", Number(sentence.MaxPlayers)),
		sentence.ErrNoName:          NewError("sentence.no-name"),
		sentence.ErrLongName:        NewError("sentence.long-name", "Limit", sentence.MaxNameLength),
		sentence.ErrRounds:          NewError("sentence.bad-rounds"),
		sentence.ErrOver:            NewError("sentence.over"),
		sentence.ErrNotTurn:         NewError("sentence.not-your-turn"),
		sentence.ErrNoWords:         NewError("sentence.no-words"),
		sentence.ErrLongWord:        NewError("sentence.long-word", "Limit", sentence.MaxWordLength),
		sentence.ErrLongTurn:        NewError("sentence.long-turn"),
		sentence.ErrSnapshot:        NewError("sentence.bad-snapshot"),
		sentence.ErrSnapshotVersion: NewError("sentence.newer-snapshot"),

		room.ErrNoRoom:    NewError("room.not-found"),
		room.ErrGuessing:  NewError("room.guessing"),
		room.ErrManyRooms: NewError("room.many-rooms"),
		room.ErrCrowded:   NewError("room.crowded"),
		room.ErrAction:    NewError("room.bad-message"),
		room.ErrSettings: NewError("room.bad-settings",
			"Least", room.MinTurnSeconds, "Most", room.MaxTurnSeconds, "Reveal", room.MaxRevealSeconds),
		room.ErrNotHost:   NewError("room.not-host"),
		room.ErrNotPlayer: NewError("room.not-player"),
		room.ErrNameTaken: NewError("room.name-taken"),
		room.ErrLocked:    NewError("room.locked"),
		room.ErrFull:      NewError("room.full", "Limit", room.MaxPlayers),
		room.ErrStale:     NewError("room.stale"),
		room.ErrPlaying:   NewError("room.playing"),
		room.ErrPaused:    NewError("room.paused"),
		room.ErrRevealing: NewError("room.revealing"),
		room.ErrRemoved:   NewError("room.removed"),
		room.ErrClosed:    NewError("room.closed"),
		room.ErrReplaced:  NewError("room.replaced"),
		room.ErrTooFast:   NewError("room.too-fast"),
		room.ErrStopping:  NewError("room.stopping"),
	} {
		if errors.Is(err, cause) {
			return told
		}
	}
	return nil
}
