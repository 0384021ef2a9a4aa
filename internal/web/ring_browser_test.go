package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestRingScreen(t *testing.T) {
	page := openPage(t, "#/ring")
	page.WaitText("E is about to go in after B")
	page.Press(strings.Repeat(kb.ArrowRight, 4) + kb.ArrowLeft)
	page.WaitText("C now points back to E")
	if line := page.Text(".ring-listing .running"); !strings.Contains(line, "l.setPrev(before.next, n)") {
		t.Errorf("the line marked is %q", line)
	}
	page.Check("ring-insert")

	page.Click("Open")
	page.WaitText("5 nodes: A B E C D")
	page.Fill("Insert", "<b>")
	page.Click("At the front")
	page.WaitText("6 nodes: <b> A B E C D")
	page.Fill("Steps", "-7")
	page.Click("Rotate")
	page.WaitText("6 nodes: D <b> A B E C")
	page.Click("Move the cursor")
	page.Click("Remove A")
	page.WaitText("5 nodes: D <b> B E C")
	page.Reload()
	page.WaitText("5 nodes: D <b> B E C")

	page.Click("Divide")
	page.Fill("Divide by", "1")
	page.Click("Run")
	page.WaitText("would never end")

	page.Click("Power")
	page.Click("To the end")
	page.WaitText("1000000000000000000000000")
	page.Check("ring-power")

	page.Click("Josephus")
	page.Click("To the end")
	page.WaitText("Number 4 was the last one left")
	if order := strings.Fields(page.Text(".ring-order")); strings.Join(order[3:], " ") != "3 6 2 7 5 1 4" {
		t.Errorf("they left as %q", order)
	}
}
