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

// A givenFile is a part with its content.
type givenFile struct {
	name    string
	content []byte
}

func (b *Bridge) open(r struct{ Parts []part }) (opened, error) {
	var files []givenFile
	rest := bytes.NewBuffer(b.file)
	for _, p := range r.Parts {
		files = append(files, givenFile{name: p.Name, content: rest.Next(max(p.Bytes, 0))})
	}
	if len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].name), ".lesson") {
		return b.openNamedLesson(files[0])
	}
	found, err := b.openByContent(files)
	if err != nil && len(files) > 0 && areQuestions(files[0].content) {
		return opened{AreQuestions: true}, nil
	}
	return found, err
}

// openNamedLesson opens a save too, but makes no guess at a board or at questions.
func (b *Bridge) openNamedLesson(file givenFile) (opened, error) {
	found, err := b.openGame(file.content, file.name)
	if err != nil {
		return b.openLesson(file.content, file.name)
	}
	return found, nil
}

// openByContent tries a save, a lesson and a board in turn. Several files can only be a board.
func (b *Bridge) openByContent(files []givenFile) (opened, error) {
	if len(files) != 1 {
		return b.openBoard(files)
	}
	found, err := b.openGame(files[0].content, files[0].name)
	if errors.Is(err, boardfile.ErrNotASave) {
		found, err = b.openLesson(files[0].content, files[0].name)
	}
	if errors.Is(err, lesson.ErrNotALesson) {
		found, err = b.openBoard(files)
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
	return opened{Lesson: text, Notes: b.introduce([]string{document.Note()})}, err
}

func (b *Bridge) openBoard(files []givenFile) (opened, error) {
	var sources []boardfile.Source
	for _, given := range files {
		sources = append(sources, boardfile.Source{Name: given.name, Reader: bytes.NewReader(given.content)})
	}
	file, err := boardfile.ReadAll(sources)
	if err == nil {
		err = checkSize(file.Board)
	}
	if err != nil {
		return opened{}, err
	}
	isGuess := len(sources) == 1 && file.Shape != "YAML" && file.Shape != "JSON"
	remarks := slices.Concat(file.Warnings, file.Notes, file.Assumptions)
	return opened{Board: asJSON(file), IsGuess: isGuess, Notes: b.introduce(remarks)}, nil
}

// introduce says that a reader's remarks are not translated.
func (b *Bridge) introduce(remarks []string) []string {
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
	isWorkbook := len(list.Shape.Sheets) > 0
	isList := len(list.Questions) > 1 && !slices.ContainsFunc(list.Questions, isOfABoard)
	return isWorkbook || isList
}
