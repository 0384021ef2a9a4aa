package web

import "github.com/ronda-games/ronda/internal/wire"

// sentenceRoutes play on one device. The page keeps the game, as a snapshot.
func (s *Server) sentenceRoutes() []Route {
	start := wire.SentenceStart{Players: []wire.SentenceName{{FirstName: "Ana", Surname: "García"}, {FirstName: "Ben"}}}
	turn := wire.SentenceTurn{
		Snapshot: `{"version":1,"players":[{"id":1,"first_name":"Ana"},{"id":2,"first_name":"Ben"}],"turn":2,"round":1,"words":["My"]}`,
		Text:     "my cat",
	}
	return []Route{
		post("sentence/start", "Begin a sentence game on one device", quick, start,
			func(_ *request, in wire.SentenceStart) (wire.SentenceGame, error) { return in.Start() }),
		post("sentence/turn", "Play the next turn of a sentence game", steady, turn,
			func(_ *request, in wire.SentenceTurn) (wire.SentenceGame, error) { return in.Play() }),
	}
}
