package main

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A load is what crossed the network, by the browser's own count.
type load struct {
	Bytes    int `json:"bytes"`
	Requests int `json:"requests"`
}

// countLoad waits until the screen is drawn and two seconds pass without a request. The page's heartbeat does not count.
const countLoad = `(async () => {
	const requests = () => performance.getEntries().filter((entry) => "transferSize" in entry && !entry.name.endsWith("/healthz"));
	for (let before = -1; before !== requests().length || !document.querySelector("#main h1"); ) {
		before = requests().length;
		await new Promise((resume) => setTimeout(resume, 2000));
	}
	return { bytes: requests().reduce((sum, entry) => sum + entry.transferSize, 0), requests: requests().length };
})()`

// firstLoad shows an address in a browser with an empty cache, in Spanish, the longer language.
func firstLoad(browser context.Context, address string) (load, error) {
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	defer closeTab()
	if err := chromedp.Do(tab); err != nil {
		return load{}, err
	}
	ctx, cancel := context.WithTimeout(tab, time.Minute)
	defer cancel()
	inSpanish := page.AddScriptToEvaluateOnNewDocumentParams{Source: `Object.defineProperty(navigator, "languages", { value: ["es"] })`}
	if _, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, inSpanish); err != nil {
		return load{}, err
	}
	if err := chromedp.Do(ctx, chromedp.Navigate(address)); err != nil {
		return load{}, err
	}
	return chromedp.Run(ctx, chromedp.Evaluate[load](countLoad, chromedp.EvalAwaitPromise))
}
