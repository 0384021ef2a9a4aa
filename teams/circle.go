// Package teams picks two teams from a circle of players with a die, and works
// out exactly how fair that is.
//
// The players sit clockwise in seats numbered from 0. One rolls a six-sided
// die, and counts that many places clockwise for the first team, or
// counter-clockwise for the second. The player picked leaves the circle, and
// that player's clockwise neighbour rolls for the other team. The last player
// joins, with no roll, the team whose turn it is.
//
// The die alone favours some seats: see [SeatOdds]. Seating the players in a
// random order, such as that of rand.Perm, makes every split equally likely.
//
// For more teams, wishes or several rounds, see package plan.
package teams

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ronda-games/ronda/ring"
)

// Faces is the number of faces of the die.
const Faces = 6

// Errors of a [Circle].
var (
	ErrTooFew = errors.New("teams: at least two must play")
	ErrOver   = errors.New("teams: both teams are already complete")
)

// A RangeError reports a number outside its limits.
type RangeError struct {
	// What is "roll", "first" or "players".
	What            string
	Value, Min, Max int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("teams: %s is %d, outside %d to %d", e.What, e.Value, e.Min, e.Max)
}

// Options choose among the ways to play.
type Options struct {
	// First is the seat that rolls first.
	First int
	// Onward passes the die on in the direction just counted, not always clockwise.
	Onward bool
}

func (o Options) check(players int) error {
	if players < 2 {
		return ErrTooFew
	}
	if o.First < 0 || o.First >= players {
		return &RangeError{What: "first", Value: o.First, Max: players - 1}
	}
	return nil
}

// A Pick is one roll and its outcome.
type Pick struct {
	Roller int // a seat
	Roll   int
	Team   int // 0 counts clockwise, and 1 counter-clockwise
	Picked int // a seat
}

// A Circle is a draw in progress. Make one with [NewCircle], and do not copy it.
type Circle struct {
	seated ring.Double[int]
	roller ring.Cursor[int]
	teams  [2]ring.Double[int]
	onward bool
}

// NewCircle seats a number of players. It takes one roll fewer to share them out.
func NewCircle(players int, opts Options) (*Circle, error) {
	if err := opts.check(players); err != nil {
		return nil, err
	}
	c := &Circle{onward: opts.Onward}
	for seat := range players {
		c.seated.PushBack(seat)
	}
	c.roller = c.seated.Cursor()
	c.roller.Move(opts.First)
	return c, nil
}

// Done reports whether everybody has a team.
func (c *Circle) Done() bool { return c.seated.Len() == 0 }

// Turn returns the team that picks next, 0 or 1.
func (c *Circle) Turn() int { return (c.teams[0].Len() + c.teams[1].Len()) % 2 }

// Roller returns the seat that rolls next, or -1 when the draw is done.
func (c *Circle) Roller() int {
	if c.Done() {
		return -1
	}
	return c.roller.Node().Value
}

// Roll plays one roll of the die. If a single player is then left, that player
// joins the other team. It follows at most six links to count, and allocates
// nothing: the player's node itself moves from the circle to the team.
func (c *Circle) Roll(roll int) (Pick, error) {
	if c.Done() {
		return Pick{}, ErrOver
	}
	if roll < 1 || roll > Faces {
		return Pick{}, &RangeError{What: "roll", Value: roll, Min: 1, Max: Faces}
	}
	pick := Pick{Roller: c.Roller(), Roll: roll, Team: c.Turn()}
	picked := c.roller.Move(places(pick.Team, roll))
	pick.Picked = picked.Value
	next := picked.Next()
	if c.onward && pick.Team == 1 {
		next = picked.Prev()
	}
	c.seated.Transfer(picked, &c.teams[pick.Team])
	c.roller.Seek(next)
	if c.seated.Len() == 1 {
		c.seated.Transfer(next, &c.teams[c.Turn()])
	}
	return pick, nil
}

// Path returns the seats that a roll would count, the one picked last, for
// showing the count. It is empty if [Circle.Roll] would refuse the roll.
func (c *Circle) Path(roll int) []int {
	if c.Done() || roll > Faces {
		return nil
	}
	var path []int
	for finger := c.roller; len(path) < roll; {
		path = append(path, finger.Move(places(c.Turn(), 1)).Value)
	}
	return path
}

// Teams returns the seats in each team so far, in the order picked.
func (c *Circle) Teams() [2][]int {
	return [2][]int{slices.Collect(c.teams[0].All()), slices.Collect(c.teams[1].All())}
}

// places is how far clockwise a team's roll counts.
func places(team, roll int) int {
	if team == 1 {
		return -roll
	}
	return roll
}
