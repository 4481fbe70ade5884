package ownform

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// questions warns of what it cannot use, as the first release ignored the whole key.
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
		r.Ignore(key.Line(), key.Text, "the question %v is ignored%s: write a cell and its text, or a cell and {ask: ..., answer: ...}", key, why)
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
		return withoutTabs(written)
	}
	typed := afterKey(line, key)
	after, isAsTyped := strings.CutPrefix(typed, written)
	isCut := isAsTyped && value.Kind != syntax.Quoted && strings.HasPrefix(strings.TrimSpace(after), "#")
	isOneWordOrSign := typed == ">" || typed == "|" || isCut && len(typed) > 1 && typed[1] != ' '
	switch {
	case written == "" && isOneWordOrSign:
		return withoutTabs(typed)
	case isCut:
		r.Ignore(key.Line(), "#", "what follows the # is taken for a remark; put the text in quotes, with or without it")
	case key.Kind != syntax.Quoted && strings.Contains(written, "\t") && strings.Contains(typed, `\t`): // in JSON, a program means a tab
		r.Ignore(key.Line(), `\t`, `\t is read as a space; to keep a backslash, write two`)
	}
	return withoutTabs(written)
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

func withoutTabs(text string) string { return strings.ReplaceAll(text, "\t", " ") }

func (r reader) words(all node) {
	const shape = "{start: SALIDA, finish: META, rules: \"Tira el dado.\"}"
	if all.Kind != syntax.Map {
		r.Ignore(all.Line(), "words", "words is ignored: write a map such as %s", shape)
	}
	for key, value := range all.Pairs() {
		tried := r.Layout.Words
		word := map[string]*string{"start": &tried.Start, "finish": &tried.Finish, "rules": &tried.Rules}[lexicon.Fold(key.Text)]
		if word != nil {
			*word = r.written(key, value)
		}
		if _, err := snakes.NewBoard(snakes.Layout{Words: tried}); err != nil || word == nil || value.IsContainer() {
			r.Ignore(key.Line(), key.Text, "the word %v is ignored: write plain text, as in %s", key, shape)
		} else {
			r.Layout.Words = tried
		}
	}
}

// language warns of one that it cannot use, as earlier releases ignored the key.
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
