package questions_test

import (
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
		{Answer: "Sr. Gato", Picture: testkit.PictureURL(testkit.Cyan)},
		{Answer: "león", Picture: testkit.PictureURL(testkit.Cyan)},
		{Answer: "oso polar", Picture: testkit.PictureURL(testkit.Magenta)},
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
