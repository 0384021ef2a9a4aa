package cli

import (
	"math"
	"strings"
)

// barWidth is the columns that a bar of a chart takes.
const barWidth = 30

// chartBar draws a share from 0 to 1, to an eighth of a column.
func (a *app) chartBar(share float64) string {
	eighths := int(math.Round(share * barWidth * 8))
	bar := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return a.paint(accent, bar) + a.paint(faint, strings.Repeat("·", barWidth-(eighths+7)/8))
}
