package drill

import (
	"iter"
	"math/big"
)

// Power raises every value to the power n, then to n-1, and so on down to 2, so
// that each ends as value^(n!). It yields the number of each pass, from 1, once
// that is made. The error is [ErrNotPositive] or a [*LimitError].
func Power(list *Numbers, n int, limits Limits) (iter.Seq[int], error) {
	if err := checkPower(list, n, limits); err != nil {
		return nil, err
	}
	return func(yield func(int) bool) {
		for pass := 1; pass < n; pass++ {
			exponent := big.NewInt(int64(n + 1 - pass))
			for node := range list.Nodes() {
				node.Value = new(big.Int).Exp(node.Value, exponent, nil)
			}
			if !yield(pass) {
				return
			}
		}
	}, nil
}

func checkPower(list *Numbers, n int, limits Limits) error {
	if n < 1 {
		return ErrNotPositive
	}
	if err := limits.check(Passes, float64(n-1)); err != nil {
		return err
	}
	size, digits := 0.0, 0.0
	for value := range list.All() {
		size += log10(value)
	}
	for ; n > 0; n-- {
		digits += size + float64(list.Len())
		size *= float64(n) // it may reach +Inf, which is past any limit
	}
	return limits.check(Digits, digits)
}
