package web

import (
	"cmp"
	"strings"

	"github.com/ronda-games/ronda/internal/roster"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/teams"
)

func (s *Server) teamsRoutes() []Route {
	players := TeamsPlayers{RosterSource: RosterSource{Roster: exampleRoster}}
	return []Route{
		post("teams/pick", "Pick two teams round a circle, with a die", steady,
			TeamsPickRequest{TeamsPlayers: players, TeamsRules: wire.TeamsRules{Shuffle: true}}, pickTeams),
		post("teams/odds", "Work out each seat's exact chance of team 1", steady, TeamsOddsRequest{Players: 4}, teamsOdds),
		post("teams/plan", "Plan teams, with wishes, balance and rounds", heavy,
			TeamsPlanRequest{TeamsPlayers: players, TeamsWishes: wire.TeamsWishes{Teams: 2, Apart: [][]string{{"Ana", "Ben"}}}}, planTeams),
	}
}

// TeamsPlayers says who plays. The server keeps none of it.
type TeamsPlayers struct {
	RosterSource
	// Names takes the place of a roster.
	Names []string `json:"names,omitempty"`
	// Absent holds names, or roster numbers such as "#7".
	Absent []string `json:"absent,omitempty"`
}

// TeamsExport is the teams, ready to copy or save.
type TeamsExport struct {
	Text string `json:"text"`
	// CSV has the separator that Excel expects in the request's language.
	CSV string `json:"csv"`
	// Footer is the lines that end the text.
	Footer []string `json:"footer"`
	// Notes tell of what in the request was left out, or could be read another way.
	Notes []string `json:"notes"`
}

// TeamsPickRequest asks for a draw.
type TeamsPickRequest struct {
	TeamsPlayers
	wire.TeamsRules
	// Dice are a real die's rolls so far, perhaps none yet. Left out, Ronda rolls them all.
	Dice []int      `json:"dice,omitzero"`
	Seed *wire.Seed `json:"seed,omitempty"`
}

// TeamsPicked is a draw, as far as its dice go.
type TeamsPicked struct {
	wire.TeamsPick
	// SeatLabels are the seats' names, with the roster number for a namesake.
	SeatLabels []string `json:"seat_labels"`
	// SeatShortNames are as much of each name as tells it from the others.
	SeatShortNames []string `json:"seat_short_names"`
	TeamsExport
}

// TeamsOddsRequest asks how fair the die is for a number of players.
type TeamsOddsRequest struct {
	Players int            `json:"players"`
	Next    wire.TeamsNext `json:"next,omitempty"`
	Pairs   bool           `json:"pairs,omitempty"`
}

// TeamsPlanRequest asks for a plan.
type TeamsPlanRequest struct {
	TeamsPlayers
	wire.TeamsWishes
	// Avoid holds earlier results, each as JSON, CSV or text.
	Avoid []string   `json:"avoid,omitempty"`
	Seed  *wire.Seed `json:"seed,omitempty"`
}

// TeamsPlanned is a plan.
type TeamsPlanned struct {
	wire.TeamsPlan
	// RoundLabels are the rounds' names, with the roster number for a namesake.
	RoundLabels [][][]string `json:"round_labels"`
	TeamsExport
}

func (p TeamsPlayers) class(r *request) (list *roster.Roster, class wire.TeamsClass, err error) {
	switch {
	case p.Names == nil:
		list, err = p.read()
	case p.Roster == "":
		list, err = roster.FromNames(p.Names)
	default:
		err = words.NewError("teams.roster-and-names")
	}
	if err == nil {
		class, err = wire.NewTeamsClass(r.Context(), list, p.Absent)
	}
	return list, class, err
}

func exportTeams(lang words.Lang, sheet wire.TeamsSheet, notes []string) (TeamsExport, error) {
	var csv strings.Builder
	err := sheet.WriteCSV(&csv, lang, 0)
	return TeamsExport{Text: sheet.Text(lang), CSV: csv.String(), Footer: wire.List(sheet.Footer), Notes: notes}, err
}

func checkTeamsNext(next wire.TeamsNext) error {
	return oneOf("next", cmp.Or(next, wire.TeamsClockwise), wire.TeamsClockwise, wire.TeamsOnward)
}

func pickTeams(r *request, in TeamsPickRequest) (out TeamsPicked, err error) {
	list, class, err := in.class(r)
	if err := cmp.Or(err, checkTeamsNext(in.Next)); err != nil {
		return out, err
	}
	draw, err := class.Draw(r.lang, in.TeamsRules, func() uint64 { return uint64(*cmp.Or(in.Seed, new(wire.DrawSeed()))) })
	if err != nil {
		return out, err
	}
	if in.Dice == nil {
		in.Dice = draw.Dice()
	}
	notes := r.rosterNotes(list.Notes)
	for i, roll := range in.Dice {
		if draw.Next() == nil {
			notes = append(notes, r.lang.Say("teams.spare-rolls", "Count", len(in.Dice)-i))
			break
		}
		if _, err := draw.Roll(roll); err != nil {
			return out, err
		}
	}
	result, sheet := draw.Result()
	export, err := exportTeams(r.lang, sheet, notes)
	return TeamsPicked{result, wire.Map(draw.Seats, roster.Person.Label), roster.ShortNames(draw.Seats), export}, err
}

func teamsOdds(r *request, in TeamsOddsRequest) (wire.TeamsOdds, error) {
	if err := cmp.Or(inRange("players", in.Players, 2, teams.MaxSeatOdds), checkTeamsNext(in.Next)); err != nil {
		return wire.TeamsOdds{}, err
	}
	return wire.NewTeamsOdds(r.Context(), r.lang, in.Players, in.Next, in.Pairs)
}

func planTeams(r *request, in TeamsPlanRequest) (out TeamsPlanned, err error) {
	list, class, err := in.class(r)
	if err != nil {
		return out, err
	}
	notes := r.rosterNotes(list.Notes)
	var earlier [][]int
	for _, text := range in.Avoid {
		teams, strangers, err := list.ReadTeams(strings.NewReader(text))
		if err := cmp.Or(err, r.Context().Err()); err != nil {
			return out, err
		}
		earlier, notes = append(earlier, teams...), append(notes, r.rosterNotes(strangers)...)
	}
	planner, err := class.Planner(r.Context(), r.lang, in.TeamsWishes, earlier)
	if err != nil {
		return out, err
	}
	result, sheet, err := planner.Plan(r.Context(), *cmp.Or(in.Seed, new(wire.DrawSeed())))
	if err != nil {
		return out, err
	}
	out.TeamsPlan = result
	for _, round := range sheet.Rounds {
		out.RoundLabels = append(out.RoundLabels, wire.Map(round, func(team []roster.Person) []string { return wire.Map(team, roster.Person.Label) }))
	}
	out.TeamsExport, err = exportTeams(r.lang, sheet, append(notes, planner.Notes...))
	return out, err
}
