package sudoku

import (
	"iter"
	"math/bits"
)

// Digits is a set of digits, such as a cell's candidates. Bit 0 stands for the
// digit 1, so sets combine with &, | and &^. The zero value is the empty set.
type Digits uint16

// AllDigits holds 1 to 9.
const AllDigits Digits = 1<<9 - 1

// DigitsOf returns the set of the digits given. Numbers outside 1 to 9 are left out.
func DigitsOf(digits ...int) Digits {
	var set Digits
	for _, d := range digits {
		if d >= 1 && d <= 9 {
			set |= 1 << (d - 1)
		}
	}
	return set
}

// Has reports whether digit is in the set.
func (s Digits) Has(digit int) bool {
	return s&(1<<uint(digit-1)) != 0
}

// Len returns the number of digits in the set.
func (s Digits) Len() int {
	return bits.OnesCount16(uint16(s))
}

// All yields the digits in rising order.
func (s Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros16(uint16(rest)) + 1) {
				return
			}
		}
	}
}

// String writes the set as pencil marks are written: "379".
func (s Digits) String() string {
	text := make([]byte, 0, 9)
	for d := range (s & AllDigits).All() {
		text = append(text, byte('0'+d))
	}
	return string(text)
}
