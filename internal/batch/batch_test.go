package batch

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

func double(_ context.Context, n int) (int, error) { return 2 * n, nil }

func TestResultsComeInOrder(t *testing.T) {
	for _, threads := range []int{0, 1, 2, 7} {
		for _, n := range []int{0, 1, 5, 3*maxWindow + 1} {
			next := 0
			uneven := func(ctx context.Context, i int) (int, error) {
				if i%20000 == 1 {
					time.Sleep(time.Millisecond)
				}
				return double(ctx, i)
			}
			err := Map(t.Context(), threads, Range(n), uneven, func(results []int) error {
				for _, got := range results {
					if got != 2*next {
						return errors.New("out of order")
					}
					next++
				}
				return nil
			})
			if err != nil || next != n {
				t.Errorf("%d threads: %d of %d results, error %v", threads, next, n, err)
			}
		}
	}
}

func TestNothingIsHeldBack(t *testing.T) {
	answered := make(chan int, 1)
	dialogue := func(yield func(int) bool) {
		for i := 0; i < 100 && yield(i); i++ {
			<-answered
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	err := Map(ctx, 3, dialogue, double, func(results []int) error {
		answered <- results[0]
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadingWaitsForASlowItem(t *testing.T) {
	var read atomic.Int64
	endless := func(yield func(int) bool) {
		for i := 0; yield(i); i++ {
			read.Add(1)
		}
	}
	stop := errors.New("enough")
	err := Map(t.Context(), 40, endless, func(_ context.Context, i int) (int, error) {
		if i > 0 {
			return i, nil
		}
		for read.Load() < maxWindow {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(20 * time.Millisecond)
		return 0, stop
	}, func([]int) error { return nil })
	if !errors.Is(err, stop) || read.Load() > maxWindow+1 {
		t.Errorf("read %d items, error %v", read.Load(), err)
	}
}

func TestResultsBeforeAFailureAreDelivered(t *testing.T) {
	bad := errors.New("bad item")
	var got []int
	err := Map(t.Context(), 4, Range(10000), func(_ context.Context, i int) (int, error) {
		if i >= 777 {
			return 0, bad
		}
		return i, nil
	}, func(results []int) error {
		got = append(got, results...)
		return nil
	})
	if !errors.Is(err, bad) || !slices.Equal(got, slices.Collect(Range(777))) {
		t.Errorf("%d results, error %v", len(got), err)
	}
}

func TestAFailedEmitIsTheLast(t *testing.T) {
	full := errors.New("disk full")
	calls := 0
	err := Map(t.Context(), 4, Range(1<<30), double, func([]int) error {
		calls++
		return full
	})
	if !errors.Is(err, full) || calls != 1 {
		t.Errorf("%d calls, error %v", calls, err)
	}
}

func TestCancellingDoesNotWaitForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent := func(func(int) bool) {
		cancel()
		<-t.Context().Done()
	}
	if err := Map(ctx, 2, silent, double, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}
