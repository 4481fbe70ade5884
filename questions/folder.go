package questions

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

// AnswerIn returns the answer that a picture's file name gives: "polar bear" for "polar_bear.jpg".
func AnswerIn(fileName string) string {
	name := strings.TrimSuffix(fileName, filepath.Ext(fileName))
	name = quiz.SingleSpaced(strings.ReplaceAll(name, "_", " "))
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
	slices.SortStableFunc(entries, func(one, other os.DirEntry) int {
		return strings.Compare(sortKey(one.Name()), sortKey(other.Name()))
	})
	list := &List{}
	var others []string
	for _, entry := range entries {
		name := entry.Name()
		isPicture := !entry.IsDir() && slices.Contains(photoExtensions, strings.ToLower(filepath.Ext(name)))
		isHidden := strings.HasPrefix(name, ".") || slices.Contains(hiddenByWindows, strings.ToLower(name))
		switch {
		case isHidden:
		case isPicture:
			list.Questions = append(list.Questions, Question{Answer: AnswerIn(name), Picture: name})
		default:
			others = append(others, quiz.Quoted(name))
		}
	}

	switch {
	case list.Questions == nil:
		return nil, &Error{Name: folder, Err: say.New("folder.empty")}
	case len(list.Questions) > MaxQuestions:
		return nil, &Error{Name: folder, Err: quiz.TooManyQuestions(MaxQuestions)}
	}
	if others != nil {
		list.note(say.New("folder.left_out", say.And(others)))
	}
	unnamed := slices.IndexFunc(list.Questions, func(q Question) bool { return camerasName.MatchString(q.Answer) })
	if unnamed >= 0 {
		list.note(say.New("folder.camera_names", quiz.Quoted(list.Questions[unnamed].Picture)))
	}
	return list, nil
}

func (l *List) note(remark say.Text) { l.Notes = append(l.Notes, noteOf(quiz.Note{Text: remark})) }

var (
	photoExtensions = []string{".png", ".jpg", ".jpeg", ".jfif"}
	hiddenByWindows = []string{"thumbs.db", "desktop.ini"}

	camerasName = lazy.Compile(`(?i)^(img|dsc[nf]?|pxl|photo|image|screenshot|whatsapp image)[ -]?\d+|\(\d+\)$`)
	digits      = lazy.Compile(`\d+`)
)

// sortKey orders names as a file manager shows them: 2 before 10, and "águila" before "Zorro".
func sortKey(name string) string {
	padded := digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%020s", number) })
	return strings.ToLower(norm.NFD.String(padded))
}
