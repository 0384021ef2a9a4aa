package cli

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A progress is a bar on standard error. It shows only on a terminal, and only
// once the work has proved long. A nil progress shows nothing.
type progress struct {
	done    atomic.Int64
	bar     *progressbar.ProgressBar
	visible bool
	end     func()
}

const (
	progressDelay = 500 * time.Millisecond
	progressTick  = 120 * time.Millisecond
)

// uncounted is the total of work that has no items, and shows just a spinner.
const uncounted = -2

// startProgress begins a bar for total items, or for an unknown number if
// total is -1. The message id says what is being done. Call stop when it is.
func (a *app) startProgress(id string, total int64) *progress {
	if !a.errTerminal || total == 0 {
		return nil
	}
	count := progressbar.OptionShowCount()
	if total == uncounted {
		total, count = -1, func(*progressbar.ProgressBar) {}
	}
	p := &progress{bar: progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(a.stderr),
		progressbar.OptionSetDescription(a.lang.Say(id)),
		count,
		progressbar.OptionShowTotalBytes(total > 0),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSpinnerType(14),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)}
	p.bar.StartWithoutRender()
	a.mu.Lock()
	defer a.mu.Unlock()
	var timer *time.Timer
	timer = time.AfterFunc(progressDelay, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		if a.bar != p {
			return
		}
		if !a.prompted {
			p.visible = true
			_ = p.bar.Set64(p.done.Load())
		}
		timer.Reset(progressTick)
	})
	a.bar = p
	p.end = sync.OnceFunc(func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		timer.Stop()
		p.clear()
		a.bar = nil
	})
	return p
}

// add counts n more items as done. Any goroutine may call it.
func (p *progress) add(n int) {
	if p != nil {
		p.done.Add(int64(n))
	}
}

// stop takes the bar away.
func (p *progress) stop() {
	if p != nil {
		p.end()
	}
}

// clear erases the bar until its next tick. The caller holds app.mu.
func (p *progress) clear() {
	if p != nil && p.visible {
		p.visible = false
		_ = p.bar.Clear()
	}
}
