package web

import (
	"cmp"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ronda-games/ronda/internal/ringtrace"
	"github.com/ronda-games/ronda/internal/wire"
	"github.com/ronda-games/ronda/internal/words"
	"github.com/ronda-games/ronda/ring"
	"github.com/ronda-games/ronda/ring/drill"
)

// The limits of the ring routes. A trace is for drawing, and so is far smaller.
const (
	maxJosephus    = 10_000
	maxDrillDigits = 500_000

	maxTracedNodes  = 41 // the circle in Josephus's own story
	maxTracedLabel  = 20
	maxTracedPasses = 100
	maxTracedDigits = 20_000
)

func (s *Server) ringRoutes() []Route {
	return []Route{
		post("ring/divide", "Divide a list of integers, pass by pass", steady,
			RingDrillRequest{Values: []string{"35", "4", "120"}, N: "5"}, runDrill(startDivide)),
		post("ring/power", "Raise a list of integers to falling powers", steady,
			RingDrillRequest{Values: []string{"2", "3", "-1"}, N: "3"}, runDrill(startPower)),
		post("ring/josephus", "Count people out of a circle", steady, RingJosephusRequest{People: 7, K: 3}, ringJosephus),

		post("ring/trace/divide", "Record the passes of divide on a real list", quick,
			RingDrillRequest{Values: []string{"35", "4", "120"}, N: "5"}, traceDrill("Divide", startDivide)),
		post("ring/trace/power", "Record the passes of power on a real list", quick,
			RingDrillRequest{Values: []string{"2", "3", "-1"}, N: "3"}, traceDrill("Power", startPower)),
		post("ring/trace/josephus", "Record each change of a pointer in Josephus", steady,
			RingJosephusRequest{People: 7, K: 3}, traceJosephus),
		post("ring/trace/operation", "Record each change of a pointer in one operation, with its Go source", quick,
			RingOperationRequest{Values: []string{"A", "B"}, Operation: ringInsertAfter, Value: "C"}, traceOperation),
	}
}

// RingDrillRequest asks for divide or power.
type RingDrillRequest struct {
	// Values are integers of any size. A string may hold several, with spaces between them.
	Values []string `json:"values"`
	// N is the divisor, or the first exponent.
	N string `json:"n"`
	// KeepFinished makes divide leave alone the values that are already below N.
	KeepFinished bool `json:"keep_finished,omitempty"`
}

// RingJosephusRequest asks in what order people leave a circle, if every Kth does.
type RingJosephusRequest struct {
	People int `json:"people"`
	K      int `json:"k"`
	// Kind is double if it is left out.
	Kind wire.RingKind `json:"kind,omitempty"`
}

// RingOperation is a method of a list or of its cursor.
type RingOperation string

const (
	ringPushFront   RingOperation = "PushFront"
	ringPushBack    RingOperation = "PushBack"
	ringInsertAfter RingOperation = "InsertAfter"
	ringRemove      RingOperation = "Remove"
	ringMove        RingOperation = "Move"
	ringRotate      RingOperation = "Rotate"
)

// RingOperationRequest describes a list, and what to do to it.
type RingOperationRequest struct {
	// Kind is double if it is left out.
	Kind   wire.RingKind `json:"kind,omitempty"`
	Values []string      `json:"values"`
	// Cursor is the place of the node that InsertAfter, Remove and Move start from.
	Cursor int `json:"cursor,omitempty"`
	// Operation may be left out, to see the list as it stands.
	Operation RingOperation `json:"operation,omitempty"`
	// Value is what to insert.
	Value string `json:"value,omitempty"`
	// Steps is how far to move or rotate; backward if it is negative.
	Steps int `json:"steps,omitempty"`
}

type drillStarter func(list *drill.Numbers, n *big.Int, in RingDrillRequest, limits drill.Limits) (iter.Seq[int], error)

func startDivide(list *drill.Numbers, n *big.Int, in RingDrillRequest, limits drill.Limits) (iter.Seq[int], error) {
	return drill.Divide(list, n, drill.DivideOptions{KeepFinished: in.KeepFinished, Limits: limits})
}

func startPower(list *drill.Numbers, n *big.Int, _ RingDrillRequest, limits drill.Limits) (iter.Seq[int], error) {
	return drill.Power(list, wire.Exponent(n), limits)
}

func (in RingDrillRequest) begin(start drillStarter, limits drill.Limits) (*drill.Numbers, iter.Seq[int], error) {
	list, err := wire.ParseDrillValues(strings.Join(in.Values, " "))
	if err != nil {
		return nil, nil, err
	}
	n, err := wire.ParseInteger(in.N)
	if err != nil {
		return nil, nil, err
	}
	passes, err := start(list, n, in, limits)
	return list, passes, err
}

func runDrill(start drillStarter) func(*request, RingDrillRequest) (wire.RingDrill, error) {
	return func(r *request, in RingDrillRequest) (wire.RingDrill, error) {
		list, passes, err := in.begin(start, drill.Limits{Digits: maxDrillDigits})
		if err != nil {
			return wire.RingDrill{}, err
		}
		return wire.NewRingDrill(r.Context(), list, passes)
	}
}

func traceDrill(function string, start drillStarter) func(*request, RingDrillRequest) (wire.RingTrace, error) {
	return func(_ *request, in RingDrillRequest) (wire.RingTrace, error) {
		list, passes, err := in.begin(start, drill.Limits{Passes: maxTracedPasses, Digits: maxTracedDigits})
		if err != nil {
			return wire.RingTrace{}, err
		}
		if list.Len() > maxTracedNodes {
			return wire.RingTrace{}, tooManyToDraw()
		}
		recorder := ringtrace.Record(list, nil, function)
		for range passes {
			recorder.Passed()
		}
		return recorder.Finish(nil), nil
	}
}

func tooManyToDraw() error {
	return words.NewError("ring.too-many-to-draw", "Limit", maxTracedNodes)
}

func checkKind(kind wire.RingKind) error {
	return oneOf("kind", cmp.Or(kind, wire.RingDouble), wire.RingDouble, wire.RingPure, wire.RingOpen)
}

func (in RingJosephusRequest) begin(mostPeople int) (ring.List[int], iter.Seq[int], error) {
	if err := cmp.Or(inRange("people", in.People, 1, mostPeople), inRange("k", in.K, 1, math.MaxInt32), checkKind(in.Kind)); err != nil {
		return nil, nil, err
	}
	circle := ringtrace.NewList[int](in.Kind)
	for person := range in.People {
		circle.PushBack(person + 1)
	}
	leavers, err := drill.Josephus(circle, in.K, drill.Limits{})
	return circle, leavers, err
}

func ringJosephus(_ *request, in RingJosephusRequest) (wire.RingJosephus, error) {
	_, leavers, err := in.begin(maxJosephus)
	if err != nil {
		return wire.RingJosephus{}, err
	}
	return wire.RingJosephus{Order: slices.Collect(leavers)}, nil
}

func traceJosephus(_ *request, in RingJosephusRequest) (wire.RingTrace, error) {
	circle, leavers, err := in.begin(maxTracedNodes)
	if err != nil {
		return wire.RingTrace{}, err
	}
	recorder := ringtrace.Record(circle, circle.Head(), "Josephus")
	for range leavers {
		recorder.Left()
	}
	return recorder.Finish(nil), nil
}

func (in RingOperationRequest) check() error {
	nodes := len(in.Values)
	if in.Operation == ringPushFront || in.Operation == ringPushBack || in.Operation == ringInsertAfter {
		nodes++
	}
	if nodes > maxTracedNodes {
		return tooManyToDraw()
	}
	for _, value := range append(in.Values, in.Value) {
		if utf8.RuneCountInString(value) > maxTracedLabel {
			return words.NewError("ring.label-too-long", "Value", words.Excerpt(value), "Limit", maxTracedLabel)
		}
	}
	return cmp.Or(checkKind(in.Kind), inRange("cursor", in.Cursor, 0, max(0, len(in.Values)-1)),
		oneOf("operation", cmp.Or(in.Operation, ringMove), ringPushFront, ringPushBack, ringInsertAfter, ringRemove, ringMove, ringRotate))
}

func traceOperation(_ *request, in RingOperationRequest) (wire.RingTrace, error) {
	if err := in.check(); err != nil {
		return wire.RingTrace{}, err
	}
	list := ringtrace.NewList[string](in.Kind)
	for _, value := range in.Values {
		list.PushBack(value)
	}
	cursor := list.Cursor()
	cursor.Move(in.Cursor)

	receiver := map[wire.RingKind]string{wire.RingPure: "Pure", wire.RingOpen: "Open"}[in.Kind]
	if in.Operation == ringRemove || in.Operation == ringMove {
		receiver = "Cursor"
	}
	recorder := ringtrace.Record(list, cursor.Node(), cmp.Or(receiver, "Double")+"."+string(in.Operation))
	switch in.Operation {
	case ringPushFront:
		list.PushFront(in.Value)
	case ringPushBack:
		list.PushBack(in.Value)
	case ringInsertAfter:
		list.InsertAfter(cursor.Node(), in.Value)
	case ringRemove:
		cursor.Remove()
	case ringMove:
		cursor.Move(in.Steps)
	case ringRotate:
		list.Rotate(in.Steps)
	}
	return recorder.Finish(cursor.Node()), nil
}
