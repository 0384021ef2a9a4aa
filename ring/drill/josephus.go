package drill

import (
	"iter"

	"github.com/ronda-games/ronda/ring"
)

// Josephus counts round the circle from its head, and removes every kth node
// until none is left. It yields each value as it leaves. The error is
// [ErrNotPositive] or a [*LimitError].
func Josephus[T any](circle ring.List[T], k int, limits Limits) (iter.Seq[T], error) {
	if err := checkJosephus(circle, k, limits); err != nil {
		return nil, err
	}
	return func(yield func(T) bool) {
		cursor := circle.Cursor()
		for circle.Len() > 0 {
			cursor.Move(k - 1)
			if !yield(cursor.Remove().Value) {
				return
			}
		}
	}, nil
}

func checkJosephus[T any](circle ring.List[T], k int, limits Limits) error {
	if k < 1 {
		return ErrNotPositive
	}
	_, bothWays := circle.(*ring.Double[T])
	var links int64
	for left := circle.Len(); left > 0; left-- {
		steps := (k - 1) % left
		if bothWays {
			steps = min(steps, left-steps)
		}
		links += int64(steps)
	}
	return limits.check(Links, float64(links))
}
