package web

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestClockScreen(t *testing.T) {
	table, err := os.ReadFile("../../examples/clock/table.txt")
	if err != nil {
		t.Fatal(err)
	}
	page := openPage(t, "#/clock")
	page.WaitCount(".clock-card", 52)

	page.Click("Paste a deal")
	page.Upload("short.txt", []byte(strings.Replace(string(table), "J♣", "", 1)))
	page.WaitText("line 3: Pile 1 is short")
	page.Fill("The piles, from the centre round, top card first", string(table))
	page.Click("Lay it out")
	page.WaitCount("dialog", 0)
	page.Reload()

	page.Click("Turn the next card")
	page.WaitText("goes to pile 9")
	page.Press(strings.Repeat(" ", 10) + strings.Repeat(kb.ArrowRight, 8))
	page.WaitCount(".clock-card.up", 19)
	page.Check("clock-play")

	page.Click("To the end")
	page.WaitText("This deal loses after 31 cards")
	page.Click("The arrows")
	page.WaitCount(".clock-arrow.looping", 2)
	page.WaitText("4 → 11 → 4")
	page.Check("clock-arrows")
	link := page.Copy("Copy the link")

	page.Click("Make the swap")
	page.WaitText("This deal wins")
	page.WaitCount(".clock-arrow.looping", 0)

	page.Go(link[strings.Index(link, "#"):] + "&watch")
	page.WaitText("0 / 52")
	page.Click("To the end")
	page.WaitCount(".clock-card.up", 35)

	page.Click("A winner")
	page.WaitText("0 / 52")
	page.Click("To the end")
	page.WaitCount(".clock-card.up", 52)

	page.Click("The odds")
	page.WaitText("100,000 games")
	page.WaitText("212/5")
	page.Check("clock-odds")
	page.Fill("Ranks", "10")
	page.WaitText("One deal in 10 wins")
}
