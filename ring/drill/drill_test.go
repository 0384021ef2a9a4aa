package drill_test

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/ring"
	"github.com/ronda-games/ronda/ring/drill"
)

func numbers(text string) *drill.Numbers {
	list := new(drill.Numbers)
	for word := range strings.FieldsSeq(text) {
		value, _ := new(big.Int).SetString(word, 10)
		list.PushBack(value)
	}
	return list
}

func show(list *drill.Numbers) string {
	return strings.Trim(fmt.Sprint(slices.Collect(list.All())), "[]")
}

type numberDrill func(*drill.Numbers, drill.Limits) (iter.Seq[int], error)

func divide(n int64, keep bool) numberDrill {
	return func(list *drill.Numbers, limits drill.Limits) (iter.Seq[int], error) {
		return drill.Divide(list, big.NewInt(n), drill.DivideOptions{KeepFinished: keep, Limits: limits})
	}
}

func power(n int) numberDrill {
	return func(list *drill.Numbers, limits drill.Limits) (iter.Seq[int], error) {
		return drill.Power(list, n, limits)
	}
}

// lists returns the starting list and the list after each pass.
func lists(t *testing.T, run numberDrill, start string) []string {
	t.Helper()
	list := numbers(start)
	passes, err := run(list, drill.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	got := []string{start}
	for pass := range passes {
		if pass != len(got) {
			t.Errorf("pass %d is numbered %d", len(got), pass)
		}
		got = append(got, show(list))
	}
	return got
}

func TestPasses(t *testing.T) {
	for _, test := range []struct {
		run  numberDrill
		want string
	}{
		{divide(5, false), "35 → 7 → 1"},
		{divide(5, false), "35 4 120 → 7 0 24 → 1 0 4"},
		{divide(5, false), "3 4"},
		{divide(5, false), "-5 → -1"},
		{divide(5, false), ""},
		{divide(3, false), "100 -37 9 → 33 -12 3 → 11 -4 1 → 3 -1 0 → 1 0 0"},
		{divide(5, true), "35 4 120 → 7 4 24 → 1 4 4"},
		{divide(1, false), "0 0"},
		{power(3), "2 3 -1 0 → 8 27 -1 0 → 64 729 1 0"},
		{power(4), "10 → 10000 → 1000000000000 → 1000000000000000000000000"},
		{power(1), "7 -2"},
	} {
		want := strings.Split(test.want, " → ")
		if got := lists(t, test.run, want[0]); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRefusalsLeaveTheListAlone(t *testing.T) {
	for _, test := range []struct {
		run   numberDrill
		start string
		want  error
	}{
		{divide(1, false), "0 -1", drill.ErrEndless},
		{divide(0, false), "3", drill.ErrNotPositive},
		{divide(-2, false), "3", drill.ErrNotPositive},
		{divide(2, false), strings.Repeat("9", 4000), &drill.LimitError{Measure: drill.Passes, Limit: drill.MaxPasses}},
		{power(0), "3", drill.ErrNotPositive},
		{power(11), "2", &drill.LimitError{Measure: drill.Digits, Limit: drill.MaxDigits}},
		{power(5000), "0 -2", &drill.LimitError{Measure: drill.Digits, Limit: drill.MaxDigits}},
		{power(math.MaxInt), "1", &drill.LimitError{Measure: drill.Passes, Limit: drill.MaxPasses}},
	} {
		list := numbers(test.start)
		if _, err := test.run(list, drill.Limits{}); err == nil || err.Error() != test.want.Error() || show(list) != test.start {
			t.Errorf("%.20s: got %v, want %v", test.start, err, test.want)
		}
	}
}

func TestDigitsAreForeseen(t *testing.T) {
	start := strings.Repeat("7", 300) + " -" + strings.Repeat("3", 100) + " 123456 0"
	for i, run := range []numberDrill{divide(1_000_003, false), divide(1_000_003, true), power(4)} {
		digits := len(strings.NewReplacer(" ", "", "-", "").Replace(strings.Join(lists(t, run, start), "")))
		_, above := run(numbers(start), drill.Limits{Digits: digits * 102 / 100})
		_, below := run(numbers(start), drill.Limits{Digits: digits * 98 / 100})
		if above != nil || below == nil {
			t.Errorf("drill %d makes %d digits; a limit just above gave %v, and just below %v", i, digits, above, below)
		}
	}
}

func TestJosephusAgreesWithASlice(t *testing.T) {
	for n := range 20 {
		for _, k := range []int{1, 2, 3, 7, 100, math.MaxInt / 2} {
			var people, want []int
			for i := range n {
				people = append(people, i+1)
			}
			for at, left := 0, slices.Clone(people); len(left) > 0; left = slices.Delete(left, at, at+1) {
				at = (at + k - 1) % len(left)
				want = append(want, left[at])
			}
			for _, circle := range []ring.List[int]{new(ring.Double[int]), new(ring.Pure[int]), new(ring.Open[int])} {
				for _, person := range people {
					circle.PushBack(person)
				}
				order, err := drill.Josephus(circle, k, drill.Limits{})
				if err != nil || !slices.Equal(slices.Collect(order), want) {
					t.Fatalf("%T, %d people, every %d: wrong order (%v)", circle, n, k, err)
				}
			}
		}
	}
}

func TestJosephusRefusals(t *testing.T) {
	circle := numbers("1 2 3 4 5 6 7")
	if _, err := drill.Josephus(circle, 0, drill.Limits{}); !errors.Is(err, drill.ErrNotPositive) {
		t.Errorf("every 0th: %v", err)
	}
	if _, err := drill.Josephus(circle, 3, drill.Limits{Links: 8}); !errors.As(err, new(*drill.LimitError)) {
		t.Errorf("9 links under a limit of 8: %v", err)
	}
}
