package logic

import (
	"cmp"
	"slices"
)

// grow fills a tree with all that follows from an assumption, up to the first
// contradiction. Waiting "on" nodes are always served before the next "off".
func (s *chainSearch) grow(t *tree, assumption literal, spell bool) {
	t.reset(s.board)
	t.spelt = spell
	t.add(int(assumption.cell), int(assumption.digit), assumption.state, assumed, 0, 1)
	inCell, b := !s.rule.oneDigit, s.board
	if s.rule.dynamic {
		s.scratch = *s.board
		b = &s.scratch
	}
	for nextOn, nextOff := 0, 0; !t.clash; {
		switch {
		case nextOn < len(t.nodes):
			if t.nodes[nextOn].state == on {
				t.turnOff(nextOn, inCell)
			}
			nextOn++
		case nextOff < len(t.nodes):
			if n := t.nodes[nextOff]; n.state == off {
				t.turnOn(nextOff, b, inCell)
				if s.rule.dynamic {
					b.flip(int(n.cell), int(n.digit))
				}
			}
			nextOff++
		case !s.rule.patterns || !s.aid(t):
			return
		}
	}
}

// treeOf returns the tree of an assumption, which is grown once however many
// cells and houses ask for it.
func (s *chainSearch) treeOf(assumption literal) *tree {
	t := &s.grown[assumption.state][assumption.number()]
	if *t == nil {
		*t = s.newTree()
		s.grow(*t, assumption, false)
	}
	return *t
}

// A branchWalk visits the cells in search of proofs with several branches.
type branchWalk struct {
	*chainSearch
	visit uint32 // counts the sets of assumptions tried
}

func (s *chainSearch) searchBranches() {
	w := branchWalk{chainSearch: s}
	b, rule := s.board, s.rule
	for cell := range b.empty.all() {
		n := b.digits[cell].Len()
		if n < 2 || n == 2 && !rule.dynamic {
			continue
		}
		if b.cancelled() {
			return
		}
		cases := make([]*tree, 0, 9)
		for digit := range b.digits[cell].All() {
			ifOn := s.treeOf(literalOf(cell, digit, on))
			cases = append(cases, ifOn)
			if rule.dynamic {
				ifOff := s.treeOf(literalOf(cell, digit, off))
				w.contradiction(ifOn)
				w.contradiction(ifOff)
				if n > 2 && !rule.oneDigit {
					w.agreement(deduction{shape: doubleShape}, []*tree{ifOn, ifOff})
				}
			}
			if !rule.oneDigit {
				w.regions(cell, digit)
			}
		}
		if !rule.oneDigit {
			w.agreement(deduction{technique: CellForcingChain, shape: cellShape}, cases)
		}
	}
}

// regions tries the houses in which cell is the first place of digit.
func (w *branchWalk) regions(cell, digit int) {
	for _, at := range &seats[cell] {
		places := w.board.slots[at.house][digit]
		if places&-places != at.slot || places == at.slot {
			continue
		}
		cases := make([]*tree, 0, 9)
		for ; places != 0; places &= places - 1 {
			cases = append(cases, w.treeOf(literalOf(at.house.cell(places.first()), digit, on)))
		}
		w.agreement(deduction{technique: RegionForcingChain, shape: regionShape, house: at.house}, cases)
	}
}

func (w *branchWalk) contradiction(t *tree) {
	if !t.clash {
		return
	}
	w.visit++
	last := len(t.nodes) - 1
	branches := [2]branch{{t, last}, {t, int(t.index[t.nodes[last].number()])}}
	if t.nodes[last].state == off {
		branches[0], branches[1] = branches[1], branches[0]
	}
	w.consider(deduction{shape: contradictionShape}, t.nodes[0].opposite(), branches[:], 0)
}

// agreement considers each literal that follows in every one of the cases, one
// of which must be true.
func (w *branchWalk) agreement(d deduction, cases []*tree) {
	w.visit++
	var branches [9]branch
	for _, state := range [...]state{on, off} {
		for digit := 1; digit <= 9; digit++ {
			common := cases[0].known[state][digit].and(cases[1].known[state][digit])
			for i := 2; i < len(cases) && !common.none(); i++ {
				common = common.and(cases[i].known[state][digit])
			}
			for ; !common.none(); common = common.rest() {
				outcome := literalOf(common.first(), digit, state)
				for i, t := range cases {
					branches[i] = branch{t, int(t.index[outcome.number()])}
				}
				w.consider(d, outcome, branches[:len(cases)], uint32(state^on)<<10|uint32(branches[0].end))
			}
		}
	}
}

// consider keeps a proof if it is the best so far. Of equal proofs from one
// visit, that of the lowest order wins.
func (w *branchWalk) consider(d deduction, outcome literal, branches []branch, order uint32) {
	toBeat := w.toBeat(outcome)
	size := 0
	for _, br := range branches {
		size += int(br.tree.nodes[br.end].size)
	}
	if size > toBeat.size() {
		return
	}
	size = 0
	for _, br := range branches {
		size += br.tree.size(br.end)
	}
	if len(w.rule.inner) > 0 {
		size += innerSize(branches)
	}
	d.rank = rankOf(w.rule.base, size, uint32(d.shape)<<28|w.visit<<11|order)
	if d.rank < toBeat {
		d.technique = cmp.Or(w.rule.technique, d.technique)
		w.keep(d, []literal{outcome}, branches)
	}
}

// innerSize adds up the distinct inner chains of a proof.
func innerSize(branches []branch) (size int) {
	counted := make([]uint64, 0, 64)
	for _, br := range branches {
		var proof nodeSet
		br.tree.proof(br.end, &proof)
		for i := range proof.all() {
			if n := br.tree.nodes[i]; n.cause == aided {
				if a := &br.tree.aids[n.parent]; a.size > 0 && !slices.Contains(counted, a.identity) {
					counted, size = append(counted, a.identity), size+a.size
				}
			}
		}
	}
	return size
}
