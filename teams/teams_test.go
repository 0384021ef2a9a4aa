package teams

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/ronda-games/ronda/ring"
)

func play(t *testing.T, players int, opts Options, die func() int) [2][]int {
	t.Helper()
	c, err := NewCircle(players, opts)
	for err == nil && !c.Done() {
		_, err = c.Roll(die())
	}
	if err != nil {
		t.Fatal(err)
	}
	return c.Teams()
}

func TestRuleExamples(t *testing.T) {
	for _, c := range []struct {
		dice, first, second string
		opts                Options
	}{
		{"351624", "DACB", "FEG", Options{}},
		{"11111", "BDF", "ACE", Options{}},
		{"666", "CA", "DB", Options{}},
		{"2", "A", "B", Options{}},
		{"351624", "DGAE", "FCB", Options{Onward: true}},
		{"666", "DB", "AC", Options{First: 1}},
	} {
		rolled := 0
		teams := play(t, len(c.dice)+1, c.opts, func() int { rolled++; return int(c.dice[rolled-1] - '0') })
		var got [2]string
		for i, team := range teams {
			for _, seat := range team {
				got[i] += string(rune('A' + seat))
			}
		}
		if got != [2]string{c.first, c.second} {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestBadPlay(t *testing.T) {
	if _, err := NewCircle(1, Options{}); !errors.Is(err, ErrTooFew) {
		t.Errorf("one player: %v", err)
	}
	var outside *RangeError
	if _, err := NewCircle(3, Options{First: 3}); !errors.As(err, &outside) {
		t.Errorf("no such seat: %v", err)
	}
	c, _ := NewCircle(2, Options{})
	for _, roll := range []int{0, 7} {
		if _, err := c.Roll(roll); !errors.As(err, &outside) || c.Done() {
			t.Errorf("roll %d: %v", roll, err)
		}
	}
	_, _ = c.Roll(1)
	if _, err := c.Roll(1); !errors.Is(err, ErrOver) || c.Roller() != -1 {
		t.Errorf("a roll too many: %v", err)
	}
}

func TestPickWalksLittleAndAllocatesNothing(t *testing.T) {
	c, _ := NewCircle(1000, Options{Onward: true})
	links, roll := 0, 0
	c.seated.Observe(func(change ring.Change[int]) {
		if change.Link == ring.CursorLink {
			links++
		}
	})
	allocations := testing.AllocsPerRun(998, func() {
		links, roll = 0, roll%Faces+1
		left := c.seated.Len()
		if _, err := c.Roll(roll); err != nil || links > roll || (left > 2*Faces && links != roll) {
			t.Fatalf("a %d followed %d links: %v", roll, links, err)
		}
	})
	if allocations != 0 || !c.Done() {
		t.Errorf("%v allocations a pick; done: %v", allocations, c.Done())
	}
}

// tallies plays draws, and counts at [a][a] the times that seat a is in the
// first team, and at [a][b] the times that a and b are together.
func tallies(t *testing.T, players, draws int, opts Options, die func(draw, roll int) int) [][]int64 {
	counts := make([][]int64, players)
	for a := range counts {
		counts[a] = make([]int64, players)
	}
	for draw := range draws {
		roll := 0
		for i, team := range play(t, players, opts, func() int { roll++; return die(draw, roll-1) }) {
			for _, a := range team {
				for _, b := range team {
					if a != b || i == 0 {
						counts[a][b]++
					}
				}
			}
		}
	}
	return counts
}

// exact lays the odds out as tallies does.
func exact(t *testing.T, players int, opts Options) [][]*big.Rat {
	seats, err := SeatOdds(t.Context(), players, opts)
	if err != nil {
		t.Fatal(err)
	}
	pairs, err := PairOdds(t.Context(), players, opts)
	if err != nil {
		t.Fatal(err)
	}
	for a := range seats {
		pairs[a][a] = seats[a]
	}
	return pairs
}

func TestOddsAgainstEveryRoll(t *testing.T) {
	powers := []int{1, 6, 36, 216, 1296, 7776, 46656}
	for players := 2; players <= len(powers); players++ {
		for _, opts := range []Options{{}, {Onward: true, First: 1}} {
			draws := powers[players-1]
			counts := tallies(t, players, draws, opts, func(draw, roll int) int { return draw/powers[roll]%Faces + 1 })
			for a, row := range exact(t, players, opts) {
				for b, got := range row {
					if want := big.NewRat(counts[a][b], int64(draws)); got.Cmp(want) != 0 {
						t.Errorf("%d players, %+v, seats %d and %d: %v, want %v", players, opts, a, b, got, want)
					}
				}
			}
		}
	}
}

func TestOddsAgainstSimulation(t *testing.T) {
	const players, draws = 25, 20_000
	rng := rand.New(rand.NewPCG(1, 0))
	counts := tallies(t, players, draws, Options{}, func(int, int) int { return 1 + rng.IntN(Faces) })
	for a, row := range exact(t, players, Options{}) {
		for b, odds := range row {
			chance, _ := odds.Float64()
			if got := float64(counts[a][b]) / draws; math.Abs(got-chance) > 4.5*math.Sqrt(0.25/draws) {
				t.Errorf("seats %d and %d: %.3f in play, %.3f exactly", a, b, got, chance)
			}
		}
	}
}

func TestOddsExamples(t *testing.T) {
	twelve, _ := SeatOdds(t.Context(), 12, Options{})
	if twelve[0].String() != "18485/46656" || twelve[6].String() != "28171/46656" {
		t.Errorf("twelve players: %v", twelve)
	}
	thirty, _ := SeatOdds(t.Context(), 30, Options{})
	low, high := "1", "0"
	for _, odds := range thirty {
		low, high = min(low, odds.FloatString(3)), max(high, odds.FloatString(3))
	}
	if low != "0.324" || high != "0.619" {
		t.Errorf("thirty players: from %s to %s", low, high)
	}
}

func TestOddsLimits(t *testing.T) {
	var outside *RangeError
	if _, err := PairOdds(t.Context(), MaxPairOdds+1, Options{}); !errors.As(err, &outside) {
		t.Errorf("too many: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := SeatOdds(ctx, 10, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func BenchmarkSeatOdds200(b *testing.B) {
	for b.Loop() {
		if _, err := SeatOdds(b.Context(), 200, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPairOdds200(b *testing.B) {
	for b.Loop() {
		if _, err := PairOdds(b.Context(), 200, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
