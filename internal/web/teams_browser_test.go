package web

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const picked = ".teams-card li:not(.teams-place)"

func TestTeamsDraw(t *testing.T) {
	page := openPage(t, "#/teams")
	page.WaitCount(".seat", 12)
	page.WaitText("from 40% to 60%")
	page.Click("Roll")
	page.WaitCount(picked, 1)
	page.Press(" ")
	page.WaitCount(".seat", 10)
	page.Check("teams-draw")

	// The rules' first example, with a real die. A name is never markup.
	page.Click("Use your own class")
	page.Fill("Paste the list", "A;<b>x</b>\nB;y\nC;z")
	page.WaitText("It is not clear which column")
	page.Fill("Paste the list", "1. A\n2. B\n3. C\n4. D\n5. Away\n6. E\n7. F\n8. <b>G</b>")
	page.WaitText("8 people")
	page.Click("Save")
	page.Click("Away")
	page.Click("Fair shuffle")
	page.Click("A real die")
	page.WaitText("A rolls for team 1")
	page.Click("Rolled 3")
	page.Press("54" + kb.Backspace + "1")
	page.WaitText("A joins team 1")
	page.Reload()
	page.WaitText("B rolls for team 2")
	page.Check("teams-real-die")
	page.Press("624")
	page.WaitText("The teams are ready")
	if got := page.Copy("Copy"); got != "Team 1: D, A, C, B\nTeam 2: F, E, <b>G</b>\n\nAbsent: Away\n" {
		t.Errorf("copied %q", got)
	}
	page.WaitCount(".teams b", 0)

	page.Click("Your classes")
	name, exported := page.Download("Export")
	page.Click("Delete this class")
	page.Click("Delete it")
	page.WaitText("Sample class")
	page.Upload(name, exported)
	page.WaitText("Here today: 7 of 8")

	page.Click("Is it fair?")
	page.WaitCount(".chart-bar", 7)
	page.Click("Pairs")
	page.WaitCount(".chart-bar", 6)
	page.Check("teams-odds")
}

func TestTeamsPlanner(t *testing.T) {
	file, err := os.ReadFile("../../examples/class.csv")
	if err != nil {
		t.Fatal(err)
	}
	page := openPage(t, "#/teams/plan")
	page.WaitCount(".teams-card", 4)
	page.Click("Use your own class")
	page.Wait("Open a file (Excel, CSV, text)")
	page.Upload("3B.csv", file)
	page.WaitText("24 people")
	page.Check("teams-editor")
	page.Click("Save")
	page.Fill("People per team", "4")
	page.WaitCount(".teams-card", 6)

	wish := func(kind string, names ...string) {
		page.Click(kind)
		for _, name := range names {
			page.Click(name)
		}
		page.Click("Add the wish")
	}
	page.Click("Apart or together")
	wish("Keep together", "Sam Green", "Sam Walker")
	wish("Keep apart", "Sam Green", "Sam Walker")
	page.WaitText("These wishes cannot all hold")
	if table := page.Text(".felt"); strings.Contains(table, "Sam") {
		t.Errorf("the table gives a wish away: %s", table)
	}
	page.Click("Remove: Apart: Sam Green and Sam Walker")
	page.Click("Balance")
	page.Click("House")
	page.Click("Remember")
	page.Click("New teams")
	page.WaitText("There is one repeated pairing")
	page.Check("teams-plan")
	if _, csv := page.Download("CSV"); strings.Count(string(csv), "\r\n") != 25 || !strings.HasPrefix(string(csv), "\ufeffRound,Team") {
		t.Errorf("the CSV is %q", csv)
	}
	before := page.Text(".teams-rounds")
	page.Reload()
	if after := page.Text(".teams-rounds"); after != before {
		t.Errorf("a reload changed the teams from\n%s\nto\n%s", before, after)
	}
	page.Click("Edit")
	page.Fill("Paste the list", "Sam Green\nAna\nBen")
	page.WaitText("The list no longer has Sam Walker.")
}
