// Package web is Ronda's face in the browser: the API under /api/v1, a file to
// a game, and the pages, which are embedded in the binary.
//
// A route is one entry in the table of routes.go, made by get, post or socket
// from a typed handler. `go generate ./internal/web` reads the table, and
// writes the OpenAPI document and the pages' TypeScript types from it; then it
// bundles ui/ into dist/. All three are committed, so building needs only Go.
//
// In ui/, kit/ is what the screens share, shell/ is the frame round them, and
// each folder of screens/ is a screen, loaded when #/FOLDER is first visited.
// Package browsertest drives them in Chromium.
package web

//go:generate go run ./gen
