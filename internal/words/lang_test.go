package words

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{English.And(nil), ""},
		{English.And([]string{"Ana"}), "Ana"},
		{English.And([]string{"Ana", "Ben", "Inés"}), "Ana, Ben and Inés"},
		{Spanish.And([]string{"Ana", "Íñigo"}), "Ana e Íñigo"},
		{Spanish.And([]string{"Ana", "Hilda"}), "Ana e Hilda"},
		{Spanish.And([]string{"agua", "hielo"}), "agua y hielo"},
		{Spanish.Or([]string{"7", "8"}), "7 u 8"},
		{English.Number(-1234567), "-1,234,567"},
		{English.Number(-123), "-123"},
		{Spanish.Number(1234), "1234"},
		{Spanish.Number(1000000), "1.000.000"},
		{English.Percent(0.396, 1), "39.6%"},
		{Spanish.Percent(0.396, 1), "39,6 %"},
		{Spanish.Say("common.percent", "Value", Number(20000), "Count", Number(1000000)), "20.000 %"},
		{Clean("a\x1b[2J\tb\u202e\xff"), "a\ufffd[2J b\ufffd\ufffd"},
		{Excerpt(strings.Repeat("ñ", 41)), strings.Repeat("ñ", 40) + "…"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestParseLang(t *testing.T) {
	for tag, want := range map[string]Lang{"es": Spanish, "ES-mx": Spanish, "es_ES.UTF-8": Spanish, "est": English, "C": English} {
		if got, _ := ParseLang(tag); got != want {
			t.Errorf("ParseLang(%q) = %s, want %s", tag, got, want)
		}
	}
}

func TestMissingArgumentIsAFault(t *testing.T) {
	if text, err := English.say("common.percent", nil); err == nil {
		t.Errorf("got %q and no error", text)
	}
}

func TestExplainNamesTheFile(t *testing.T) {
	_, err := os.Open("no-such\x1b.txt")
	told := Explain(err)
	if want := "no-such\ufffd.txt: No existe ese archivo o carpeta. Revisa el nombre."; told.Located(Spanish) != want {
		t.Errorf("got %q, want %q", told.Located(Spanish), want)
	}
	if !errors.Is(told, fs.ErrNotExist) {
		t.Error("the cause is lost")
	}
}
