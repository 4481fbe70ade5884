package ownform

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// questions only warns of what it cannot use, as a stored file may hold anything under the key.
func (r reader) questions(all node) {
	if all.Kind != syntax.Map {
		r.Ignore(all.Line(), "questions", "questions is ignored: write a map such as {6: \"Spell giraffe\"}")
	}
	for key, item := range all.Pairs() {
		r.question(key, item)
	}
}

func (r reader) question(key, item node) {
	ignore := func(why string) {
		r.Ignore(key.Line(), key.Text, "the question %v is ignored%s: write a cell and its text, or a cell and {ask: ..., answer: ...}",
			key, why)
	}
	cell, err := text.Number(key.Text)
	if err != nil || item.Kind == syntax.List || item.HoldsContainer() {
		ignore("")
		return
	}
	question := snakes.Question{Ask: r.written(key, item)}
	for part, value := range item.Pairs() {
		switch lexicon.Fold(part.Text) {
		case "ask", "question":
			question.Ask = r.written(part, value)
		case "answer":
			question.Answer = r.written(part, value)
		case "picture":
			ignore(fmt.Sprintf(", as its picture belongs under pictures: {%d: ...}", cell))
			return
		default:
			ignore(fmt.Sprintf(", as it has the key %v", part))
			return
		}
	}
	r.AddQuestion(key.Line(), cell, question)
}

// longestLine is the longest that is looked at again, for each text on it.
const longestLine = 1000

// written returns text as it was typed, though YAML took some of it for a tag, an anchor or
// a sign of its own. It warns of what the grammar has taken away.
func (r reader) written(key, value node) string {
	written := value.Written()
	line := r.Source(key.Line())
	if len(line) > longestLine || value.IsContainer() {
		return draft.WithoutTabs(written)
	}
	typed := afterKey(line, key)
	after, isAsTyped := strings.CutPrefix(typed, written)
	isCut := isAsTyped && value.Kind != syntax.Quoted && strings.HasPrefix(strings.TrimSpace(after), "#")
	isSign := typed == ">" || typed == "|"
	isOneWord := isCut && len(typed) > 1 && typed[1] != ' ' // "#1 fan", unlike "# a remark"
	hasEscapedTab := strings.Contains(written, "\t") && strings.Contains(typed, `\t`)
	switch {
	case written == "" && (isSign || isOneWord):
		return draft.WithoutTabs(typed)
	case isCut:
		r.Ignore(key.Line(), "#", "what follows the # is taken for a remark; put the text in quotes, with or without it")
	case hasEscapedTab && key.Kind != syntax.Quoted: // in JSON, a program means a tab
		r.Ignore(key.Line(), `\t`, `\t is read as a space; to keep a backslash, write two`)
	}
	return draft.WithoutTabs(written)
}

func afterKey(line string, key node) string {
	for _, colon := range []string{`":`, `':`, ":"} {
		_, after, found := strings.Cut(line, key.Text+colon)
		if found {
			return strings.TrimSpace(after)
		}
	}
	return ""
}

func (r reader) words(all node) {
	const shape = "{start: SALIDA, finish: META, rules: \"Tira el dado.\"}"
	if all.Kind != syntax.Map {
		r.Ignore(all.Line(), "words", "words is ignored: write a map such as %s", shape)
	}
	for key, value := range all.Pairs() {
		if !r.setWord(key, value) {
			r.Ignore(key.Line(), key.Text, "the word %v is ignored: write plain text, as in %s", key, shape)
		}
	}
}

// setWord reports whether the key is known, and the engine takes its text.
func (r reader) setWord(key, value node) bool {
	tried := r.Layout.Words
	switch lexicon.Fold(key.Text) {
	case "start":
		tried.Start = r.written(key, value)
	case "finish":
		tried.Finish = r.written(key, value)
	case "rules":
		tried.Rules = r.written(key, value)
	default:
		return false
	}
	_, err := snakes.NewBoard(snakes.Layout{Words: tried})
	if err != nil || value.IsContainer() {
		return false
	}
	r.Layout.Words = tried
	return true
}

// language only warns of one that it cannot use, as a stored file may hold anything under the key.
func (r reader) language(value node) {
	if r.IsSave {
		r.Layout.Language = value.Text
		return
	}
	language, isKnown := say.Find(value.Text)
	if !isKnown {
		r.Ignore(value.Line(), "language", "the language is ignored: write %s", words.List(say.Languages(), "or"))
		return
	}
	r.Layout.Language = string(language)
}
