package plan

import "context"

// An effort is an allowance of steps. A step is about the work of weighing one
// swap between two small teams.
type effort struct {
	ctx    context.Context
	parent *effort
	left   int
	unseen int // steps since the context was last looked at
}

func newEffort(ctx context.Context, steps int) *effort {
	return &effort{ctx: ctx, left: steps}
}

// share returns a smaller allowance, whose steps count against this one too.
func (e *effort) share(steps int) *effort {
	return &effort{parent: e, left: steps}
}

// spend takes steps, and reports whether any are left.
func (e *effort) spend(steps int) bool {
	e.left -= steps
	if e.parent != nil {
		return e.parent.spend(steps) && e.left > 0
	}
	if e.unseen += steps; e.unseen > 1<<14 {
		e.unseen = 0
		if e.ctx.Err() != nil {
			e.left = 0
		}
	}
	return e.left > 0
}
