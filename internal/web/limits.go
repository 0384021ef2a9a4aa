package web

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
)

const (
	maxBody    = 2 << 20
	maxHeaders = 32 << 10
	// smallBody is the most that a request may send without a place among the uploads.
	smallBody = 64 << 10
	// maxConnections leaves room for pages beside the most WebSockets that the rooms take.
	maxConnections = 25_000

	// shutdownGrace is how long requests under way may go on once the server is told to stop.
	shutdownGrace = 2 * time.Second

	// queueTime is how long a request waits for a place in its lane before it gets a 429.
	queueTime = 300 * time.Millisecond
)

// patience is how long a connection may take over each thing.
type patience struct {
	headers, request, idle time.Duration
	// answer runs from the end of the headers, so it covers the longest work too.
	answer time.Duration
}

var usualPatience = patience{headers: 5 * time.Second, request: 20 * time.Second, idle: 2 * time.Minute, answer: 100 * time.Second}

// A lane is a class of work, with its own time limit and its own places, so
// that long work never queues ahead of short.
type lane int

const (
	// quick work takes milliseconds whatever the input.
	quick lane = iota
	// steady work is what a player waits for, and is usually done within a second.
	steady
	// heavy work can keep a core busy for many seconds.
	heavy
	// upload is not a route's: it holds requests with a large body, from its arrival to their answer.
	upload
)

type lanes [upload + 1]struct {
	timeLimit time.Duration
	places    chan struct{}
}

func newLanes() lanes {
	cores := max(2, runtime.GOMAXPROCS(0))
	return lanes{
		quick:  {5 * time.Second, make(chan struct{}, 32*cores)},
		steady: {20 * time.Second, make(chan struct{}, 4*cores)},
		heavy:  {60 * time.Second, make(chan struct{}, cores)},
		upload: {places: make(chan struct{}, 32)},
	}
}

// enter takes a place in a lane. leave gives it back, and may be called twice.
func (l *lanes) enter(ctx context.Context, which lane) (leave func(), err error) {
	places := l[which].places
	leave = sync.OnceFunc(func() { <-places })
	// A free place needs no timer.
	select {
	case places <- struct{}{}:
		return leave, nil
	default:
	}
	select {
	case places <- struct{}{}:
		return leave, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(queueTime):
		return nil, withStatus(http.StatusTooManyRequests, words.NewError("web.busy"))
	}
}

// inRange refuses a field whose number is not from least to most.
func inRange(field string, n, least, most int) error {
	if n < least || n > most {
		return words.NewError("web.out-of-range", "Field", field, "Least", words.Number(least), "Most", words.Number(most))
	}
	return nil
}

// oneOf refuses a field whose value is not among the choices.
func oneOf[T comparable](field string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	names := wire.Map(choices, func(choice T) string { return fmt.Sprint(choice) })
	return words.NewError("web.not-a-choice", "Field", field, "Choices", words.Phrase(func(l words.Lang) string { return l.Or(names) }))
}
