package logic

import (
	"slices"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/shareddata"
	"github.com/ronda-games/ronda/sudoku/format"
)

// libraryCodes gives the technique of each code of HoDoKu's regression library
// that the catalogue covers.
var libraryCodes = map[string]Technique{
	"0000": FullHouse, "0002": HiddenSingle, "0003": NakedSingle,
	"0100": Pointing, "0101": Claiming, "0110": LockedPair, "0111": LockedTriple,
	"0200": NakedPair, "0201": NakedTriple, "0202": NakedQuad,
	"0210": HiddenPair, "0211": HiddenTriple, "0212": HiddenQuad,
	"0300": XWing, "0301": Swordfish, "0302": Jellyfish,
	"0310": FinnedXWing, "0311": FinnedSwordfish, "0312": FinnedJellyfish,
	"0320": SashimiXWing, "0321": SashimiSwordfish, "0322": SashimiJellyfish,
	"0400": Skyscraper, "0401": TwoStringKite, "0402": EmptyRectangle,
	"0500": SimpleColouring, "0501": SimpleColouring,
	"0600": UniqueRectangle1, "0601": UniqueRectangle2, "0602": UniqueRectangle3,
	"0603": UniqueRectangle4, "0604": UniqueRectangle5, "0605": UniqueRectangle6, "0610": BUG1,
	"0701": XChain, "0702": XYChain, "0703": RemotePairs,
	"0800": XYWing, "0801": XYZWing, "0803": WWing,
	"0901": ALSXZ, "0902": ALSXYWing, "1101": SueDeCoq,
}

// triples reads candidates written as digit, row and column: "436 257".
func triples(text string) []Candidate {
	var list []Candidate
	for _, t := range strings.Fields(text) {
		list = append(list, Candidate{Cell: int(t[1]-'1')*9 + int(t[2]-'1'), Digit: int(t[0] - '0')})
	}
	return list
}

func TestLibraryCasesAreFound(t *testing.T) {
	cases := map[string]int{}
	for _, line := range shareddata.Lines(t, "sudoku/techniques.txt") {
		fields := strings.Split(line, ":")
		code, variant, _ := strings.Cut(fields[1], "-")
		technique, covered := libraryCodes[code]
		if !covered {
			continue
		}
		cases[code]++
		position, err := format.Parse(line)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		e, err := Find(t.Context(), position, technique)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		remove, place := byDigit(triples(fields[5])), byDigit(triples(fields[6]))
		found := slices.ContainsFunc(e.Steps, func(step Step) bool {
			return variant == "x" || byDigit(step.Remove) == remove && byDigit(step.Place) == place
		})
		if found == (variant == "x") {
			t.Errorf("%s: found is %v in %s", technique, found, line)
		}
	}
	if len(cases) != len(libraryCodes) {
		t.Errorf("the file has cases for %d of %d codes: %v", len(cases), len(libraryCodes), cases)
	}
}
