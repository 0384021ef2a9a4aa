package logic

// A finder yields the steps that it sees on a board, the one that it prefers
// first, until yield returns false. It leaves the board as it found it, and
// builds a Step only once it has one, so that a fruitless search is cheap.
type finder func(b *board, yield func(Step) bool)

// first returns the step that a finder prefers.
func (find finder) first(b *board) (step Step, found bool) {
	find(b, func(s Step) bool {
		step, found = s, true
		return false
	})
	return step, found
}

// An entry is a technique's line in the catalogue.
type entry struct {
	technique Technique
	find      finder
	// unique marks a technique that holds only if the puzzle has one solution.
	unique bool
}

// catalogue lists every technique, family by family.
var catalogue = []entry{
	{technique: FullHouse, find: fullHouses.find},
	{technique: HiddenSingle, find: hiddenSingles.find},
	{technique: NakedSingle, find: nakedSingles.find},
}
