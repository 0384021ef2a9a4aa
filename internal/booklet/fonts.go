package booklet

import (
	"bytes"
	"encoding/binary"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// fonts are the Go fonts, by weight. They cover Latin, Greek and Cyrillic.
var fonts = sync.OnceValue(func() [3][]byte {
	return [3][]byte{withPlainZero(goregular.TTF), withPlainZero(gomedium.TTF), withPlainZero(gobold.TTF)}
})

// withPlainZero returns a font whose zero has no slash, which suits a page
// number better than it does code. The Go fonts have such a glyph but no
// character for it, so its outline is copied over the usual one, which is longer.
func withPlainZero(ttf []byte) []byte {
	font, err := sfnt.Parse(ttf)
	if err != nil {
		return ttf
	}
	ttf = bytes.Clone(ttf)
	word := func(table []byte, at int) int { return int(binary.BigEndian.Uint16(table[at:])) }
	long := func(table []byte, at int) int { return int(binary.BigEndian.Uint32(table[at:])) }
	tables := map[string][]byte{}
	for i := range word(ttf, 4) {
		entry := ttf[12+16*i:]
		tables[string(entry[:4])] = ttf[long(entry, 8):]
	}
	outlines := map[string][]byte{}
	for glyph := range font.NumGlyphs() {
		name, _ := font.GlyphName(nil, sfnt.GlyphIndex(glyph))
		if loca, short := tables["loca"], word(tables["head"], 50) == 0; short {
			outlines[name] = tables["glyf"][2*word(loca, 2*glyph) : 2*word(loca, 2*glyph+2)]
		} else {
			outlines[name] = tables["glyf"][long(loca, 4*glyph):long(loca, 4*glyph+4)]
		}
	}
	if plain := outlines["zero.empty"]; len(plain) <= len(outlines["zero"]) {
		copy(outlines["zero"], plain)
	}
	return ttf
}
