package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ronda-games/ronda/internal/wire"
)

var ringKinds = []wire.RingKind{wire.RingDouble, wire.RingPure, wire.RingOpen}

// checkFrames holds each frame to its own account: the pointer that it names has
// the value that it gives, and the line that it points at is one that sets it.
func checkFrames(t *testing.T, trace wire.RingTrace) {
	t.Helper()
	for _, frame := range trace.Frames {
		var now int
		setter := ""
		switch frame.Event {
		case wire.RingNext:
			now, setter = frame.Next[frame.Node], "l.setNext("
		case wire.RingPrev:
			now, setter = frame.Prev[frame.Node], "l.setPrev("
		case wire.RingHead:
			now, setter = frame.Head, "l.setHead("
		case wire.RingTail:
			now, setter = frame.Tail, "l.setTail("
		case wire.RingCursor:
			now, setter = frame.Cursor, "c.setNode("
		default:
			continue
		}
		call := frame.Stack[len(frame.Stack)-1]
		if line := trace.Source[call[0]].Code[call[1]]; now != frame.To || !strings.Contains(line, setter) || frame.Stack[0][0] != 0 {
			t.Errorf("%+v came from %q", frame, line)
		}
	}
}

func TestRingOperationsAreTracedToTheirLines(t *testing.T) {
	server := New(Options{})
	for _, test := range []struct {
		values    string
		operation RingOperation
		want      string
	}{
		{"A B C", ringPushFront, "X A B (C)"},
		{"A B C", ringPushBack, "A B (C) X"},
		{"A B C", ringInsertAfter, "A B (C) X"},
		{"A B C", ringRemove, "(A) B"},
		{"A B C", ringMove, "A (B) C"},
		{"A B C", ringRotate, "(C) A B"},
		{"A B C", "", "A B (C)"},
		{"A", ringRemove, ""},
		{"", ringPushBack, "(X)"},
		{"", ringInsertAfter, ""},
	} {
		for _, kind := range ringKinds {
			values := strings.Fields(test.values)
			in := RingOperationRequest{kind, values, max(0, len(values)-1), test.operation, "X", -7}
			trace := callAPI[wire.RingTrace](t, server, "ring/trace/operation", asJSON(in), http.StatusOK)
			got := wire.Map(trace.Result, func(node int) string {
				if node == trace.Frames[len(trace.Frames)-1].Cursor {
					return "(" + trace.Frames[0].Values[node] + ")"
				}
				return trace.Frames[0].Values[node]
			})
			if strings.Join(got, " ") != test.want {
				t.Errorf("%+v gave %v, want %s", in, got, test.want)
			}
			checkFrames(t, trace)
		}
	}
}

func TestRingJosephus(t *testing.T) {
	server := New(Options{})
	for _, kind := range ringKinds {
		body := asJSON(RingJosephusRequest{People: 7, K: 3, Kind: kind})
		trace := callAPI[wire.RingTrace](t, server, "ring/trace/josephus", body, http.StatusOK)
		checkFrames(t, trace)
		var order, cursors []int
		for _, frame := range trace.Frames {
			if frame.Event == wire.RingLeave {
				order, cursors = append(order, frame.Node+1), append(cursors, frame.Cursor+1)
			}
		}
		plain := callAPI[wire.RingJosephus](t, server, "ring/josephus", body, http.StatusOK)
		if fmt.Sprint(order, cursors) != "[3 6 2 7 5 1 4] [4 7 4 1 1 4 0]" || !slices.Equal(order, plain.Order) {
			t.Errorf("%s: left as %v and %v, with the cursor on %v", kind, order, plain.Order, cursors)
		}
	}
}

func TestRingDrills(t *testing.T) {
	server := New(Options{})
	for _, test := range []struct{ drill, body, want string }{
		{"divide", `{"values":["35","4 120"],"n":"5","keep_finished":true}`, "[[7 4 24] [1 4 4]]"},
		{"power", `{"values":["2","3","-1","0"],"n":"3"}`, "[[8 27 -1 0] [64 729 1 0]]"},
	} {
		var traced [][]string
		for _, frame := range callAPI[wire.RingTrace](t, server, "ring/trace/"+test.drill, test.body, http.StatusOK).Frames {
			if frame.Event == wire.RingPass {
				traced = append(traced, frame.Values)
			}
		}
		plain := callAPI[wire.RingDrill](t, server, "ring/"+test.drill, test.body, http.StatusOK)
		if fmt.Sprint(plain.Passes) != test.want || fmt.Sprint(traced) != test.want {
			t.Errorf("%s gave %v, and traced %v", test.drill, plain.Passes, traced)
		}
	}
}

func TestRingRefusals(t *testing.T) {
	server := New(Options{})
	full := slices.Repeat([]string{"1"}, maxTracedNodes)
	for _, test := range []struct{ path, body, code string }{
		{"ring/divide", `{"values":["3"],"n":"1"}`, "ring.endless"},
		{"ring/divide", `{"values":["3"],"n":"-2"}`, "ring.not-positive"},
		{"ring/power", `{"values":["2"],"n":"10"}`, "ring.too-many-digits"},
		{"ring/power", `{"values":["1"],"n":"99999999999999999999"}`, "ring.too-many-passes"},
		{"ring/josephus", `{"people":10001,"k":2}`, "web.out-of-range"},
		{"ring/trace/power", asJSON(RingDrillRequest{Values: append(full, "1"), N: "2"}), "ring.too-many-to-draw"},
		{"ring/trace/operation", asJSON(RingOperationRequest{Values: full, Operation: ringPushBack}), "ring.too-many-to-draw"},
		{"ring/trace/operation", `{"values":["A"],"cursor":1}`, "web.out-of-range"},
		{"ring/trace/operation", `{"values":["A"],"kind":"triple"}`, "web.not-a-choice"},
		{"ring/trace/operation", `{"values":["a label that is far too long"]}`, "ring.label-too-long"},
	} {
		if got := callAPI[Problem](t, server, test.path, test.body, http.StatusUnprocessableEntity); got.Code != test.code {
			t.Errorf("%s %.60s: %s, want %s", test.path, test.body, got.Code, test.code)
		}
	}
}
