package wire

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/ronda-games/ronda/internal/roster"
	"github.com/ronda-games/ronda/internal/sheet"
	"github.com/ronda-games/ronda/internal/words"
)

// TeamsAbsent lists the people of the roster who were left out.
type TeamsAbsent struct {
	Absent        []string `json:"absent"`
	AbsentNumbers []int    `json:"absent_numbers"`
}

// A TeamsClass is a roster, and who is there today.
type TeamsClass struct {
	roster          *roster.Roster
	present, absent []roster.Person
}

// NewTeamsClass ticks the absent off a roster.
func NewTeamsClass(ctx context.Context, r *roster.Roster, absent []string) (TeamsClass, error) {
	c := TeamsClass{roster: r}
	if len(r.People) == 1 {
		return c, words.NewError("teams.one-name", "Name", words.Excerpt(r.People[0].Name()))
	}
	var err error
	if c.absent, err = c.find(ctx, absent); err != nil {
		return c, err
	}
	c.present = slices.DeleteFunc(slices.Clone(r.People), func(p roster.Person) bool { return indexOfPerson(c.absent, p.Number) >= 0 })
	return c, nil
}

// find returns the people whom some names mean, once each and in roster order.
func (c TeamsClass) find(ctx context.Context, names []string) ([]roster.Person, error) {
	var people []roster.Person
	for _, name := range names {
		p, err := c.roster.Find(name)
		if err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		people = append(people, p)
	}
	slices.SortFunc(people, func(a, b roster.Person) int { return a.Number - b.Number })
	return slices.CompactFunc(people, func(a, b roster.Person) bool { return a.Number == b.Number }), nil
}

// players turns roster numbers into indices among those present, and drops the absent.
func (c TeamsClass) players(numbers []int) []int {
	players := Map(numbers, func(number int) int { return indexOfPerson(c.present, number) })
	return slices.DeleteFunc(players, func(i int) bool { return i < 0 })
}

func (c TeamsClass) absences() TeamsAbsent {
	return TeamsAbsent{personNames(c.absent), personNumbers(c.absent)}
}

// indexOfPerson finds a roster number among people in roster order, or returns -1.
func indexOfPerson(people []roster.Person, number int) int {
	if i, ok := slices.BinarySearchFunc(people, number, func(p roster.Person, n int) int { return p.Number - n }); ok {
		return i
	}
	return -1
}

func peopleAt(people []roster.Person, indices []int) []roster.Person {
	return Map(indices, func(i int) roster.Person { return people[i] })
}

func personNames(people []roster.Person) []string  { return Map(people, roster.Person.Name) }
func personLabels(people []roster.Person) []string { return Map(people, roster.Person.Label) }

func personNumbers(people []roster.Person) []int {
	return Map(people, func(p roster.Person) int { return p.Number })
}

// A TeamsSheet is finished teams, to show or to save. It holds no wishes, since
// the class sees it. [roster.Roster.ReadTeams] reads its text and CSV back.
type TeamsSheet struct {
	Rounds [][][]roster.Person
	// Footer is the lines that follow the teams.
	Footer []string
}

func (c TeamsClass) sheet(lang words.Lang, rounds ...[][]roster.Person) TeamsSheet {
	s := TeamsSheet{Rounds: rounds}
	if len(c.absent) > 0 {
		s.Footer = append(s.Footer, lang.Say("teams.absent", "Count", len(c.absent), "Names", roster.JoinNames(personLabels(c.absent))))
	}
	return s
}

// Text gives a line to each team.
func (s TeamsSheet) Text(lang words.Lang) string {
	var paragraphs []string
	for r, teams := range s.Rounds {
		var lines []string
		if len(s.Rounds) > 1 {
			lines = append(lines, lang.Say("teams.round", "Number", r+1))
		}
		for t, team := range teams {
			lines = append(lines, lang.Say("teams.team", "Number", t+1)+": "+roster.JoinNames(personLabels(team)))
		}
		paragraphs = append(paragraphs, strings.Join(lines, "\n"))
	}
	if s.Footer != nil {
		paragraphs = append(paragraphs, strings.Join(s.Footer, "\n"))
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

// WriteCSV gives a row to each person in each round. A separator of 0 is the
// one that Excel expects in the language.
func (s TeamsSheet) WriteCSV(w io.Writer, lang words.Lang, separator rune) error {
	if separator == 0 {
		separator = ','
		if lang == words.Spanish {
			separator = ';'
		}
	}
	rows := [][]string{{lang.Say("teams.csv.round"), lang.Say("teams.csv.team"), lang.Say("teams.csv.name"), lang.Say("teams.csv.number")}}
	for r, teams := range s.Rounds {
		for t, team := range teams {
			for _, p := range team {
				rows = append(rows, []string{strconv.Itoa(r + 1), strconv.Itoa(t + 1), p.Name(), strconv.Itoa(p.Number)})
			}
		}
	}
	return sheet.Write(w, rows, separator)
}
