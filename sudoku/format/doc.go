// Package format reads and writes Sudoku puzzles in the forms that people keep
// them in.
//
// A [Reader] streams the records of a file, and tells each one's format by its
// content. [Parse] and [ReadAll] are short cuts for small inputs.
package format
