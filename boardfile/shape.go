package boardfile

import (
	"errors"
	"iter"
	"regexp"
	"strings"

	"github.com/snakes/snakes"
)

var (
	yamlStart  = regexp.MustCompile(`^(---\s*($|[^-\s])|%YAML|- |-$|[^,;\t]*:(\s|\x{a0}|$))`)
	codeStart  = regexp.MustCompile(`^(?:\w+\s+)*\w+\s*:?=\s*[\[{]`)
	sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?]|##+[,;\t])`)
	pairStart  = regexp.MustCompile(`^(- )?\d.*\d`)
	// A // comment, on a line of its own or after a bracket. Elsewhere it may be part of a label.
	codeComment = regexp.MustCompile(`(?m)(^|^[^"'\n]*[\]}][ \t]+)//.*$`)
	barePair    = regexp.MustCompile(`^\d+\s*(->|→|-|to|[,;\s])\s*\d+`)
)

// readAnyShape tells the families of files apart, and returns the draft that read the text.
func (d *draft) readAnyShape(text string) *draft {
	text = withoutFence(text)
	var first string
	for _, first = range contentLines(text) {
		break
	}
	head := text[:min(len(text), 1<<16)]
	first = first[:min(len(first), 1<<10)]
	switch {
	case first == "":
		return d
	case strings.ContainsAny(first[:1], "{["), strings.HasPrefix(first, "/*"), anyLine(head, codeStart) && assignment.MatchString(first):
		return d.readJSON(text)
	case isCount(first):
		d.readCounted(text)
	case pairStart.MatchString(first) && !hasBrackets(head): // it may be YAML too, but YAML would drop "# Snakes" above it
		d.readSheet(text)
	case yamlStart.MatchString(first) && (hasBrackets(head) || strings.Contains(head, "labels") || !anyLine(head, barePair)):
		return d.readYAML(text)
	default:
		d.readSheet(text)
	}
	return d
}

func (d *draft) readJSON(text string) *draft {
	d.Shape = "JSON"
	if strings.Count(text, ",")+strings.Count(text, ":") > maxValues { // so much is known without building the tree
		d.stop(0, errManyValues)
		return d
	}
	root, line, err := parseJSON(text, 1)
	if err != nil && !errors.Is(err, snakes.ErrLimit) {
		if other, ok := asFlowYAML(text); ok {
			d.Shape, root, err = "YAML", other, nil
		} else if !strings.ContainsAny(text, "{,") { // [Snakes] as a heading
			return d.orSheet(text, line, err)
		}
	}
	if err != nil {
		d.stop(line, err)
		return d
	}
	d.readRoot(root)
	return d
}

// asFlowYAML reads YAML in brackets, which allows a little more than JSON, such as
// anchors. Text with a quoted key is meant as JSON, and keeps JSON's error.
func asFlowYAML(text string) (node, bool) {
	if strings.Contains(text, `":`) {
		return node{}, false
	}
	root, _, err := parseYAML(text)
	return root, err == nil
}

func (d *draft) readYAML(text string) *draft {
	text = strings.ReplaceAll(text, "\u00a0", " ") // web pages indent with no-break spaces
	if strings.Contains(text, "//") {
		text = codeComment.ReplaceAllString(text, "$1")
	}
	root, line, err := parseYAML(text)
	switch {
	case errors.Is(err, snakes.ErrLimit):
		d.stop(line, err)
	case err != nil:
		return d.orSheet(text, line, err)
	case root.kind == scalar:
		d.readSheet(text)
	default:
		d.Shape = "YAML"
		d.readRoot(root)
	}
	return d
}

// orSheet reads text that a parser refused as a typed list, which may well begin
// like YAML. If that fails too, it reports on the shape that the text is more like.
func (d *draft) orSheet(text string, line int, err error) *draft {
	if strings.Contains(text, "{") || strings.Contains(text, "\n---\n") { // no typed list has these
		d.stop(line, err)
		return d
	}
	typed := newDraft(d.name)
	typed.Assumptions = d.Assumptions
	typed.readSheet(text)
	looksTyped := !hasBrackets(text) && !strings.Contains(text, "\n ") && !strings.Contains(text, "\n\t")
	if len(typed.layout.Entities) > 0 && (len(typed.faults) == 0 || looksTyped) {
		return typed
	}
	d.stop(line, err)
	return d
}

// withoutFence blanks the ``` lines around code that was pasted from a chat or a web page.
func withoutFence(text string) string {
	trimmed := strings.TrimSpace(text)
	if opener, rest, _ := strings.Cut(trimmed, "\n"); strings.HasPrefix(opener, "```") && strings.HasSuffix(rest, "```") {
		return strings.Replace(text[:strings.LastIndex(text, "```")], opener, "", 1)
	}
	return text
}

func hasBrackets(text string) bool { return strings.ContainsAny(text, "{[") }

func anyLine(text string, pattern *regexp.Regexp) bool {
	for _, line := range contentLines(text) {
		if pattern.MatchString(line) {
			return true
		}
	}
	return false
}

// contentLines yields each line that is neither blank nor a comment, trimmed, with its number.
func contentLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = strings.TrimSpace(line); line != "" && !isComment(line) && !yield(number, line) {
				return
			}
		}
	}
}

// isComment does not take a spreadsheet's #N/A or #REF! for one.
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && !sheetError.MatchString(line) || strings.HasPrefix(line, "//")
}

// withoutComment cuts a comment from the end of a line.
func withoutComment(line string) string {
	for _, mark := range []string{" #", "\t#", " //", "\t//"} {
		line, _, _ = strings.Cut(line, mark)
	}
	return strings.TrimSpace(line)
}
