package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/ronda-games/ronda/internal/web/browsertest"
)

func TestHomeScreen(t *testing.T) {
	site := newSite(t, Options{})
	page := site.open("")
	page.WaitCount(".game-card", 5)
	page.Check("home")
	if browsertest.Eval[bool](page, "isSecureContext") {
		t.Error("the tests should run without the secure-context APIs, as phones on a LAN do")
	}

	page.Press(kb.Tab + kb.Enter)
	if focused := browsertest.Eval[string](page, "document.activeElement.id"); focused != "main" {
		t.Errorf("the first link leads to %q, want the content", focused)
	}

	page.Click("Dark theme")
	page.Click("Español")
	page.WaitText("Juegos de mesa")
	page.Reload()
	page.Wait("[lang=es][data-theme=dark]")

	page.Allow("net::ERR_")
	site.stop()
	page.Click("English")
	page.WaitText("Se ha perdido la conexión")
	site.start()
	page.WaitCount(".notice", 0)

	page.Go("#/no-such-screen")
	page.WaitText("Aquí no hay nada")
}

func TestStorageKeepsWhatItCannotRead(t *testing.T) {
	const newer = `{"version":99,"value":"sepia"}`
	page := openPage(t, "")
	browsertest.Eval[any](page, "localStorage.setItem('ronda.theme', '"+newer+"')")
	page.Reload()
	page.WaitText("could not be read")
	page.Click("Dark theme")
	page.Wait("[data-theme=dark]")
	kept := browsertest.Eval[string](page, "Object.values(localStorage).join(' ')")
	if !strings.Contains(kept, newer) || !strings.Contains(kept, `{"version":1,"value":"dark"}`) {
		t.Errorf("the storage holds %s", kept)
	}
}

func TestAClickFollowsATargetThatMoves(t *testing.T) {
	page := openPage(t, "")
	// The bar jumps as the mouse goes down, and puts the language's button where the theme's was.
	browsertest.Eval[any](page, `document.addEventListener("pointerdown", () => {
		document.querySelector(".bar-switches").style.flexDirection = "row-reverse";
	}, { once: true })`)
	page.Click("Dark theme")
	page.Wait("[lang=en][data-theme=dark]")
}
