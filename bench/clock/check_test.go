// Package clock_test times `ronda clock check` beside the program that one would
// write first: encoding/json and a plain playing loop.
//
//	go test ./bench/clock -bench . -benchtime 3x
//
// Each runs as a process of its own on one thread, over the same file, and they
// must give the same answers. The rates are by CPU time.
package clock_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

const deals = 500_000

// TestMain lets the test binary stand in for the plain program.
func TestMain(m *testing.M) {
	if os.Getenv("PLAIN_CHECK") == "" {
		m.Run()
	} else if err := plainCheck(); err != nil {
		log.Fatal(err)
	}
}

func plainCheck() error {
	in, out := json.NewDecoder(bufio.NewReaderSize(os.Stdin, 64<<10)), bufio.NewWriter(os.Stdout)
	for in.More() {
		var piles [13][4]int // arrays spare it the cost of growing slices
		if err := in.Decode(&piles); err != nil {
			return err
		}
		var taken [13]int
		turned := 0
		for pile := 0; taken[pile] < 4; turned++ {
			taken[pile]++
			pile = piles[pile][taken[pile]-1]
		}
		fmt.Fprintln(out, turned == 52)
	}
	return out.Flush()
}

func BenchmarkCheck(b *testing.B) {
	ronda := filepath.Join(b.TempDir(), "ronda.exe")
	run(b, exec.Command("go", "build", "-o", ronda, "../../cmd/ronda"), os.DevNull)
	compact, _ := run(b, exec.Command(ronda, "clock", "deal", "--seed", "1", "-n", strconv.Itoa(deals)), os.DevNull)

	b.Run("compact", func(b *testing.B) { compare(b, ronda, compact) })
	b.Run("spaced", func(b *testing.B) { compare(b, ronda, bytes.ReplaceAll(compact, []byte(","), []byte(", "))) })
	b.Run("pretty", func(b *testing.B) {
		var pretty bytes.Buffer
		for line := range bytes.Lines(compact) {
			if err := json.Indent(&pretty, line, "", "  "); err != nil {
				b.Fatal(err)
			}
		}
		compare(b, ronda, pretty.Bytes())
	})
}

func compare(b *testing.B, ronda string, text []byte) {
	file := filepath.Join(b.TempDir(), "deals.json")
	if err := os.WriteFile(file, text, 0o600); err != nil {
		b.Fatal(err)
	}
	var ours, theirs time.Duration
	for b.Loop() {
		check, plain := exec.Command(ronda, "clock", "check"), exec.Command(os.Args[0])
		check.Env = append(os.Environ(), "GOMAXPROCS=1")
		plain.Env = append(os.Environ(), "GOMAXPROCS=1", "PLAIN_CHECK=1")
		got, ourTime := run(b, check, file)
		want, theirTime := run(b, plain, file)
		if !bytes.Equal(got, want) {
			b.Fatal("the two programs disagree")
		}
		ours, theirs = ours+ourTime, theirs+theirTime
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(deals*float64(b.N)/ours.Seconds(), "ronda-deals/s")
	b.ReportMetric(deals*float64(b.N)/theirs.Seconds(), "plain-deals/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-faster")
}

// run feeds a file to a command, and returns its output and the CPU time it took.
func run(b *testing.B, cmd *exec.Cmd, file string) ([]byte, time.Duration) {
	b.Helper()
	in, err := os.Open(file)
	if err != nil {
		b.Fatal(err)
	}
	defer in.Close()
	cmd.Stdin, cmd.Stderr = in, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v: %v", cmd, err)
	}
	return out, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}
