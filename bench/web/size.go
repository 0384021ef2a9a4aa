package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// firstLoad adds up the bodies, as they are sent, of all that a browser with an
// empty cache fetches to show a screen in Spanish, the longer language.
func firstLoad(client *http.Client, site, screen string) (size, files int, err error) {
	linked := regexp.MustCompile(`(?:src|href)="([\w.-]+)"|url\("?\./([\w.-]+)`)
	areas := regexp.MustCompile(`(\w+) as areas\b`)
	paths := []string{"", screen + ".js", screen + ".css", "words/es/page", "words/es/common"}
	for i := 0; i < len(paths); i++ {
		sent, text, err := fetch(client, site+paths[i])
		if err != nil {
			return 0, 0, err
		}
		size += sent
		var found []string
		if paths[i] == "" || strings.HasSuffix(paths[i], ".css") {
			for _, match := range linked.FindAllStringSubmatch(text, -1) {
				found = append(found, match[1]+match[2])
			}
		} else if name := areas.FindStringSubmatch(text); name != nil {
			list := regexp.MustCompile(`\b` + name[1] + `=\s*\[([^\]]*)\]`).FindStringSubmatch(text)
			if list == nil {
				return 0, 0, fmt.Errorf("cannot find the catalogues of %s", screen)
			}
			for area := range strings.SplitSeq(list[1], ",") {
				found = append(found, "words/es/"+strings.Trim(area, "\"\n"))
			}
		}
		for _, path := range found {
			if !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return size, len(paths), nil
}

// fetch returns how many bytes were sent, and what they hold.
func fetch(client *http.Client, url string) (int, string, error) {
	request, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return 0, "", fmt.Errorf("%s: %s", url, response.Status)
	}
	sent, err := io.ReadAll(response.Body)
	if err != nil || response.Header.Get("Content-Encoding") != "gzip" {
		return len(sent), string(sent), err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(sent))
	if err != nil {
		return 0, "", err
	}
	text, err := io.ReadAll(unpacked)
	return len(sent), string(text), err
}
