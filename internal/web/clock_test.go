package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/clock"
)

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestClockPlayKeepsSuitsThroughTheMend(t *testing.T) {
	server := New(Options{})
	file, _ := os.ReadFile("../../examples/clock/decks.txt")
	lost := callAPI[ClockTable](t, server, "clock/play", asJSON(ClockDealsRequest{File: file}), http.StatusOK)
	if lost.Win || lost.Turned != 9 || !lost.More || lost.Suits[0][0] != "D" || lost.Faces[11] != "J" {
		t.Errorf("got %+v", lost)
	}
	won := callAPI[ClockTable](t, server, "clock/play", asJSON(ClockDealsRequest{Text: lost.Mended}), http.StatusOK)
	if !won.Win || won.More || won.Text != lost.Mended || strings.Count(won.Text, "H") != 13 {
		t.Errorf("the mended deal gave %+v", won)
	}
}

func TestClockCheckAnswersForEachDeal(t *testing.T) {
	server := New(Options{})
	drawn := callAPI[ClockDeals](t, server, "clock/deal", `{"count":2,"turned":7,"seed":"5"}`, http.StatusOK)
	text := asJSON(drawn.Deals[0]) + "\n[[1]]\n" + asJSON(drawn.Deals[1])
	got := callAPI[ClockVerdicts](t, server, "clock/check", asJSON(ClockDealsRequest{Text: text}), http.StatusOK).Deals
	if len(got) != 3 || got[0].Verdict.Turned != 7 || got[1].Error.Line != 2 || got[2].Verdict.Turned != 7 || drawn.Seed != 5 {
		t.Errorf("got %s", asJSON(got))
	}
}

func TestClockOddsStagesAddUpToOneRun(t *testing.T) {
	got := callAPI[ClockOddsTrace](t, New(Options{}), "clock/odds", `{"simulate":120,"seed":"9"}`, http.StatusOK)
	var games []int
	for _, stage := range got.Stages {
		games = append(games, stage.Games)
	}
	want, _ := clock.Simulate(t.Context(), clock.SimulateOptions{Games: 120, Seed: 9})
	if fmt.Sprint(games) != "[10 15 20 30 50 70 100 120]" || !slices.Equal(got.Simulation.Counts, want[4:]) || got.Win != "1/13" {
		t.Errorf("stages at %v, ending in %+v", games, got.Simulation)
	}
}

func TestClockRefusals(t *testing.T) {
	server := New(Options{})
	for _, test := range []struct{ path, body, code string }{
		{"clock/play", `{}`, "clock.no-deals"},
		{"clock/play", `{"text":"[[0,0],[0,1]]","ranks":2,"suits":2}`, "clock.rank-count"},
		{"clock/play", `{"text":"[[0]]","ranks":-1}`, "clock.bad-deck"},
		{"clock/play", `{"text":"[[0]]","from":"deck"}`, "web.not-a-choice"},
		{"clock/check", asJSON(ClockDealsRequest{ClockDeck: ClockDeck{1, 1}, Text: strings.Repeat("[[0]]\n", maxCheckedDeals+1)}), "clock.too-many-deals"},
		{"clock/deal", `{"turned":3}`, "clock.no-such-deal"},
		{"clock/deal", `{"outcome":"draw"}`, "web.not-a-choice"},
		{"clock/deal", `{"count":10001}`, "web.out-of-range"},
		{"clock/odds", `{"simulate":2000001}`, "web.out-of-range"},
		{"clock/odds", `{"ranks":1000,"suits":100}`, "clock.bad-deck"},
	} {
		if got := callAPI[Problem](t, server, test.path, test.body, http.StatusUnprocessableEntity); got.Code != test.code {
			t.Errorf("%s %.60s: %s, want %s", test.path, test.body, got.Code, test.code)
		}
	}
}
