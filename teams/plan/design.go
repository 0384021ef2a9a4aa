package plan

import "math/rand/v2"

// design returns rounds with no repeated partner from a known construction,
// or nil where none applies. The players take the construction's places at
// random, so every split is as likely as any other in each round.
func design(players, teams, rounds int, rng *rand.Rand) []split {
	teamOf := roundRobin(players, teams, rounds)
	if teamOf == nil {
		teamOf = lines(players, teams, rounds)
	}
	if teamOf == nil {
		return nil
	}
	places := rng.Perm(players)
	splits := make([]split, rounds)
	for r := range splits {
		splits[r] = make(split, players)
		for p, place := range places {
			splits[r][p] = teamOf(r, place)
		}
	}
	return splits
}

// roundRobin pairs everybody with everybody: one place stays still while the
// others turn round it.
func roundRobin(players, teams, rounds int) func(round, place int) int {
	turning := players - 1
	if players != 2*teams || rounds > turning {
		return nil
	}
	return func(round, place int) int {
		if place == turning {
			return 0
		}
		at := (place + round) % turning
		return min(at, turning-at)
	}
}

// lines sets the places out in columns as tall as there are teams, over the
// finite field of that order. A round's teams are the lines of one slope, and
// two places lie on one line only. Where the columns themselves can be cut
// into teams, they give one more round.
func lines(players, teams, rounds int) func(round, place int) int {
	size := (players + teams - 1) / teams
	most := teams
	if players%teams == 0 && teams%size == 0 {
		most++
	}
	if size > teams || rounds > most {
		return nil
	}
	f, ok := newField(teams)
	if !ok {
		return nil
	}
	return func(slope, place int) int {
		if slope == teams {
			return place / size
		}
		return f.add(place%teams, f.times(slope, place/teams))
	}
}

// A field is a finite field. An element is a polynomial, written as the
// digits of a number in base prime.
type field struct {
	prime      int
	power, log []int // of a primitive element
}

// newField returns the field of an order, which must be a power of a prime.
func newField(order int) (field, bool) {
	f := field{prime: 2, log: make([]int, order)}
	for f.prime < order && order%f.prime != 0 {
		f.prime++
	}
	top := 1 // the place value of the leading digit
	for top*f.prime < order {
		top *= f.prime
	}
	if top*f.prime != order {
		return f, false
	}
	// Try each value for the power of x that overflows, until the powers of x
	// come back to 1 only after passing through every element but 0.
	for overflow := 1; overflow < order; overflow++ {
		f.power = f.power[:0]
		for e := 1; len(f.power) < order-1; {
			f.log[e] = len(f.power)
			f.power = append(f.power, e)
			carry := e / top
			e = e % top * f.prime
			for range carry {
				e = f.add(e, overflow)
			}
			if e == 1 {
				if len(f.power) == order-1 {
					return f, true
				}
				break
			}
		}
	}
	return f, false
}

func (f field) add(a, b int) int {
	sum := 0
	for unit := 1; a > 0 || b > 0; unit *= f.prime {
		sum += (a + b) % f.prime * unit
		a, b = a/f.prime, b/f.prime
	}
	return sum
}

func (f field) times(a, b int) int {
	if a == 0 || b == 0 {
		return 0
	}
	return f.power[(f.log[a]+f.log[b])%len(f.power)]
}
