package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/snakes/snakes/narration"
)

// catalogue gives the sentences that the page's own files name, by language, as JSON. So
// the page has its words before the engine has started, or if it cannot.
func catalogue(folder string) (string, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "page", "*.*"))
	var source strings.Builder
	for _, path := range paths {
		text, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr)
		source.Write(text)
	}
	isUnused := func(key string, _ map[string]string) bool {
		return !strings.Contains(source.String(), `"`+key+`"`) && !strings.Contains(source.String(), "{"+key+"}")
	}
	languages := map[narration.Language]map[string]map[string]string{}
	for _, language := range narration.Languages() {
		languages[language] = language.Catalogue()
		maps.DeleteFunc(languages[language], isUnused)
	}
	text, _ := json.Marshal(languages) // text always encodes, and with no < that could end a script
	return string(text), err
}

// needsInEachLanguage is for a browser that runs no script, and so cannot pick one.
func needsInEachLanguage() string {
	var paragraphs strings.Builder
	for _, language := range narration.Languages() {
		fmt.Fprintf(&paragraphs, `<p lang="%s" dir="auto">%s</p>`, language, html.EscapeString(language.Say("page.needs")))
	}
	return paragraphs.String()
}
