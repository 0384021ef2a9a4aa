package logic

import (
	"math"
	"slices"
)

// A plainPass is a search for cycles and forcing chains with some kinds of link.
type plainPass struct {
	links
	cycle, line         Technique
	cycleBase, lineBase Rating
}

// An open chain of two-candidate cells is left to the third pass.
var plainPasses = [...]plainPass{
	{links{houses: true}, XCycle, XForcingChain, 65, 66},
	{links{cells: true}, YCycle, "", 65, 0},
	{links{cells: true, houses: true}, MixedCycle, ForcingChain, 70, 70},
}

// A visit is a hop taken in a breadth-first walk.
type visit struct {
	hop
	parent uint16 // the visit before
}

// A plainWalk finds the chains that have no branches.
type plainWalk struct {
	*chainSearch
	*plainPass
	graph graph
	pass  int

	// The walk from one start: visits[0] stands for the start itself.
	start   literal
	order   uint32
	visits  [729 + 2]visit
	reached [729]uint16 // holds walks for the candidates turned on
	walks   uint16
}

// The order of one start's deductions: its cycles, the chain from it on, and
// the chain from it off.
const (
	onLineOrder  = 1<<12 - 2
	offLineOrder = 1<<12 - 1
)

func (s *chainSearch) searchPlain() {
	if s.plain == nil {
		s.plain = &plainWalk{chainSearch: s}
	}
	w := s.plain
	w.walks, w.reached = 0, [729]uint16{}
	for w.pass = range plainPasses {
		w.plainPass = &plainPasses[w.pass]
		if rankOf(w.cycleBase, 4, 0) > s.best {
			return
		}
		w.graph.build(s.board, w.links)
		// A chain from off to on, begun one link later, refutes a rival of its
		// start in as many nodes. So only the rivals of the refuted need trying.
		var hopeful nodeSet
		for _, start := range w.graph.starts {
			if w.walk(start, on) {
				for _, rival := range w.graph.fromOff(start) {
					hopeful.add(rival.on)
				}
			}
		}
		for start := range hopeful.all() {
			w.walk(uint16(start), off)
		}
	}
}

func (w *plainWalk) orderOf(start uint16) uint32 { return uint32(w.pass)<<22 | uint32(start)<<12 }

// longest returns the size above which no chain from the start, or from one of
// its rivals, can be the best.
func (w *plainWalk) longest(start uint16) int {
	if w.every || len(w.found) == 0 {
		return math.MaxInt
	}
	for _, rival := range w.graph.fromOff(start) {
		start = min(start, rival.on)
	}
	size := w.best.size()
	for rankOf(w.cycleBase, size+2, w.orderOf(start)) < w.best {
		size += 2
	}
	for size > 0 && rankOf(w.cycleBase, size, w.orderOf(start)) > w.best {
		size -= 2
	}
	return size
}

// walk follows an assumption, keeps the chains that come back to its
// candidate, and reports whether it led to its opposite.
func (w *plainWalk) walk(start uint16, s state) (refuted bool) {
	w.start, w.order = numbered(start, s), w.orderOf(start)
	w.walks++
	walks, longest := w.walks, w.longest(start)
	w.reached[start] = walks
	// size is that of a chain that ends with a hop from the visits being served.
	hops, size, levelEnd := w.graph.fromOn(start), 2, 1
	if s == off {
		hops = w.graph.fromOff(start)
	}
	cycles, count := uint32(0), 1
	for i := 0; ; {
		for _, h := range hops {
			if h.on == start && i > 0 {
				if s == off {
					w.keepLine(visit{h, uint16(i)}, size, offLineOrder)
					return true
				}
				cycles++
				w.keepCycle(visit{h, uint16(i)}, size, cycles)
			}
			// Written so that the compiler needs no branch, which would be a coin toss.
			w.visits[count] = visit{h, uint16(i)}
			fresh := 0
			if w.reached[h.on] != walks {
				fresh = 1
			}
			w.reached[h.on], count = walks, count+fresh
		}
		if i++; i == levelEnd {
			if size, levelEnd = size+2, count; i == count || size > longest {
				return refuted
			}
		}
		last := w.visits[i].on
		hops = w.graph.fromOn(last)
		if s == on && !refuted && w.line != "" && w.rulesOut(numbered(last, on), w.start) {
			refuted = true
			w.keepLine(visit{hop{off: start}, uint16(i)}, size, onLineOrder)
			if len(w.graph.fromOff(start)) == 0 {
				return true // with no rival, the start is in no cycle
			}
		}
	}
}

// rulesOut reports whether one link joins two candidates that cannot both be true.
func (w *plainWalk) rulesOut(a, b literal) bool {
	return a.digit == b.digit && peers[a.cell].has(int(b.cell)) || w.cells && a.cell == b.cell
}

func (w *plainWalk) keepLine(end visit, size int, order uint32) {
	outcome := w.start.opposite()
	if r := rankOf(w.lineBase, size, w.order+order); r < w.toBeat(outcome) {
		w.keep(deduction{rank: r, technique: w.line, shape: lineShape}, []literal{outcome}, []branch{w.path(end, size)})
	}
}

// keepCycle removes each candidate outside the cycle that sees its digit both on and off in it.
func (w *plainWalk) keepCycle(end visit, size int, order uint32) {
	for i := end.parent; i > 0; i = w.visits[i].parent {
		if w.visits[i].off == end.off {
			return // the path has only turned back
		}
	}
	r := rankOf(w.cycleBase, size, w.order+order)
	if r > w.best {
		return
	}
	var seen [2]candidateSet
	var cells cellSet
	for v := end; ; v = w.visits[v.parent] {
		for _, l := range [...]literal{numbered(v.off, off), numbered(v.on, on)} {
			seen[l.state][l.digit] = seen[l.state][l.digit].or(peers[l.cell])
			cells = cells.with(int(l.cell))
		}
		if v.parent == 0 {
			break
		}
	}
	outcomes := make([]literal, 0, 16)
	for digit := 1; digit <= 9; digit++ {
		for cell := range seen[on][digit].and(seen[off][digit]).and(w.board.places[digit]).minus(cells).all() {
			outcomes = append(outcomes, literalOf(cell, digit, off))
		}
	}
	if slices.ContainsFunc(outcomes, func(l literal) bool { return r < w.toBeat(l) }) {
		w.keep(deduction{rank: r, technique: w.cycle, shape: cycleShape}, outcomes, []branch{w.path(end, size+1)})
	}
}

// path makes a tree of the first size nodes on the way from the start to end.
func (w *plainWalk) path(end visit, size int) branch {
	t := w.newTree()
	t.reset(w.board)
	t.plain = true
	for v := end; ; v = w.visits[v.parent] {
		t.nodes = append(t.nodes, node{literal: numbered(v.on, on), cause: v.cause}, node{literal: numbered(v.off, off), cause: ruledOut})
		if v.parent == 0 {
			break
		}
	}
	if w.start.state == on {
		t.nodes = append(t.nodes, node{literal: w.start})
	}
	slices.Reverse(t.nodes)
	t.nodes[0].cause = assumed
	for i := 1; i < size; i++ {
		t.nodes[i].parent = uint16(i - 1)
	}
	return branch{t, size - 1}
}
