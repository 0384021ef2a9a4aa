package logic

import "iter"

// An intersection is a digit whose places in one house all lie in another.
type intersection struct {
	digit       int
	base, cover house
}

// A crossing is one pass of the search: each house of one kind, against the
// three houses of another kind that it meets.
type crossing struct {
	base, cover house    // the first house of each kind
	shared      [3]slots // the slots of a base that each of its covers takes
}

var (
	thirds  = [3]slots{0o007, 0o070, 0o700}
	strides = [3]slots{0o111, 0o222, 0o444}

	pointingPasses = []crossing{{firstBox, firstColumn, strides}, {firstBox, firstRow, thirds}}
	claimingPasses = []crossing{{firstColumn, firstBox, thirds}, {firstRow, firstBox, thirds}}
)

// intersections yields those that remove something: by pass, base, cover and digit.
func (b *board) intersections(passes []crossing) iter.Seq[intersection] {
	return func(yield func(intersection) bool) {
		for _, pass := range passes {
			for base := pass.base; base < pass.base+9; base++ {
				var in [3]uint16
				for i, cell := range &houseList[base] {
					third := i / 3
					if pass.shared == strides {
						third = i % 3
					}
					in[third] |= uint16(b.digits[cell])
				}
				confined := (in[0] ^ in[1] ^ in[2]) &^ (in[0] & in[1] & in[2]) // to just one third
				for third, shared := range pass.shared {
					for rest := slots(in[third] & confined); rest != 0; rest &= rest - 1 {
						digit := rest.first() + 1
						cover := houseOf(base.cell(shared.first()), pass.cover)
						n := b.slots[base][digit].len()
						if n > 1 && b.slots[cover][digit].len() > n && !yield(intersection{digit, base, cover}) {
							return
						}
					}
				}
			}
		}
	}
}

// victims returns the cells that lose the digit.
func (x intersection) victims(b *board) cellSet {
	return b.places[x.digit].and(houseCells[x.cover]).minus(houseCells[x.base])
}

func (x intersection) step(b *board, p pattern) Step {
	cells := b.places[x.digit].and(houseCells[x.base])
	return Step{
		Technique: p.technique, Rating: p.rating, Remove: x.victims(b).candidates(x.digit),
		Cells: cells.list(), Digits: just(x.digit), Pattern: cells.candidates(x.digit),
		Houses: publicHouses(x.base), Cover: publicHouses(x.cover),
	}
}

// An intersectionPattern is pointing or claiming.
type intersectionPattern struct {
	pattern
	passes []crossing
}

func (p intersectionPattern) find(b *board, yield func(Step) bool) {
	for x := range b.intersections(p.passes) {
		if !yield(x.step(b, p.pattern)) {
			return
		}
	}
}

// findDirect finds the intersections that leave a hidden single in another
// house of the base's kind.
func (p intersectionPattern) findDirect(b *board, yield func(Step) bool) {
	for x := range b.intersections(p.passes) {
		victims := x.victims(b)
		kind := x.base / 9 * 9
		for other := kind; other < kind+9; other++ {
			places := b.places[x.digit].and(houseCells[other])
			if !places.meets(victims) || places.minus(victims).len() != 1 {
				continue
			}
			step := x.step(b, p.pattern)
			step.Place = places.minus(victims).candidates(x.digit)
			step.Remove, step.Extra = nil, places.and(victims).candidates(x.digit)
			step.Cover = append(step.Cover, other.public())
			if !yield(step) {
				return
			}
		}
	}
}

var (
	findPointing       finder = intersectionPattern{pattern{Pointing, 26}, pointingPasses}.find
	findClaiming       finder = intersectionPattern{pattern{Claiming, 28}, claimingPasses}.find
	findDirectPointing finder = intersectionPattern{pattern{DirectPointing, 17}, pointingPasses}.findDirect
	findDirectClaiming finder = intersectionPattern{pattern{DirectClaiming, 19}, claimingPasses}.findDirect
)
