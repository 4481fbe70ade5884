package bridge

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/questions"
)

// opened is what some files turned out to be: a saved game, a lesson, a board, or questions.
type opened struct {
	Game         *view           `json:",omitempty"`
	Lesson       string          `json:",omitempty"`
	Board        json.RawMessage `json:",omitempty"`
	AreQuestions bool            // the page gives them to its form, which shows how they are read
	IsGuess      bool            // the board is not in our own form, so a list of sums could pass for it
	Notes        []string
}

// A part is one of the files that came, end to end, with a request.
type part struct {
	Name  string
	Bytes int
}

func (b *Bridge) open(r struct{ Parts []part }) (opened, error) {
	var sources []boardfile.Source
	rest := bytes.NewBuffer(b.file)
	for _, p := range r.Parts {
		sources = append(sources, boardfile.Source{Name: p.Name, Reader: bytes.NewReader(rest.Next(max(p.Bytes, 0)))})
	}
	if len(sources) != 1 {
		found, err := b.openBoard(sources)
		if err != nil && len(sources) > 1 && areQuestions(b.file[:min(max(r.Parts[0].Bytes, 0), len(b.file))]) {
			return opened{AreQuestions: true}, nil
		}
		return found, err
	}
	name := sources[0].Name
	isNamedALesson := strings.HasSuffix(strings.ToLower(name), ".lesson")
	found, err := b.openGame(b.file, name)
	if errors.Is(err, boardfile.ErrNotASave) || err != nil && isNamedALesson {
		found, err = b.openLesson(b.file, name)
	}
	if isNamedALesson {
		return found, err
	}
	if errors.Is(err, lesson.ErrNotALesson) {
		found, err = b.openBoard(sources)
	}
	if err != nil && areQuestions(b.file) {
		return opened{AreQuestions: true}, nil
	}
	return found, err
}

func (b *Bridge) openGame(content []byte, name string) (opened, error) {
	match, err := b.readMatch(bytes.NewReader(content), name)
	if err == nil {
		err = checkSize(match.Rules().Board())
	}
	if err == nil {
		err = b.checkPictures(match.Rules().Board())
	}
	if err != nil {
		return opened{}, err
	}
	v, err := started(match)
	return opened{Game: v}, err
}

func (b *Bridge) openLesson(content []byte, name string) (opened, error) {
	document, err := lesson.Open(bytes.NewReader(content), name)
	if err != nil {
		return opened{}, err
	}
	text, err := textOf(document)
	return opened{Lesson: text, Notes: b.inEnglish([]string{document.Note()})}, err
}

func (b *Bridge) openBoard(sources []boardfile.Source) (opened, error) {
	file, err := boardfile.ReadAll(sources)
	if err == nil {
		err = checkSize(file.Board)
	}
	if err != nil {
		return opened{}, err
	}
	isGuess := len(sources) == 1 && file.Shape != "YAML" && file.Shape != "JSON"
	return opened{Board: asJSON(file), IsGuess: isGuess, Notes: b.inEnglish(slices.Concat(file.Warnings, file.Notes, file.Assumptions))}, nil
}

// inEnglish says that a reader's remarks are not translated.
func (b *Bridge) inEnglish(remarks []string) []string {
	if b.isInEnglish() || strings.Join(remarks, "") == "" {
		return remarks
	}
	return append([]string{b.language.Say("page.notes_in_english")}, remarks...)
}

var (
	ofABoard  = regexp.MustCompile(`(?i)^\W*(snakes?|ladders?|size)\b`)
	onlyCells = regexp.MustCompile(`^[\d\s,;:>→-]*$`)
)

// areQuestions judges a file that is no good board. It may still be a bad one, whose fault should be told.
func areQuestions(content []byte) bool {
	list, err := questions.Read(bytes.NewReader(content), "", questions.Corrections{})
	refused, isRefused := errors.AsType[*questions.Error](err)
	if isRefused {
		return len(refused.Shape.Sheets) > 0
	}
	isOfABoard := func(q questions.Question) bool { return ofABoard.MatchString(q.Ask) || onlyCells.MatchString(q.Ask) }
	return len(list.Shape.Sheets) > 0 || len(list.Questions) > 1 && !slices.ContainsFunc(list.Questions, isOfABoard)
}
