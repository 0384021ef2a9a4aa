package logic

import "slices"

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
	order    uint32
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
	for i := range plainPasses {
		w.plainPass = &plainPasses[i]
		if rankOf(w.cycleBase, 4, w.order) > s.best {
			return
		}
		w.deadEnds = b.places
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
				w.from(literalOf(cell, digit, on))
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

func (w *plainWalk) from(start literal) {
	w.order += 1 << 12
	t := w.tree
	// The way back to start, in a cycle, is the way out from start being off.
	var closers []node
	if !w.deadEnds[start.digit].has(int(start.cell)) {
		w.begin(start.opposite())
		t.turnOn(0, w.board, w.links)
		closers = append(make([]node, 0, 4), t.nodes[1:]...)
		for i := 1; w.line != "" && w.serve(i); i++ {
			if t.nodes[i].literal == start {
				w.keepLine(i, offLineOrder)
				break
			}
		}
	}

	w.begin(start)
	t.turnOff(0, w.links)
	open, cycles := w.line != "", uint32(0)
	for i := 1; (open || len(closers) > 0) && w.serve(i); i++ {
		if t.nodes[i].state == off {
			continue
		}
		if open && w.rulesOut(t.nodes[i].literal, start) {
			open = false
			w.extend(i, node{literal: start.opposite(), cause: ruledOut}, func(end int) { w.keepLine(end, onLineOrder) })
		}
		for _, closer := range closers {
			if w.rulesOut(t.nodes[i].literal, closer.literal) && !t.passes(i, closer.opposite()) {
				cycles++
				w.extend(i, node{literal: closer.opposite(), cause: ruledOut}, func(last int) {
					w.extend(last, node{literal: start, cause: closer.cause}, func(end int) { w.keepCycle(end, cycles) })
				})
			}
		}
	}
}

func (w *plainWalk) begin(l literal) {
	w.tree.reset(w.board, false)
	w.tree.known[off] = w.deadEnds
	w.tree.assume(l)
}

// serve follows the links of node i. It reports false if there is no such node,
// or if a chain that long could not be the best.
func (w *plainWalk) serve(i int) bool {
	t := w.tree
	if i == len(t.nodes) {
		return false
	}
	if size := t.nodes[i].size; size != t.nodes[i-1].size && rankOf(w.cycleBase, int(size+size%2), w.order) > w.best {
		return false
	}
	if t.nodes[i].state == on {
		t.turnOff(i, w.links)
	} else {
		t.turnOn(i, w.board, w.links)
	}
	return true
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
