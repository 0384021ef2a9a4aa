package web

import (
	"bytes"
	"cmp"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/ronda-games/ronda/clock"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
)

// The limits of the Clock routes. Two are in cards, since a deck may be any size.
const (
	maxCheckedDeals   = 10_000
	maxDealtCards     = 520_000
	maxSimulatedCards = 104_000_000
)

func (s *Server) clockRoutes() []Route {
	example := ClockDealsRequest{Text: "[[1,2],[0,0],[1,3],[3,2]]", ClockDeck: ClockDeck{Ranks: 4, Suits: 2}}
	return []Route{
		post("clock/check", "Say whether each deal wins", steady, example, clockCheck),
		post("clock/play", "Play the first deal given, and explain it", steady, example, clockPlay),
		post("clock/deal", "Draw deals at random", steady, ClockDrawRequest{Outcome: clockWin}, clockDeal),
		post("clock/odds", "Give the exact odds, and simulate games", heavy, ClockOddsRequest{Simulate: 100}, clockOdds),
	}
}

// ClockDeck is the deck to play with: 13 ranks and 4 suits, if they are left out.
type ClockDeck struct {
	Ranks int `json:"ranks,omitempty"`
	Suits int `json:"suits,omitempty"`
}

func (d ClockDeck) deck() clock.Deck {
	return clock.Deck{Ranks: cmp.Or(d.Ranks, 13), Suits: cmp.Or(d.Suits, 4)}
}

// ClockDealsRequest holds deals, in any form that `ronda clock check` reads.
type ClockDealsRequest struct {
	ClockDeck
	Text string `json:"text,omitempty"`
	// File takes the place of Text, and may be in any encoding, or a workbook.
	File []byte `json:"file,omitempty"`
	// From says that rows of cards are a "table" or a "uva" deck, where that is in doubt.
	From string `json:"from,omitempty"`
	// Watch gives the last king a second chance.
	Watch bool `json:"watch,omitempty"`
}

func (in ClockDealsRequest) deals() (iter.Seq2[clock.Deal, error], error) {
	file := in.File
	if file == nil {
		file = []byte(in.Text)
	}
	deals := wire.ReadDeals(bytes.NewReader(file), clock.ReadOptions{Deck: in.deck(), Layout: wire.ClockLayout(in.From)})
	return deals, oneOf("from", cmp.Or(in.From, "table"), "table", "uva")
}

// ClockVerdicts answers for each deal in turn.
type ClockVerdicts struct {
	Deals []ClockCheck `json:"deals"`
}

// ClockCheck is a deal's verdict, or what is wrong with the deal.
type ClockCheck struct {
	Verdict *wire.ClockVerdict `json:"verdict,omitempty"`
	Error   *wire.Error        `json:"error,omitempty"`
}

func clockCheck(r *request, in ClockDealsRequest) (ClockVerdicts, error) {
	var out ClockVerdicts
	deals, err := in.deals()
	if err != nil {
		return out, err
	}
	for deal, err := range deals {
		switch {
		case len(out.Deals) == maxCheckedDeals:
			return out, words.NewError("clock.too-many-deals", "Limit", words.Number(maxCheckedDeals))
		case err == nil:
			out.Deals = append(out.Deals, ClockCheck{Verdict: new(wire.NewClockVerdict(deal.Play(clock.Rules{Watch: in.Watch})))})
		case wire.IsBadDeal(err):
			out.Deals = append(out.Deals, ClockCheck{Error: new(wire.NewFailure(r.lang, err).Error)})
		default:
			return out, err
		}
	}
	return out, nil
}

// ClockTable is a game, with what it takes to draw it.
type ClockTable struct {
	wire.ClockGame
	// Faces is what is printed on the cards of each rank.
	Faces []string `json:"faces"`
	// Suits gives each card of the deal its suit's letter, or "" if it was written with none.
	Suits [][]string `json:"suits"`
	// Text is the deal written out, and Mended the same after its swaps.
	Text   string `json:"text"`
	Mended string `json:"mended"`
	// More says that the input goes on after this deal.
	More bool `json:"more"`
}

func clockPlay(_ *request, in ClockDealsRequest) (ClockTable, error) {
	var table ClockTable
	deals, err := in.deals()
	if err != nil {
		return table, err
	}
	for deal, err := range deals {
		if table.More = table.Text != ""; table.More {
			break
		}
		if err != nil {
			return table, err
		}
		table = newClockTable(deal, clock.Rules{Watch: in.Watch})
	}
	return table, nil
}

func newClockTable(deal clock.Deal, rules clock.Rules) ClockTable {
	deck := deal.Deck()
	table := ClockTable{
		ClockGame: wire.NewClockGame(deal, rules),
		Suits:     make([][]string, deck.Ranks),
		Text:      dealText(deal),
		Mended:    dealText(deal.Swapped(deal.Mend()...)),
	}
	for pile := range deck.Ranks {
		table.Faces = append(table.Faces, deck.Face(pile))
		for depth := range deck.Suits {
			table.Suits[pile] = append(table.Suits[pile], wire.SuitLetter(deal.At(clock.Place{Pile: pile, Depth: depth})))
		}
	}
	return table
}

// dealText is a deal's JSON, but with real cards where it has them.
func dealText(deal clock.Deal) string {
	var piles []string
	for pile, ranks := range deal.Piles() {
		cards := wire.Map(ranks, strconv.Itoa)
		for depth, rank := range ranks {
			if suit := wire.SuitLetter(deal.At(clock.Place{Pile: pile, Depth: depth})); suit != "" {
				cards[depth] = deal.Deck().Face(rank) + suit
			}
		}
		piles = append(piles, strings.Join(cards, ","))
	}
	return "[[" + strings.Join(piles, "],[") + "]]"
}

// ClockOutcome is how a game of plain Clock ends.
type ClockOutcome string

const (
	clockWin  ClockOutcome = "win"
	clockLose ClockOutcome = "lose"
)

// ClockDrawRequest says which deals to draw from. Each that fits is equally likely.
type ClockDrawRequest struct {
	ClockDeck
	// Count is 1 if it is left out.
	Count   int          `json:"count,omitempty"`
	Outcome ClockOutcome `json:"outcome,omitempty"`
	// Turned is exactly how many cards each game must turn.
	Turned int        `json:"turned,omitempty"`
	Seed   *wire.Seed `json:"seed,omitempty"`
}

// ClockDeals are deals as piles of ranks, top card first.
type ClockDeals struct {
	Deals [][][]int `json:"deals"`
	Seed  wire.Seed `json:"seed"`
}

func clockDeal(_ *request, in ClockDrawRequest) (ClockDeals, error) {
	outcome := map[ClockOutcome]clock.Outcome{clockWin: clock.Win, clockLose: clock.Lose}[in.Outcome]
	dealer, err := clock.NewDealer(clock.DealerOptions{Deck: in.deck(), Outcome: outcome, Turned: in.Turned})
	if err != nil {
		return ClockDeals{}, err
	}
	count := cmp.Or(in.Count, 1)
	err = cmp.Or(oneOf("outcome", cmp.Or(in.Outcome, clockWin), clockWin, clockLose), inRange("count", count, 1, maxDealtCards/in.deck().Cards()))
	if err != nil {
		return ClockDeals{}, err
	}
	out := ClockDeals{Seed: *cmp.Or(in.Seed, new(wire.DrawSeed()))}
	for i := range uint64(count) {
		out.Deals = append(out.Deals, dealer.Deal(rand.New(rand.NewPCG(uint64(out.Seed), i))).Piles())
	}
	return out, nil
}

// ClockOddsRequest asks for a deck's odds.
type ClockOddsRequest struct {
	ClockDeck
	// Simulate is how many random games to play besides.
	Simulate int `json:"simulate,omitempty"`
	// Watch makes the simulated games Watch. The exact odds stay those of plain Clock.
	Watch bool       `json:"watch,omitempty"`
	Seed  *wire.Seed `json:"seed,omitempty"`
}

// ClockOddsTrace is a deck's odds, with a simulation as it went along.
type ClockOddsTrace struct {
	wire.ClockOdds
	// Stages are the simulation after 10, 15, 20, 30, 50, 70, 100, … games, and at its end.
	Stages []wire.ClockSimulation `json:"stages"`
}

func clockOdds(r *request, in ClockOddsRequest) (ClockOddsTrace, error) {
	deck := in.deck()
	odds, err := clock.ExactOdds(deck)
	if err == nil {
		err = inRange("simulate", in.Simulate, 0, maxSimulatedCards/deck.Cards())
	}
	if err != nil {
		return ClockOddsTrace{}, err
	}
	out := ClockOddsTrace{ClockOdds: wire.NewClockOdds(deck, odds), Stages: []wire.ClockSimulation{}}
	opts := clock.SimulateOptions{
		Deck: deck, Rules: clock.Rules{Watch: in.Watch}, Seed: uint64(*cmp.Or(in.Seed, new(wire.DrawSeed()))), Threads: 1,
	}
	total := make(clock.Tally, deck.Cards()+1)
	for scale := 1; opts.First < in.Simulate; scale *= 10 {
		for _, stage := range []int{10, 15, 20, 30, 50, 70} {
			if opts.Games = min(stage*scale, in.Simulate) - opts.First; opts.Games == 0 {
				break
			}
			tally, err := clock.Simulate(r.Context(), opts)
			if err != nil {
				return out, err
			}
			total.Add(tally)
			opts.First += opts.Games
			out.Simulation = new(wire.NewClockSimulation(opts, total))
			out.Stages = append(out.Stages, *out.Simulation)
		}
	}
	return out, nil
}
