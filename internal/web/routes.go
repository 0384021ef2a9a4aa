package web

import (
	"cmp"
	"net/http"
	"reflect"
	"slices"

	"github.com/ronda-games/ronda/internal/words"
)

// routes is the whole API. It must work on an empty Server, for [Routes].
func (s *Server) routes() []Route {
	return slices.Concat(
		s.sudokuRoutes(),
		s.clockRoutes(),
		s.ringRoutes(),
		s.rosterRoutes(),
		s.teamsRoutes(),
		s.sentenceRoutes(),
		s.roomRoutes(),
	)
}

// Routes describes the API to the generator.
func Routes() []Route {
	return new(Server).routes()
}

const apiRoot = "/api/v1/"

// A Route is one operation of the API.
type Route struct {
	Method string
	// Path follows /api/v1/, and may hold a {name}.
	Path    string
	Summary string
	// Example is a request that succeeds, and gives the type of the body. It is nil for a GET.
	Example any
	// Out is the type of the answer, unless that is a file or a WebSocket.
	Out reflect.Type
	// Media is the media type of a file.
	Media string
	// Messages are the types that cross a WebSocket.
	Messages []reflect.Type

	lane   lane
	handle func(r *request, body []byte) (any, error)
	// upgrade takes the place of handle for a WebSocket.
	upgrade func(http.ResponseWriter, *request) error
}

// A request is what a handler knows besides the body. Its context ends when the
// client goes away or the lane's time is up.
type request struct {
	*http.Request
	lang words.Lang
}

// A download is an answer that is a file. The route says what kind with [Route.giving].
type download struct {
	name    string
	content []byte
}

// post makes a route that takes JSON. The example goes into the OpenAPI
// document, and a test sends it. An error that the handler returns is worded
// and sent as a 422, unless it came from withStatus.
func post[In, Out any](path, summary string, lane lane, example In, handle func(*request, In) (Out, error)) Route {
	return Route{
		Method: http.MethodPost, Path: path, Summary: summary, Example: example, Out: reflect.TypeFor[Out](), lane: lane,
		handle: func(r *request, body []byte) (any, error) {
			var in In
			if err := cmp.Or(checkQuery(r.URL), decode(body, &in)); err != nil {
				return nil, err
			}
			return handle(r, in)
		},
	}
}

// get makes a route that takes only the values in its path, and is quick.
func get[Out any](path, summary string, handle func(*request) (Out, error)) Route {
	return Route{
		Method: http.MethodGet, Path: path, Summary: summary, Out: reflect.TypeFor[Out](), lane: quick,
		handle: func(r *request, _ []byte) (any, error) { return handle(r) },
	}
}

// socket makes a route for a WebSocket that takes In and sends Out. Host and
// Origin have been checked, and no time limit applies. The handler may return
// an error only before it accepts the connection.
func socket[In, Out any](path, summary string, upgrade func(http.ResponseWriter, *request) error) Route {
	return Route{
		Method: http.MethodGet, Path: path, Summary: summary, upgrade: upgrade,
		Messages: []reflect.Type{reflect.TypeFor[In](), reflect.TypeFor[Out]()},
	}
}

// giving sets the media type of a route whose handler returns a download.
func (r Route) giving(media string) Route {
	r.Out, r.Media = nil, media
	return r
}
