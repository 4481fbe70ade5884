package questions_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/questions"
)

func TestAFolderOfPicturesIsAListOfQuestions(t *testing.T) {
	magenta, cyan := testkit.PNG(testkit.Magenta, 8), testkit.PNG(testkit.Cyan, 8)
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"oso_polar.PNG": magenta, "leo\u0301n.jpeg": cyan, "Sr. Gato .png": cyan,
		"._oso_polar.PNG": "a Mac's", "Thumbs.db": "", "pez.heic": "", "old.png/rana.png": cyan,
	})
	list, err := questions.ReadFolder(folder)
	testkit.Must(t, err)
	testkit.Must(t, list.LoadPictures(folder))
	testkit.Equal(t, "the questions", list.OnBoard(), []snakes.Question{
		{Answer: "león", Picture: testkit.PictureURL(testkit.Cyan)},
		{Answer: "oso polar", Picture: testkit.PictureURL(testkit.Magenta)},
		{Answer: "Sr. Gato", Picture: testkit.PictureURL(testkit.Cyan)},
	})
	note := list.Notes[0].String()
	testkit.Equal(t, note, []any{len(list.Notes), strings.Contains(note, `"old.png" and "pez.heic"`), strings.Contains(note, "Thumbs")}, []any{1, true, false})
}

func TestAFolderWithNoPicturesIsRefused(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pez.heic": ""})
	_, err := questions.ReadFolder(folder)
	testkit.Fails(t, err, nil, folder, "PNG")
	_, err = questions.ReadFolder(filepath.Join(folder, "none"))
	testkit.Fails(t, err, fs.ErrNotExist)
}

func TestEveryPictureOfATableThatCannotBeUsedIsNamed(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{"cat.png": testkit.PNG(testkit.Cyan, 8), "cow.png": "moo"})
	list, err := questions.Read(strings.NewReader("Picture,Answer\ncat.png,gato\ndog.png,perro\ncow.png,vaca\n"), "pets.csv", questions.Corrections{})
	testkit.Must(t, err)
	testkit.Fails(t, list.LoadPictures(folder), fs.ErrNotExist, `"dog.png"`, `"cow.png"`)
	testkit.Equal(t, "the list is as it was", list.Questions[0].Picture, "cat.png")
	testkit.Fails(t, list.LoadPictures(""), nil, `"cat.png"`, "data: URL")
}

func TestAFoldersOwnNamesAreInOrderAndACamerasAreNoted(t *testing.T) {
	list, err := questions.ReadFolder(testkit.WriteFiles(t, t.TempDir(), map[string]string{"10.png": "", "2.png": "", "IMG_2041.JPG": "", "águila.png": ""}))
	testkit.Must(t, err)
	var answers []string
	for _, question := range list.Questions {
		answers = append(answers, question.Answer)
	}
	testkit.Equal(t, "the answers", answers, []string{"2", "10", "águila", "IMG 2041"})
	testkit.Equal(t, "the note", list.Notes[0].String(), `Each file's name is its answer, so rename those such as "IMG_2041.JPG".`)
}

func TestAFolderPastTheLimit(t *testing.T) {
	files := map[string]string{}
	for number := range questions.MaxQuestions + 1 {
		files[fmt.Sprint(number, ".png")] = ""
	}
	_, err := questions.ReadFolder(testkit.WriteFiles(t, t.TempDir(), files))
	testkit.Fails(t, err, snakes.ErrLimit, "limit of 2,000")
}
