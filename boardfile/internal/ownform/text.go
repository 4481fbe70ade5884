package ownform

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// questions warns of what it cannot use, as the first release ignored the whole key.
func (r reader) questions(all node) {
	if all.Kind != syntax.Map {
		r.Ignore(all.Line(), "questions", "questions is ignored: write a map such as {6: \"Spell giraffe\"}")
	}
	for key, item := range all.Pairs() {
		cell, err := text.Number(key.Text)
		question, usable := snakes.Question{Ask: r.written(key, item)}, err == nil && item.Kind != syntax.List
		for part, value := range item.Pairs() {
			switch word := lexicon.Fold(part.Text); {
			case value.IsContainer():
				usable = false
			case word == "ask", word == "question":
				question.Ask = r.written(part, value)
			case word == "answer":
				question.Answer = r.written(part, value)
			default:
				usable = false
			}
		}
		if usable {
			r.AddQuestion(key.Line(), cell, question)
		} else {
			r.Ignore(key.Line(), key.Text, "the question %v is ignored: write a cell and its text, or a cell and {ask: ..., answer: ...}", key)
		}
	}
}

// written returns text as it was typed, though YAML took some of it for a tag, an anchor or a remark.
func (r reader) written(key, value node) string {
	written := strings.ReplaceAll(value.Written(), "\t", " ")
	if line := r.Source(key.Line()); value.Kind <= syntax.Scalar && len(line) < 1000 {
		if _, rest, cut := strings.Cut(line, ": "+strings.TrimLeft(written+" #", " ")); cut && rest != "" && rest[0] != ' ' {
			if written == "" {
				return "#" + strings.TrimSpace(rest)
			}
			r.Ignore(key.Line(), "#", "what follows the # is taken for a remark; to keep it, put the text in quotes")
		}
	}
	return written
}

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
