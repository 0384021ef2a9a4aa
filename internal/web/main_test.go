package web

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"sync"
	"testing"

	"github.com/ronda-games/ronda/internal/web/browsertest"
)

func TestMain(m *testing.M) {
	defer browsertest.Stop()
	m.Run()
}

// A site is a real server on loopback, which the browser calls by a name, as a phone would.
type site struct {
	t       *testing.T
	options Options
	address string // 127.0.0.1 and the port
	origin  string
	server  *Server
	stop    func()
}

func newSite(t *testing.T, options Options) *site {
	t.Helper()
	if options.Data == "" {
		options.Data = t.TempDir()
	}
	s := &site{t: t, options: options, address: "127.0.0.1:0"}
	s.start()
	return s
}

// start serves until stop is called. After a stop, it serves again on the same port.
func (s *site) start() {
	s.t.Helper()
	listener, err := net.Listen("tcp", s.address)
	if err != nil {
		s.t.Fatal(err)
	}
	s.address = listener.Addr().String()
	host := fmt.Sprintf("%s:%d", browsertest.Host, listener.Addr().(*net.TCPAddr).Port)
	s.origin = "http://" + host
	s.options.PublicURL = &url.URL{Scheme: "http", Host: host, Path: "/"}
	s.options.Log = s.t.Output()
	server := New(s.options)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	s.server, s.stop = server, sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			s.t.Error(err)
		}
	})
	s.t.Cleanup(s.stop)
}

// open shows a place in the pages on a device of its own.
func (s *site) open(hash string) *browsertest.Page {
	s.t.Helper()
	page := browsertest.Open(s.t, s.origin)
	page.Go(hash)
	return page
}

// openPage is open on a new site.
func openPage(t *testing.T, hash string) *browsertest.Page {
	t.Helper()
	return newSite(t, Options{}).open(hash)
}
