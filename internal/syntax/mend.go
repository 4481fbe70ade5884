package syntax

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
)

const noBreakSpace = "\u00a0"

var (
	// slashRemark matches a // on a line of its own, or after a value in brackets. Elsewhere it is part of some text.
	slashRemark = lazy.Compile(`^( *|(?:[ -]*|[^"':]*: +)(?:[\[{][^"']*)?[\]}],?[ \t]+)//.*`)

	// blockStart matches a line whose text stands on the deeper lines below it.
	blockStart = lazy.Compile(`[:-] +[|>][-+\d]*\s*(#.*)?\n$`)
)

// mendYAML takes out what YAML forbids and a web page or a programmer puts in.
func mendYAML(source string) string {
	if !strings.Contains(source, "//") && !strings.ContainsAny(source, "\t"+noBreakSpace) {
		return source
	}
	const noBlock = -1
	var mended strings.Builder
	blockIndent := noBlock
	for line := range strings.Lines(strings.ReplaceAll(source, noBreakSpace, " ")) {
		untabbed := strings.TrimLeft(line, "\t")
		line = strings.Repeat("  ", len(line)-len(untabbed)) + untabbed
		indent := len(line) - len(strings.TrimLeft(line, " "))
		isInBlock := blockIndent != noBlock && (indent > blockIndent || strings.TrimSpace(line) == "")
		if isInBlock {
			mended.WriteString(line)
			continue
		}
		blockIndent = noBlock
		if strings.ContainsAny(line, "|>") && blockStart.MatchString(line) {
			blockIndent = indent
		}
		if strings.Contains(line, "//") {
			line = slashRemark.ReplaceAllString(line, "$1")
		}
		mended.WriteString(line)
	}
	return mended.String()
}
