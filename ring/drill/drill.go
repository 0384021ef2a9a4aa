// Package drill holds three exercises on circular lists: [Divide], [Power] and
// [Josephus].
//
// Each checks its size first, and refuses what would be too long without touching
// the list. Otherwise it returns a sequence that does the work in place, one step
// for each item taken, so a caller can show the list between steps or stop early.
// Such a sequence is for one use.
package drill

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/ronda-games/ronda/ring"
)

// The default limits.
const (
	// MaxPasses is the most passes of Divide or Power.
	MaxPasses = 10_000
	// MaxDigits is the most digits in the lists that they go through, all added up.
	MaxDigits = 5_000_000
	// MaxLinks is the most links that Josephus follows.
	MaxLinks = 2_000_000_000
)

// Limits bound a drill. A field left at 0 takes the default.
type Limits struct{ Passes, Digits, Links int }

var (
	// ErrNotPositive reports a divisor, exponent or count that is below 1.
	ErrNotPositive = errors.New("drill: n must be 1 or more")
	// ErrEndless reports a division by 1, which never makes a value smaller.
	ErrEndless = errors.New("drill: dividing by 1 would never end")
)

// A Measure is something that [Limits] bound.
type Measure string

// The measures.
const (
	Passes Measure = "passes"
	Digits Measure = "digits"
	Links  Measure = "links"
)

// A LimitError reports a drill that would pass one of its limits.
type LimitError struct {
	Measure Measure
	Limit   int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("drill: it would take more than %d %s", e.Limit, e.Measure)
}

func (l Limits) check(measure Measure, amount float64) error {
	limit := cmp.Or(l.Links, MaxLinks)
	switch measure {
	case Passes:
		limit = cmp.Or(l.Passes, MaxPasses)
	case Digits:
		limit = cmp.Or(l.Digits, MaxDigits)
	}
	if amount > float64(limit) {
		return &LimitError{measure, limit}
	}
	return nil
}

// Numbers is the list that Divide and Power work on. No value may be nil. A pass
// gives each node a new big.Int, and leaves the old one as it was.
type Numbers = ring.Double[*big.Int]

// log10 returns the logarithm of |v|, or 0 for 0, however large v is.
func log10(v *big.Int) float64 {
	if v.BitLen() <= 1 {
		return 0
	}
	mantissa := new(big.Float)
	exponent := new(big.Float).SetInt(v).MantExp(mantissa)
	m, _ := mantissa.Float64()
	return (math.Log2(math.Abs(m)) + float64(exponent)) * (math.Ln2 / math.Ln10)
}
