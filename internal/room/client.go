package room

import "golang.org/x/time/rate"

// A Client is one connection to a room. Its methods may be called from several
// goroutines, and none of them waits for another client.
type Client struct {
	room      *room
	token     string
	digest    digest
	changed   chan struct{}
	pace      *rate.Limiter
	dismissed error // guarded by room.mu
}

// Token returns the secret with which this person connects next time. A guest
// has one before joining, so a seat is never lost with the answer to a join.
func (c *Client) Token() string { return c.token }

// Changed fires when there is a new view: at once, and after each change.
// Changes that come faster than the client looks are merged.
func (c *Client) Changed() <-chan struct{} { return c.changed }

func (c *Client) nudge() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// View returns what this client may see now, or why it has been dismissed.
func (c *Client) View() (View, error) {
	r := c.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.dismissed != nil {
		return View{}, c.dismissed
	}
	return r.viewFor(c.digest), nil
}

// Do carries out an action. If it returns nil the result is on the disk; if it
// returns an error the room is as it was.
func (c *Client) Do(a Action) error {
	r := c.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.dismissed == nil && !c.pace.Allow() {
		c.leave(ErrTooFast)
	}
	switch {
	case c.dismissed != nil:
		return c.dismissed
	case a.Verb == Ping:
		return nil
	case a.Verb == Close && c.digest == r.state.Host:
		return r.delete()
	case a.Verb == Close:
		return ErrNotHost
	case a.Verb == Release && c.digest == r.state.Host && r.online(a.Player):
		return ErrStale // they are back, or this is a repeat and the seat has been taken up
	}
	return r.change(func(s *state) error { return s.apply(c.digest, a) })
}

// Close ends the connection. The person keeps their seat.
func (c *Client) Close() {
	c.room.mu.Lock()
	defer c.room.mu.Unlock()
	if c.dismissed == nil {
		c.leave(ErrClosed)
	}
}

func (c *Client) leave(why error) {
	c.room.dismiss(c, why)
	if c.room.state.idOf(c.digest) != 0 {
		c.room.announce()
	}
}
