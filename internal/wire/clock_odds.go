package wire

import "github.com/ronda-games/ronda/clock"

// ClockOdds are the exact chances of plain Clock with one deck.
type ClockOdds struct {
	// Win is the chance of winning, as a fraction.
	Win string `json:"win"`
	// MeanTurned is the mean number of cards turned, as a fraction.
	MeanTurned string `json:"mean_turned"`
	Ranks      int    `json:"ranks"`
	Suits      int    `json:"suits"`
	// Distribution has each length that a game can have, shortest first.
	Distribution []ClockLength    `json:"distribution"`
	Simulation   *ClockSimulation `json:"simulation,omitempty"`
}

// ClockLength is the chance that a game turns exactly so many cards.
type ClockLength struct {
	Turned int `json:"turned"`
	// Chance is a fraction, and Share the nearest number to it.
	Chance string  `json:"chance"`
	Share  float64 `json:"share"`
}

// ClockSimulation is what happened in a run of random games.
type ClockSimulation struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
	// Interval is Wilson's 95% confidence interval for the chance of winning.
	Interval   [2]float64 `json:"interval"`
	MeanTurned float64    `json:"mean_turned"`
	// Counts gives the games of each length in the distribution.
	Counts []int `json:"counts"`
	Watch  bool  `json:"watch"`
	Seed   Seed  `json:"seed"`
}

// NewClockOdds converts a deck's odds.
func NewClockOdds(deck clock.Deck, odds clock.Odds) ClockOdds {
	result := ClockOdds{Win: odds.Win.RatString(), MeanTurned: odds.MeanTurned.RatString(), Ranks: deck.Ranks, Suits: deck.Suits}
	for turned := deck.Suits; turned <= deck.Cards(); turned++ {
		share, _ := odds.Turned[turned].Float64()
		result.Distribution = append(result.Distribution, ClockLength{turned, odds.Turned[turned].RatString(), share})
	}
	return result
}

// NewClockSimulation converts the tally of a run.
func NewClockSimulation(opts clock.SimulateOptions, tally clock.Tally) ClockSimulation {
	low, high := tally.WinInterval()
	return ClockSimulation{
		Games: tally.Games(), Wins: tally.Wins(), Interval: [2]float64{low, high}, MeanTurned: tally.MeanTurned(),
		Counts: append([]int{}, tally[opts.Deck.Suits:]...), Watch: opts.Rules.Watch, Seed: Seed(opts.Seed),
	}
}
