package sheet

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
)

// maxTag bounds a tag and the text after it. A cell holds at most 32,767 characters.
const maxTag = 256 << 10

// NewXMLDecoder returns a decoder that fails on a huge tag, whose attributes
// encoding/xml would hold at forty times their size. The text must be UTF-8,
// whatever it says of itself.
func NewXMLDecoder(r io.Reader) *xml.Decoder {
	decoder := xml.NewDecoder(&tagLimiter{source: r})
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return decoder
}

type tagLimiter struct {
	source   io.Reader
	sinceTag int
}

func (t *tagLimiter) Read(p []byte) (int, error) {
	if t.sinceTag > maxTag {
		return 0, errors.New("sheet: an XML tag is too long")
	}
	n, err := t.source.Read(p)
	if last := bytes.LastIndexByte(p[:n], '<'); last >= 0 {
		t.sinceTag = -last
	}
	t.sinceTag += n
	return n, err
}
