package room

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/ronda-games/ronda/sentence"
)

// A Fault is a way in which the store can fail.
type Fault string

// The faults, each with a mend of its own.
const (
	InUse      Fault = "in_use" // by another server
	DiskFull   Fault = "disk_full"
	Damaged    Fault = "damaged"
	TooNew     Fault = "too_new" // written by a later release
	Unwritable Fault = "unwritable"
)

// A StoreError says why rooms cannot be read or kept.
type StoreError struct {
	Fault Fault
	Path  string
	Err   error
}

func (e *StoreError) Error() string { return fmt.Sprintf("room: %s: %s: %v", e.Path, e.Fault, e.Err) }
func (e *StoreError) Unwrap() error { return e.Err }

var (
	errDamaged = errors.New("bad contents")
	errTooNew  = errors.New("unknown format version")
)

// guard runs f, which uses the store at path. bbolt trusts its file: on a
// damaged one it panics, or reads past the end of its memory map.
func guard(path string, f func() error) (failure *StoreError) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if p := recover(); p != nil {
			failure = &StoreError{Damaged, path, fmt.Errorf("%v", p)}
		}
	}()
	if err := f(); err != nil {
		return &StoreError{faultOf(err), path, err}
	}
	return nil
}

func faultOf(err error) Fault {
	const windowsDiskFull = syscall.Errno(112)
	full := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		full = append(full, windowsDiskFull)
	}
	for _, errno := range full {
		// When the file cannot grow, bbolt keeps only the text of the cause.
		if strings.HasSuffix(err.Error(), errno.Error()) {
			return DiskFull
		}
	}
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return InUse
	case errors.Is(err, errTooNew), errors.Is(err, sentence.ErrSnapshotVersion):
		return TooNew
	case errors.As(err, new(*fs.PathError)), errors.As(err, new(syscall.Errno)):
		return Unwritable
	}
	return Damaged
}

// readRooms reads every room and checks the whole file, so that damage shows
// when the server starts, and not in the middle of a game.
func readRooms(tx *bolt.Tx, file io.ReaderAt) (states []*state, err error) {
	if err := checkPages(tx); err != nil {
		return nil, err
	}
	tree := pageTree{file, tx.DB().Info().PageSize, map[uint64]bool{}}
	if !tree.sound(uint64(tx.Cursor().Bucket().Root())) {
		return nil, errDamaged
	}
	if first, _ := tx.Cursor().First(); first == nil {
		return nil, nil // a new store
	}
	meta, rooms := tx.Bucket([]byte(metaBucket)), tx.Bucket([]byte(roomsBucket))
	if meta == nil || !tree.sound(uint64(meta.Root())) {
		return nil, errDamaged
	}
	text := meta.Get([]byte(versionKey))
	version, _ := strconv.Atoi(string(text[:min(len(text), 9)]))
	if version > storeVersion {
		return nil, errTooNew
	}
	if version < 1 || rooms == nil || !tree.sound(uint64(rooms.Root())) {
		return nil, errDamaged
	}
	err = rooms.ForEach(func(code, record []byte) error {
		if len(record) < 4 || binary.BigEndian.Uint32(record) != crc32.ChecksumIEEE(record[4:]) {
			return errDamaged
		}
		s, err := decodeState(record[4:])
		if err == nil && s.Code != string(code) {
			return errDamaged
		}
		states = append(states, s)
		return err
	})
	if err != nil {
		return nil, err
	}
	if uint64(len(states)) != rooms.Sequence() {
		return nil, errDamaged
	}
	// Check comes last because it runs in a goroutine of its own, beyond guard.
	for fault := range tx.Check() {
		err = fault
	}
	return states, err
}

// checkPages makes sure that no page claims to run past the end of the file.
// bbolt would believe it, and use up the memory listing the pages.
func checkPages(tx *bolt.Tx) error {
	pages := int(tx.Size()) / tx.DB().Info().PageSize
	for id := 2; id < pages; id++ {
		page, err := tx.Page(id)
		if err != nil {
			return err
		}
		if page.Type != "free" {
			id += page.OverflowCount
		}
		if id >= pages {
			return errDamaged
		}
	}
	return nil
}

// A pageTree checks bbolt's pages before bbolt follows them. A link that loops
// would use up the memory, and so would a huge length; a key outside its page
// would crash Check. None of these can be recovered from.
type pageTree struct {
	file     io.ReaderAt
	pageSize int
	seen     map[uint64]bool
}

// sound reports whether the pages from id down form a tree, and hold their own
// contents. 0 is the root of a bucket too small to have a page.
func (t pageTree) sound(id uint64) bool {
	// A page starts with its ID (8 bytes), its kind (2), and its counts of elements
	// (2) and of overflow pages (4). A branch's element is the distance to its key
	// (4), the key's length (4) and a child's ID (8). A leaf's is flags (4), the
	// distance (4), and the lengths of the key (4) and of the value (4).
	const header, element, branch, leaf = 16, 16, 1, 2
	if id == 0 {
		return true
	}
	page := make([]byte, t.pageSize)
	if _, err := t.file.ReadAt(page, int64(id)*int64(t.pageSize)); err != nil || t.seen[id] {
		return false
	}
	t.seen[id] = true
	order := binary.NativeEndian
	number := func(at int) int64 { return int64(order.Uint32(page[at:])) }
	kind, end := order.Uint16(page[8:]), header+element*int(order.Uint16(page[10:]))
	size := (1 + number(12)) * int64(t.pageSize)
	ok := end <= len(page) && (kind == leaf || kind == branch && end > header)
	for at := header; ok && at < end; at += element {
		if kind == leaf {
			ok = int64(at)+number(at+4)+number(at+8)+number(at+12) <= size
		} else {
			child := order.Uint64(page[at+8:])
			ok = int64(at)+number(at)+number(at+4) <= size && child != 0 && t.sound(child)
		}
	}
	return ok
}
