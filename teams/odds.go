package teams

import (
	"context"
	"math/big"
)

// The most players whose odds are worked out. The fractions have about as many
// digits as there are players.
const (
	MaxSeatOdds = 1000
	MaxPairOdds = 200
)

// SeatOdds returns each seat's exact chance of the first team, with a fair die
// and no shuffle. It makes about 3n² additions for n players.
func SeatOdds(ctx context.Context, players int, opts Options) ([]*big.Rat, error) {
	t, err := count(ctx, players, opts, false)
	if err != nil {
		return nil, err
	}
	odds := make([]*big.Rat, players)
	for seat := range odds {
		odds[seat] = new(big.Rat).SetFrac(&t.first[mod(seat-opts.First, players)], &t.all)
	}
	return odds, nil
}

// PairOdds returns, for any two seats, the exact chance that they end up in one
// team, with a fair die and no shuffle. It makes about n³ additions for n players.
func PairOdds(ctx context.Context, players int, opts Options) ([][]*big.Rat, error) {
	t, err := count(ctx, players, opts, true)
	if err != nil {
		return nil, err
	}
	odds := make([][]*big.Rat, players)
	for a := range odds {
		odds[a] = make([]*big.Rat, players)
		odds[a][a] = big.NewRat(1, 1)
		for b := range a {
			ways := &t.together[pair(mod(a-opts.First, players), mod(b-opts.First, players))]
			odds[a][b] = new(big.Rat).SetFrac(ways, &t.all)
			odds[b][a] = new(big.Rat).Set(odds[a][b])
		}
	}
	return odds, nil
}

// A tally counts the ways that the rest of the dice can fall, with some number
// of players left. What befalls a player depends only on that number and on
// their place: how far clockwise of the roller they sit.
type tally struct {
	all      big.Int
	first    []big.Int // by place: the ways that lead to the first team
	together []big.Int // by pair of places: the ways that lead to one team
}

// count works back from the last player to the full circle.
func count(ctx context.Context, players int, opts Options, pairs bool) (*tally, error) {
	limit := MaxSeatOdds
	if pairs {
		limit = MaxPairOdds
	}
	if err := opts.check(players); err != nil {
		return nil, err
	}
	if players > limit {
		return nil, &RangeError{What: "players", Value: players, Min: 2, Max: limit}
	}
	now, later := new(tally), new(tally)
	for _, t := range []*tally{now, later} {
		t.first = make([]big.Int, players)
		if pairs {
			t.together = make([]big.Int, players*(players-1)/2)
		}
	}
	now.all.SetInt64(1)
	now.first[0].SetInt64(int64(players % 2))
	for left := 2; left <= players; left++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		now, later = later, now
		now.reset(left)
		team := (players - left) % 2
		for roll := 1; roll <= Faces; roll++ {
			now.add(later, team, placesAfter(left, team, roll, opts.Onward))
		}
	}
	return now, nil
}

func (t *tally) reset(left int) {
	t.all.SetInt64(0)
	for i := range left {
		t.first[i].SetInt64(0)
	}
	for i := range min(len(t.together), left*(left-1)/2) {
		t.together[i].SetInt64(0)
	}
}

// add counts the ways that begin with one roll, which moves each place to after[place].
func (t *tally) add(later *tally, team int, after []int) {
	t.all.Add(&t.all, &later.all)
	for a, x := range after {
		if x >= 0 {
			t.first[a].Add(&t.first[a], &later.first[x])
		} else if team == 0 {
			t.first[a].Add(&t.first[a], &later.all)
		}
		if t.together == nil {
			continue
		}
		for b, y := range after[:a] {
			ways, other := &t.together[pair(a, b)], max(x, y)
			switch {
			case x >= 0 && y >= 0:
				ways.Add(ways, &later.together[pair(x, y)])
			case team == 0:
				ways.Add(ways, &later.first[other])
			default:
				ways.Add(ways, &later.all).Sub(ways, &later.first[other])
			}
		}
	}
}

// placesAfter gives each place's new place after a roll, and -1 for the one picked.
func placesAfter(left, team, roll int, onward bool) []int {
	picked := mod(places(team, roll), left)
	after := make([]int, left)
	for place := range after {
		after[place] = mod(place-picked, left) - 1
		if onward && team == 1 && place != picked {
			after[place] = (after[place] + 1) % (left - 1)
		}
	}
	return after
}

// pair numbers the pairs of different places: 1 and 0, 2 and 0, 2 and 1, and so on.
func pair(a, b int) int {
	a, b = max(a, b), min(a, b)
	return a*(a-1)/2 + b
}

func mod(a, n int) int { return (a%n + n) % n }
