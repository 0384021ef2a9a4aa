package sentence

import (
	"slices"
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "",
		" ¿? … 🐱 ":                    "",
		"  the\tcat\u00a0 sat ":       "the cat sat",
		"¡Hola,mundo!¿Qué tal?":       "Hola mundo Qué tal",
		"don't don’t don´t":           "don't don’t don´t",
		"well-known mother-in-law":    "well-known mother-in-law",
		"'quoted' -dash- the dogs'":   "quoted dash the dogs",
		"a - b--c—d":                  "a b c d",
		"3.14 at 10:30, 2, 3.then":    "3.14 at 10:30 2 3 then",
		"col·legi":                    "col·legi",
		"nin\u0303o":                  "niño",
		"\ufeffsoft\u00adhyphen":      "softhyphen",
		"red\x1b[31m":                 "red 31m",
		"नमस्ते दुनिया":               "नमस्ते दुनिया",
		"I \u2764\ufe0f you \u0301go": "I you go",
	} {
		if got := strings.Join(Words(text), " "); got != want {
			t.Errorf("Words(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestSame(t *testing.T) {
	for _, c := range []struct {
		a, b          string
		loose, strict bool
	}{
		{"The Cat", "  the,  CAT! ", true, true},
		{"canción", "CANCIO\u0301N", true, true},
		{"canción", "cancion", true, false},
		{"pingüino", "pinguino", true, false},
		{"año", "AN\u0303O", true, true},
		{"año", "ano", false, false},
		{"AÑO", "ANO", false, false},
		{"São", "sao", true, false},
		{"don't", "don’t", true, true},
		{"don´t", "dont", true, true},
		{"well-known", "wellknown", true, true},
		{"well-known", "well known", false, false},
		{"Straße", "STRASSE", true, true},
		{"ﬁn", "ＦＩＮ", true, true},
		{"λόγος", "ΛΟΓΟΣ", true, false},
		{"мой", "мои", false, false},
		{"かき", "かぎ", false, false},
	} {
		if Same(c.a, c.b, false) != c.loose || Same(c.a, c.b, true) != c.strict {
			t.Errorf("Same(%q, %q) should be %v, and %v when strict", c.a, c.b, c.loose, c.strict)
		}
	}
}

// Whatever a player adds, the next must be able to repeat it as it is shown.
func FuzzWords(f *testing.F) {
	f.Add("¿El niño's well-known 3.14 e\u00ad\u0301?")
	f.Fuzz(func(t *testing.T, text string) {
		words := Words(text)
		again := Words(strings.Join(words, " "))
		for _, strict := range []bool{false, true} {
			if !slices.Equal(keys(words, strict), keys(again, strict)) {
				t.Fatalf("%q is shown as %q, which reads as %q", text, words, again)
			}
		}
	})
}
