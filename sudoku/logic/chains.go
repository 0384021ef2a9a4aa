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

// With cell links alone there is no forcing chain: it would need both an odd
// and an even length.
var plainPasses = [...]plainPass{
	{links{houses: true}, XCycle, XForcingChain, 65, 66},
	{links{cells: true}, YCycle, "", 65, 0},
	{links{cells: true, houses: true}, MixedCycle, ForcingChain, 70, 70},
}

// A plainWalk is a pass under way.
type plainWalk struct {
	*chainSearch
	*plainPass
	tree *tree
	// deadEnds are the candidates that turn nothing on when they are off.
	deadEnds candidateSet
	// refuted are the candidates whose being on has led to their being off.
	refuted candidateSet
	pass    int
	order   uint32 // of the start
	longest int    // the size above which a chain from the start cannot be the best
}

func (s *chainSearch) searchPlain() {
	w := plainWalk{chainSearch: s, tree: s.newTree()}
	b := s.board
	pairs := b.cellsWith(2)
	var conjugates candidateSet
	for h := range houseCount {
		for digit := 1; digit <= 9; digit++ {
			if b.slots[h][digit].len() == 2 {
				conjugates[digit] = conjugates[digit].or(houseCells[h])
			}
		}
	}
	for w.pass = range plainPasses {
		w.plainPass = &plainPasses[w.pass]
		if rankOf(w.cycleBase, 4, 0) > s.best {
			return
		}
		w.deadEnds, w.refuted = b.places, candidateSet{}
		for digit := 1; digit <= 9; digit++ {
			if w.cells {
				w.deadEnds[digit] = w.deadEnds[digit].minus(pairs)
			}
			if w.houses {
				w.deadEnds[digit] = w.deadEnds[digit].minus(conjugates[digit])
			}
		}
		starts := pairs
		if w.houses {
			starts = b.empty.minus(b.cellsWith(1))
		}
		for cell := range starts.all() {
			for digit := range b.digits[cell].All() {
				w.fromOn(literalOf(cell, digit, on))
			}
		}
		// A chain from off to on, begun one link later, refutes a rival of its
		// start in as many nodes. So only the rivals of the refuted need trying.
		for digit := 1; digit <= 9; digit++ {
			for cell := range w.refuted[digit].minus(w.deadEnds[digit]).all() {
				for _, rival := range w.rivals(literalOf(cell, digit, off), make([]node, 0, 4)) {
					w.fromOff(rival.opposite())
				}
			}
		}
	}
}

// The order of one start's deductions: its cycles, the chain from it on, and
// the chain from it off.
const (
	onLineOrder  = 1<<12 - 2
	offLineOrder = 1<<12 - 1
)

func (w *plainWalk) orderOf(start literal) uint32 { return uint32(w.pass<<22 | start.number()<<12) }

// begin starts the tree afresh. The walk also scouts for the chains from its
// start's rivals, so it goes as far as the earliest of them could.
func (w *plainWalk) begin(start literal, rivals []node) {
	w.order = w.orderOf(start)
	w.tree.reset(w.board, false)
	w.tree.known[off] = w.deadEnds
	w.tree.assume(start)
	if w.every || len(w.found) == 0 {
		w.longest = math.MaxInt
		return
	}
	earliest := w.order
	for _, rival := range rivals {
		earliest = min(earliest, w.orderOf(rival.literal))
	}
	for w.longest = w.best.size(); rankOf(w.cycleBase, w.longest+2, earliest) < w.best; {
		w.longest += 2
	}
	for w.longest > 0 && rankOf(w.cycleBase, w.longest, earliest) > w.best {
		w.longest -= 2
	}
}

// rivals appends the nodes that a candidate's being off turns on.
func (w *plainWalk) rivals(l literal, to []node) []node {
	w.tree.reset(w.board, false)
	w.tree.assume(l)
	w.tree.turnOn(0, w.board, w.links)
	return append(to, w.tree.nodes[1:]...)
}

// serve follows the links of node i, unless they lead only to nodes with more
// than longest in their path.
func (w *plainWalk) serve(i, longest int) {
	switch n := &w.tree.nodes[i]; {
	case n.state == on && int(n.size)+2 <= longest:
		w.tree.turnOff(i, w.links)
	case n.state == off:
		w.tree.turnOn(i, w.board, w.links)
	}
}

// fromOff looks for the chain that leads from a candidate off to it on.
func (w *plainWalk) fromOff(start literal) {
	w.begin(start, nil)
	for i := 0; i < len(w.tree.nodes); i++ {
		if w.tree.nodes[i].literal == start.opposite() {
			w.keepLine(i, offLineOrder)
			return
		}
		w.serve(i, w.longest)
	}
}

// fromOn looks for the chain that leads from a candidate on to it off, and for
// the cycles that lead back to it.
func (w *plainWalk) fromOn(start literal) {
	// A cycle ends by turning off one of the start's rivals.
	closers := make([]node, 0, 4)
	if !w.deadEnds[start.digit].has(int(start.cell)) {
		closers = w.rivals(start.opposite(), closers)
	}
	w.begin(start, closers)
	t := w.tree
	t.turnOff(0, w.links)
	open, cycles := w.line != "", uint32(0)
	for i := 1; i < len(t.nodes) && (open || len(closers) > 0); i++ {
		w.serve(i, w.longest-1)
		last := t.nodes[i].literal
		if last.state == off {
			continue
		}
		if open && w.rulesOut(last, start) {
			open = false
			w.refuted[start.digit] = w.refuted[start.digit].with(int(start.cell))
			w.extend(i, node{literal: start.opposite(), cause: ruledOut}, func(end int) { w.keepLine(end, onLineOrder) })
		}
		reached := make([]node, 0, 4)
		for _, closer := range closers {
			if w.rulesOut(last, closer.literal) && !t.passes(i, closer.opposite()) {
				reached = append(reached, closer)
			}
		}
		if len(reached) > 1 {
			slices.SortFunc(reached, func(a, b node) int { return linkOrder(last, a.literal) - linkOrder(last, b.literal) })
		}
		for _, closer := range reached {
			cycles++
			w.extend(i, node{literal: closer.opposite(), cause: ruledOut}, func(next int) {
				w.extend(next, node{literal: start, cause: closer.cause}, func(end int) { w.keepCycle(end, cycles) })
			})
		}
	}
}

// linkOrder sorts the candidates that one rules out as turnOff meets them.
func linkOrder(from, to literal) int {
	if from.cell == to.cell {
		return 0
	}
	shared := slices.IndexFunc(seats[from.cell][:], func(at seat) bool { return houseCells[at.house].has(int(to.cell)) })
	return (shared+1)*81 + int(to.cell)
}

// rulesOut reports whether one link joins two candidates that cannot both be true.
func (w *plainWalk) rulesOut(a, b literal) bool {
	if a.digit == b.digit {
		return peers[a.cell].has(int(b.cell))
	}
	return w.cells && a.cell == b.cell
}

// passes reports whether the path to node i goes through a literal.
func (t *tree) passes(i int, l literal) bool {
	for ; i > 0; i = int(t.nodes[i].parent) {
		if t.nodes[i].literal == l {
			return true
		}
	}
	return false
}

// extend hangs a node on parent for as long as use runs.
func (w *plainWalk) extend(parent int, n node, use func(i int)) {
	t := w.tree
	n.parent, n.size = uint16(parent), t.nodes[parent].size+1
	t.nodes = append(t.nodes, n)
	use(len(t.nodes) - 1)
	t.nodes = t.nodes[:len(t.nodes)-1]
}

func (w *plainWalk) keepLine(end int, order uint32) {
	n := w.tree.nodes[end]
	if r := rankOf(w.lineBase, int(n.size), w.order+order); r < w.toBeat(n.literal) {
		w.keepPath(deduction{rank: r, technique: w.line, shape: lineShape}, []literal{n.literal}, end)
	}
}

// keepCycle removes each candidate outside the cycle that sees its digit both on and off in it.
func (w *plainWalk) keepCycle(end int, order uint32) {
	t := w.tree
	r := rankOf(w.cycleBase, int(t.nodes[end].size)-1, w.order+order)
	if r > w.best {
		return
	}
	var seen [2]candidateSet
	var cells cellSet
	for i := end; i > 0; i = int(t.nodes[i].parent) {
		n := t.nodes[i]
		seen[n.state][n.digit] = seen[n.state][n.digit].or(peers[n.cell])
		cells = cells.with(int(n.cell))
	}
	outcomes := make([]literal, 0, 16)
	for digit := 1; digit <= 9; digit++ {
		for cell := range seen[on][digit].and(seen[off][digit]).and(w.board.places[digit]).minus(cells).all() {
			outcomes = append(outcomes, literalOf(cell, digit, off))
		}
	}
	if slices.ContainsFunc(outcomes, func(l literal) bool { return r < w.toBeat(l) }) {
		w.keepPath(deduction{rank: r, technique: w.cycle, shape: cycleShape}, outcomes, end)
	}
}

// keepPath keeps a deduction with a copy of the path to end, since the next
// start reuses the tree.
func (w *plainWalk) keepPath(d deduction, outcomes []literal, end int) {
	path := w.newTree()
	path.reset(w.board, false)
	for i := end; i > 0; i = int(w.tree.nodes[i].parent) {
		n := w.tree.nodes[i]
		n.parent = n.size - 2
		path.nodes = append(path.nodes, n)
	}
	path.nodes = append(path.nodes, w.tree.nodes[0])
	slices.Reverse(path.nodes)
	w.keep(d, outcomes, []branch{{path, len(path.nodes) - 1}})
}
