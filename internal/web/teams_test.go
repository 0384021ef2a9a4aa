package web

import (
	"encoding/base64"
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestPickAPIFollowsARealDie(t *testing.T) {
	s := New(Options{})
	begun := callAPI[TeamsPicked](t, s, "teams/pick", `{"names":["A","B","A","D"],"dice":[6]}`, 200)
	if got := fmt.Sprint(begun.Teams, begun.Steps[0].Path, *begun.Next, begun.SeatLabels); got != "[[A] []] [1 2 3 0 1 2] {3 1} [A (#1) B A (#3) D]" {
		t.Errorf("after one roll: %s", got)
	}
	done := callAPI[TeamsPicked](t, s, "teams/pick?lang=es", `{"names":["A","B","C","D"],"dice":[6,6,6,1]}`, 200)
	if done.Next != nil || done.Seed != nil || done.Text != "Equipo 1: C, A\nEquipo 2: D, B\n" || len(done.Notes) != 1 || !strings.Contains(done.CSV, "1;2;B;2") {
		t.Errorf("at the end: %+v", done)
	}
	// The page asks again after each roll, so the seats must not depend on the dice.
	seated := callAPI[TeamsPicked](t, s, "teams/pick", `{"roster":"A,B,C,D,E,F,G,H","shuffle":true,"seed":"3","dice":[]}`, 200)
	whole := callAPI[TeamsPicked](t, s, "teams/pick", `{"roster":"A,B,C,D,E,F,G,H","shuffle":true,"seed":"3"}`, 200)
	if len(seated.Steps) != 0 || len(whole.Steps) != 8 || fmt.Sprint(seated.Seats) != fmt.Sprint(whole.Seats) {
		t.Errorf("seated %+v, then %+v", seated, whole)
	}
}

func TestTeamsAPIProblems(t *testing.T) {
	s := New(Options{})
	for _, c := range [][3]string{
		{"teams/pick", `{"names":["A","B"],"dice":[7]}`, "teams.bad-roll"},
		{"teams/pick", `{"names":["A","B"],"shuffle":true,"first":"A"}`, "teams.shuffle-first"},
		{"teams/pick", `{"names":["A","B"],"next":"sideways"}`, "web.not-a-choice"},
		{"teams/pick", `{"names":["A","B"],"roster":"C,D"}`, "teams.roster-and-names"},
		{"teams/pick", `{"names":["Ana","Ana"],"absent":["Ana"]}`, "roster.several"},
		{"teams/odds", `{"players":1001}`, "web.out-of-range"},
		{"teams/odds", `{"players":201,"pairs":true}`, "teams.odds-range"},
		{"teams/plan", `{"names":["A","B"]}`, "plan.teams-or-size"},
		{"teams/plan", `{"names":["A","B"],"teams":2,"rounds":-1}`, "plan.range.rounds"},
		{"teams/plan", `{"names":["A","B"],"teams":2,"together":[["A","B"]]}`, "plan.conflict"},
		{"teams/plan", `{"names":["A","B"],"teams":2,"avoid":["nothing"]}`, "roster.not-teams"},
		{"roster/read", `{"roster":" "}`, "roster.empty"},
	} {
		if problem := callAPI[Problem](t, s, c[0], c[1], 422); problem.Code != c[2] {
			t.Errorf("%s %s: %+v", c[0], c[1], problem)
		}
	}
}

func TestRosterAPI(t *testing.T) {
	s := New(Options{})
	file, err := os.ReadFile("../../examples/rosters/excel-es-1252.csv")
	if err != nil {
		t.Fatal(err)
	}
	opened := callAPI[RosterOpened](t, s, "roster/open", fmt.Sprintf(`{"file":%q}`, base64.StdEncoding.EncodeToString(file)), 200)
	list := callAPI[RosterRead](t, s, "roster/read", fmt.Sprintf(`{"roster":%q}`, opened.Text), 200)
	if len(list.People) != 7 || list.People[1].Name != "Íñigo de la Cruz" || len(list.Notes) != 1 || !list.Columns[1].Names || !list.Columns[2].Numeric {
		t.Errorf("%+v", list)
	}
	if doubt := callAPI[RosterRead](t, s, "roster/read", `{"roster":"García;Ana\nPaz;Luis"}`, 200); len(doubt.People) != 0 || len(doubt.Columns) != 2 {
		t.Errorf("a doubt: %+v", doubt)
	}
}
