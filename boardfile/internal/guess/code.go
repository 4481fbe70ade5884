package guess

import (
	"regexp"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/syntax"
)

// This file tells source code from data. Text within data may look like anything, so only what surrounds it counts.

var codeLine = regexp.MustCompile(strings.Join([]string{
	`^(import|package|using|use|module|namespace|#include|#define) +[^\s:=]`,
	`^from +[\w.]+ +import `,
	`^(export|const|let|var|val|local|def\w*|class|object|struct|enum|interface|type|fun|fn|func|function|pub|public|private|protected|static|final) +\pL.*[=({:]`,
	`^[\pL_$@][\w$.<>\[\], ]*(: *[\w<>\[\], ]+)? *(:?=|<-) *(new )?[\w.%]*[\[{(]`, // a list or a call is assigned
	`^[\pL_][\w.<>\[\]*: ]*\(.*\) *[;{]$`,                                          // a call, or the head of a function
	`^(<\?php|#!/)`,
}, "|"))

// seemsCode reports whether one of the outermost lines can only be a program's.
func seemsCode(source string) bool {
	const enoughLines, enoughBytes = 1000, 300
	margin := -1
	looked := 0
	for line := range strings.Lines(source) {
		content := strings.TrimLeft(line, " \t")
		indent := len(line) - len(content)
		content = strings.TrimSpace(content[:min(len(content), enoughBytes)])
		if margin < 0 && content != "" {
			margin = indent
		}
		if indent <= margin && codeLine.MatchString(content) {
			return true
		}
		looked++
		if looked == enoughLines {
			break
		}
	}
	return false
}

// textKey matches a key of ours that holds people's text, or the start of a block of text.
var textKey = regexp.MustCompile(`(?i)\b(labels|questions|words)["']?\s*:\s*[\n{#]|: +[|>][-+]?\n`)

// isData reports whether a text that begins like JSON or YAML is that, even if it is broken.
func isData(d *draft.Draft, doc *syntax.Document) bool {
	if doc.IsJSON() {
		return true
	}
	root, err := doc.MendedYAML()
	// Python may pass for YAML, but its constants are then text and not lists.
	if err == nil && root.Any(func(n syntax.Node) bool { return listsUnderOurKey(d, n) }) {
		return true
	}
	return !seemsCode(doc.Text) && textKey.MatchString(doc.Text)
}

func listsUnderOurKey(d *draft.Draft, n syntax.Node) bool {
	for key, value := range n.Pairs() {
		if value.IsContainer() && d.Name(key.Text).Key != "" {
			return true
		}
	}
	return false
}
