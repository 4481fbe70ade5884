package lesson

import (
	"cmp"
	"fmt"
	"iter"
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
	written, line := n.Written(), r.typedLine(n)
	isCutAtARemark := n.Kind != syntax.Quoted && !text.IsNumber(written) && strings.Contains(line, strings.TrimSpace(": "+written)+" #")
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

func (r *fileReader) mustBeMap(n node, what string) {
	if n.Kind != syntax.Map && !isEmpty(n) {
		r.fail(n, "%v stands for %s: write keys and values, as in the rest of the file", n, what)
	}
}

// numbered yields the values of a map whose keys are numbers, up to the first fault.
func (r *fileReader) numbered(n node, what string) iter.Seq2[int, node] {
	return func(yield func(int, node) bool) {
		r.mustBeMap(n, what)
		seen := map[int]bool{}
		for key, value := range n.Pairs() {
			number := r.whole(key)
			if seen[number] {
				r.fail(key, "%d is twice among %s: give one of them another number", number, what)
			}
			seen[number] = true
			if r.err != nil || !yield(number, value) {
				return
			}
		}
	}
}

// fields are the keys of a map that have not been taken yet.
type fields struct {
	r      *fileReader
	whole  node
	what   string
	values map[string]node
	known  []string
}

func (r *fileReader) fields(n node, what string) *fields {
	r.mustBeMap(n, what)
	f := &fields{r: r, whole: n, what: what, values: map[string]node{}}
	for key, value := range n.Pairs() {
		if f.has(key.Text) {
			r.fail(key, "%s has the key %v twice: keep one", what, key)
		}
		f.values[key.Text] = value
	}
	return f
}

func (f *fields) has(key string) bool {
	_, found := f.values[key]
	return found
}

func (f *fields) mustHave(key string) {
	if isEmpty(f.values[key]) {
		f.r.fail(f.whole, "%s lacks its %q: add it, unless the file is cut short", f.what, key)
	}
}

func (f *fields) take(key string) node {
	f.mustHave(key)
	return f.takeOptional(key)
}

func (f *fields) takeOptional(key string) node {
	f.known = append(f.known, key)
	defer delete(f.values, key)
	return f.values[key]
}

// rest returns a map of what has not been taken.
func (f *fields) rest() node {
	rest := node{Kind: syntax.Map}
	for key, value := range f.whole.Pairs() {
		if f.has(key.Text) {
			rest.Items = append(rest.Items, key, value)
		}
	}
	return rest
}

// end refuses a key that has not been taken.
func (f *fields) end() {
	for key := range f.rest().Pairs() {
		f.r.fail(key, "%s cannot have the key %v: use %s, with a space after the colon; and put text that has a comma in double quotes",
			f.what, key, words.List(f.known, "or"))
	}
}
