package words

import "github.com/ronda-games/ronda/sudoku/logic"

// Level names a level of difficulty, in lower case: "hard", "difícil".
func (l Lang) Level(level logic.Level) string { return l.Say("rate.level." + string(level)) }
