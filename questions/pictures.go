package questions

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

// AnswerIn returns the answer that a picture's file name gives: "polar bear" for "polar_bear.jpg".
func AnswerIn(fileName string) string {
	name := strings.TrimSuffix(fileName, filepath.Ext(fileName))
	name = strings.Join(strings.Fields(strings.ReplaceAll(name, "_", " ")), " ")
	return norm.NFC.String(name) // a Mac keeps accents apart from their letters
}

// ReadFolder gives a question for each PNG or JPEG file in a folder, in the order of their names:
// the picture, with [AnswerIn] its name. A note lists whatever else is there, unless it is hidden.
// Call [List.LoadPictures] next.
func ReadFolder(folder string) (*List, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, &Error{Name: folder, Err: err}
	}
	slices.SortStableFunc(entries, func(one, other os.DirEntry) int { return strings.Compare(sortKey(one.Name()), sortKey(other.Name())) })
	list := &List{}
	var others []string
	for _, entry := range entries {
		name := entry.Name()
		isPicture := !entry.IsDir() && slices.Contains([]string{".png", ".jpg", ".jpeg", ".jfif"}, strings.ToLower(filepath.Ext(name)))
		isHidden := strings.HasPrefix(name, ".") || slices.Contains([]string{"thumbs.db", "desktop.ini"}, strings.ToLower(name))
		switch {
		case isHidden:
		case isPicture:
			list.Questions = append(list.Questions, Question{Answer: AnswerIn(name), Picture: name})
		default:
			others = append(others, quiz.Quoted(name))
		}
	}
	if others != nil {
		list.Notes = []Note{noteOf(quiz.Note{Text: say.New("folder.left_out", say.And(others))})}
	}
	unnamed := slices.IndexFunc(list.Questions, func(q Question) bool { return camerasName.MatchString(q.Answer) })
	if unnamed >= 0 {
		list.Notes = append(list.Notes, noteOf(quiz.Note{Text: say.New("folder.camera_names", quiz.Quoted(list.Questions[unnamed].Picture))}))
	}
	switch {
	case list.Questions == nil:
		return nil, &Error{Name: folder, Err: say.New("folder.empty")}
	case len(list.Questions) > MaxQuestions:
		return nil, &Error{Name: folder, Err: say.Refuse(snakes.ErrLimit, "reading.many_questions", say.Number(MaxQuestions))}
	}
	return list, nil
}

var (
	camerasName = regexp.MustCompile(`(?i)^(img|dsc[nf]?|pxl|photo|image|screenshot|whatsapp image)[ -]?\d+|\(\d+\)$`)
	digits      = regexp.MustCompile(`\d+`)
)

// sortKey orders names as a file manager shows them: 2 before 10, and "águila" before "Zorro".
func sortKey(name string) string {
	padded := digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%020s", number) })
	return strings.ToLower(norm.NFD.String(padded))
}

// LoadPictures puts each picture in place of its name, as a data: URL: upright, and no larger than a
// cell or a card needs. It reads only inside the folder; with "" it takes only data: URLs. The error
// names every picture that cannot be used.
func (l *List) LoadPictures(folder string) error {
	var names []string
	for _, question := range l.OnBoard() {
		if question.Picture != "" {
			names = append(names, question.Picture)
		}
	}
	loaded := photo.LoadAll(folder, names)
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(loaded)) {
		faults = append(faults, loaded[name].Err)
	}
	err := errors.Join(faults...)
	if err != nil || names == nil {
		return err
	}
	for i, question := range l.Questions {
		l.Questions[i].Picture = loaded[question.Picture].URL
	}
	return nil
}
