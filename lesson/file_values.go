package lesson

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

type node = syntax.Node

// A fileReader reads the values of a lesson file, and keeps the first fault. An empty node gives a zero value.
type fileReader struct {
	name  string
	lines []string
	err   error
}

func (r *fileReader) fail(n node, format string, args ...any) {
	r.err = cmp.Or(r.err, text.Faultf(n.Line(), format, args...))
}

func (r *fileReader) failPastLimit(n node, limit int, what string) {
	r.fail(n, "%w", text.Limit(fmt.Sprintf("the lesson is past the limit of %s %s: split it", words.Number(limit), what)))
}

func isEmpty(n node) bool { return n.Kind == syntax.Null }

// text refuses what YAML would not read as it was meant.
func (r *fileReader) text(n node) string {
	written := n.Written()
	line := r.typedLine(n)
	isBareText := n.Kind != syntax.Quoted && !text.IsNumber(written)
	isCutAtARemark := isBareText && strings.Contains(line, strings.TrimSpace(": "+written)+" #")
	hasEscapes := strings.Contains(written, `\n`) || strings.Contains(written, `\"`)
	switch {
	case n.IsContainer():
		r.fail(n, "%v stands where text should: put the text in double quotes", n)
	case isCutAtARemark:
		r.fail(n, "what follows the # would be taken for a remark: put the text in double quotes, with or without it")
	case hasEscapes && line != "" && !strings.Contains(line, `\\`):
		r.fail(n, `\n is a line break, and \" a quote, only within double quotes: put the text in those, and write \\ for a backslash`)
	}
	return written
}

// typedLine returns a node's line with single spaces, or nothing if it is too long to have been typed.
func (r *fileReader) typedLine(n node) string {
	const longest = 5000
	if n.Line() < 1 || n.Line() > len(r.lines) || len(r.lines[n.Line()-1]) > longest {
		return ""
	}
	return strings.Join(strings.Fields(r.lines[n.Line()-1]), " ")
}

func (r *fileReader) title(n node) string {
	title := r.text(n)
	_, err := snakes.NewBoard(snakes.Layout{Name: title})
	if err != nil {
		r.fail(n, "%w", err)
	}
	return title
}

func (r *fileReader) language(n node) narration.Language {
	code := r.text(n)
	language, err := narration.FindLanguage(code)
	if code != "" && err != nil {
		r.fail(n, "%w", err)
	}
	return language
}

func (r *fileReader) whole(n node) int {
	number, err := text.Number(n.Text)
	if !isEmpty(n) && (err != nil || number < 0) {
		r.fail(n, "%v is not a whole number: write one such as 4", n)
	}
	return number
}

func (r *fileReader) seed(n node) uint64 {
	seed, err := strconv.ParseUint(n.Text, 10, 64)
	if !isEmpty(n) && err != nil {
		r.fail(n, "%v is not a seed: write a whole number, or leave it out", n)
	}
	return seed
}

func (r *fileReader) amount(n node) float64 {
	amount, err := strconv.ParseFloat(strings.Replace(n.Text, ",", ".", 1), 64)
	if !isEmpty(n) && (err != nil || !isATime(amount)) {
		r.fail(n, "%v is not a time: write a number such as 15 or 7.5", n)
	}
	return amount
}

func (r *fileReader) toggle(n node) bool {
	isOn, err := houserule.ParseSwitch(n.Text)
	if !isEmpty(n) && err != nil {
		r.fail(n, "%w", err)
	}
	return isOn
}

func (r *fileReader) rules(n node) (variant snakes.Variant) {
	keys := r.fields(n, "the rules")
	for _, rule := range houserule.All() {
		value := keys.takeOptional(rule.Key)
		if isEmpty(value) {
			continue
		}
		err := rule.Set(&variant, value.Text)
		if err != nil {
			r.fail(value, "%s: %w", rule.Key, err)
		}
	}
	keys.end()
	return variant
}
