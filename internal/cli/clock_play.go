package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ronda-games/ronda/clock"
	"github.com/ronda-games/ronda/internal/wire"
)

// A clockPace says when a terminal shows the next move.
type clockPace struct {
	delay time.Duration
	step  bool // wait for Enter
}

func (a *app) clockPlayCommand() *cobra.Command {
	cmd := a.command("play", "clock.play", 0, 1)
	var pace clockPace
	cmd.Flags().DurationVar(&pace.delay, "delay", 300*time.Millisecond, "clock.flag.delay")
	cmd.Flags().BoolVar(&pace.step, "step", false, "clock.flag.step")
	rules, deals := watchFlag(cmd), a.dealFlags(cmd, deckFlags(cmd))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, first := cmd.Context(), true
		if pace.step && (inputNames(args)[0] == "-" || !a.inTerminal) {
			return usage("clock.step-needs-file")
		}
		for deal, err := range deals(ctx, args) {
			if err != nil {
				a.reject(err)
				continue
			}
			if !first && !a.json {
				fmt.Fprintln(a.out)
			}
			first = false
			if err := errors.Join(a.playDeal(ctx, deal, *rules, &pace), a.out.Flush()); err != nil {
				return err
			}
		}
		return ctx.Err()
	}
	return cmd
}

func (a *app) playDeal(ctx context.Context, deal clock.Deal, rules clock.Rules, pace *clockPace) error {
	game := wire.NewClockGame(deal, rules)
	if a.json {
		return a.printJSON(game)
	}
	face := newClockFace(deal.Deck())
	drawn := a.outTerminal && face.fits(a.width())
	animated := drawn && (pace.step || pace.delay > 0)
	lines, caption := 0, ""
	redraw := func() {
		picture := a.drawClockFace(face) + wrap(caption, a.width()) + "\n"
		if lines > 0 {
			// Draw over the last face. Erasing it first would flicker, and fill the scrollback.
			picture = fmt.Sprintf("\x1b[%dF%s\x1b[J", lines, strings.ReplaceAll(picture, "\n", "\x1b[K\n"))
		}
		fmt.Fprint(a.out, picture)
		lines = strings.Count(picture, "\n")
	}
	number := 0
	for move := range deal.Moves(rules) {
		if animated {
			redraw()
			if pace.step {
				lines++ // the prompt's
			}
			if err := a.awaitMove(ctx, pace); err != nil {
				return err
			}
		}
		number++
		face.apply(move)
		if caption = a.describeMove(deal.Deck(), number, move); !animated {
			fmt.Fprintln(a.out, caption)
		}
	}
	if caption = ""; drawn {
		redraw()
	} else {
		fmt.Fprintln(a.out)
	}
	a.explainClockGame(deal, game, rules)
	return nil
}

func (a *app) awaitMove(ctx context.Context, pace *clockPace) error {
	if pace.step {
		_, err := a.ask(a.lang.Say("clock.press-enter") + " ")
		if errors.Is(err, io.EOF) {
			pace.step, err = false, nil // play on unaided
		}
		return err
	}
	if err := a.out.Flush(); err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pace.delay):
		return nil
	}
}

func (a *app) describeMove(deck clock.Deck, number int, move clock.Move) string {
	id, king := "clock.move", 0
	if move.King != nil {
		id, king = "clock.move-watch", move.King.Pile
	}
	return fmt.Sprintf("%*d. ", len(strconv.Itoa(deck.Cards())), number) +
		a.lang.Say(id, "Pile", move.From.Pile, "Card", cardName(deck, move.Card), "Next", move.Card.Rank, "King", king)
}

// cardName is Q♠, or Q for a card with no suit.
func cardName(deck clock.Deck, card clock.Card) string {
	suit := wire.SuitLetter(card)
	if deck.Ranks == 13 { // in the Spanish deck, C is copas
		suit = map[string]string{"C": "♣", "D": "♦", "H": "♥", "S": "♠"}[suit]
	}
	return deck.Face(card.Rank) + suit
}

func (a *app) explainClockGame(deal clock.Deal, game wire.ClockGame, rules clock.Rules) {
	deck := deal.Deck()
	if game.Win {
		fmt.Fprintln(a.out, a.paint(good, a.lang.Say("clock.wins", "Count", game.Turned)))
		return
	}
	fmt.Fprintln(a.out, a.paint(bad, a.lang.Say("clock.loses", "Count", game.Turned, "Cards", deck.Cards())))
	a.say("clock.loops", "Count", len(game.Loops))
	for _, loop := range game.Loops {
		fmt.Fprintf(a.out, "  %s → %d\n", strings.Join(wire.Map(loop, strconv.Itoa), " → "), loop[0])
	}
	if rules.Watch {
		a.say("clock.swaps-watch", "Count", len(game.Swaps))
	} else {
		a.say("clock.swaps", "Count", len(game.Swaps))
	}
	for _, swap := range deal.Mend() {
		fmt.Fprintf(a.out, "  %s ↔ %s\n", a.describePlace(deal, swap[0]), a.describePlace(deal, swap[1]))
		deal = deal.Swapped(swap)
	}
	a.say("clock.mended")
	fmt.Fprintln(a.out, deal)
}

func (a *app) describePlace(deal clock.Deal, at clock.Place) string {
	id := "clock.place.inside"
	switch at.Depth {
	case deal.Deck().Suits - 1:
		id = "clock.place.bottom"
	case 0:
		id = "clock.place.top"
	}
	return a.lang.Say(id, "Card", cardName(deal.Deck(), deal.At(at)), "Pile", at.Pile, "Place", at.Depth+1)
}
