package web

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/words"
)

func TestTheManualsRequestsGetItsAnswers(t *testing.T) {
	example := regexp.MustCompile(`\$ curl -s '?http://127\.0\.0\.1:7663([^' ]+)'? +-d '(.*)'\n(.*)`)
	s := New(Options{})
	for _, path := range []string{"../../docs/api.md", "../../docs/es/api.md"} {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		manual := strings.ReplaceAll(string(page), "\\\n", "")
		examples := example.FindAllStringSubmatch(manual, -1)
		if want := strings.Count(manual, "$ curl"); len(examples) != want || want == 0 {
			t.Errorf("%s: understood %d of %d requests", path, len(examples), want)
		}
		for _, e := range examples {
			if got := strings.TrimSpace(send(s, http.MethodPost, e[1], e[2]).Body.String()); got != e[3] {
				t.Errorf("%s: %s gives\n%s\nbut the page has\n%s", path, e[2], got, e[3])
			}
		}
	}
}

func TestProblemsNameNoCommandLineOption(t *testing.T) {
	s := New(Options{})
	for _, c := range []struct{ route, body, code string }{
		{"clock/play", `{"text":"[[0,0,0,0]]"}`, "clock.pile-count"},
		{"teams/pick", `{"names":["A","B"],"shuffle":true,"first":"A"}`, "teams.shuffle-first"},
		{"teams/plan", `{"names":["A","B"]}`, "plan.teams-or-size"},
	} {
		for _, lang := range []words.Lang{words.English, words.Spanish} {
			got := callAPI[Problem](t, s, c.route+"?lang="+string(lang), c.body, http.StatusUnprocessableEntity)
			if got.Code != c.code || strings.Contains(got.Detail, "--") {
				t.Errorf("%s: got %s: %s", c.route, got.Code, got.Detail)
			}
		}
	}
}
