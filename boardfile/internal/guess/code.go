package guess

import (
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
)

// This file tells source code from data. Text within data may look like anything, so only what surrounds it counts.

var codeLine = lazy.Compile(strings.Join([]string{
	`^(import|package|using|use|module|namespace|#include|#define) +[^\s:=]`,
	`^from +[\w.]+ +import `,
	`^(export|const|let|var|val|local|def\w*|class|object|struct|enum|interface|type|` +
		`fun|fn|func|function|pub|public|private|protected|static|final) +\pL.*[=({:]`,
	`^[\pL_$@][\w$.<>\[\], ]*(: *[\w<>\[\], ]+)? *(:?=|<-) *(new )?[\w.%]*[\[{(]`, // a list or a call is assigned
	`^[\pL_][\w.<>\[\]*: ]*\(.*\) *[;{]$`,                                         // a call, or the head of a function
	`^[\w$.]+\[\w+\] *=`,                                                          // an item is assigned
	`^[\w.]+\([\d, ]+\)$`,                                                         // a call with numbers
	`^(<\?php|#!/|(?i:<!doctype html|<html|<script))`,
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

var (
	// textKey matches a key of ours that holds people's text.
	textKey = lazy.Compile(`(?i)\b(labels|questions|words)["']?\s*:\s*[\n{#]`)

	// textBelow matches such a key at the margin with its text on the lines below, which no program has.
	textBelow = lazy.Compile(`(?m)^(labels|questions|words): *(#.*)?\n\s+[\w"']+ *:`)

	// textBlock matches the start of a block of text in YAML.
	textBlock = lazy.Compile(`: +[|>][-+]?\n`)
)

// holdsText reports whether JSON or YAML, even if it is broken, has people's text in it.
func holdsText(source string) bool {
	start := opening(source)
	hasText := textKey.MatchString(start) || textBlock.MatchString(start)
	return hasText && !seemsCode(start)
}

// isYAMLData is false of Python that passes for YAML, as its constants are then text and not lists.
func isYAMLData(d *draft.Draft, doc *syntax.Document) bool {
	root, err := doc.MendedYAML()
	return err == nil && root.Any(func(n syntax.Node) bool { return listsUnderOurKey(d, n) })
}

func listsUnderOurKey(d *draft.Draft, n syntax.Node) bool {
	for key, value := range n.Pairs() {
		if value.IsContainer() && d.Name(key.Text).Key != "" {
			return true
		}
	}
	return false
}

// opening returns as much of a text as a pattern can search in no time.
func opening(source string) string {
	const enough = 200_000
	return source[:min(len(source), enough)]
}
