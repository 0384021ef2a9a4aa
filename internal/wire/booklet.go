package wire

// Booklet tells of a booklet that was written to a file.
type Booklet struct {
	File    string `json:"file"`
	Puzzles int    `json:"puzzles"`
	Pages   int    `json:"pages"`
}
