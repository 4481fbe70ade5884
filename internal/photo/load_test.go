package photo_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/testkit"
)

// folderWithCats has art/cat.png in it, and outside.png beside it.
func folderWithCats(t *testing.T) string {
	folder := filepath.Join(t.TempDir(), "board")
	testkit.Must(t, os.MkdirAll(filepath.Join(folder, "art"), 0o700))
	for _, name := range []string{"art/cat.png", "../outside.png"} {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), asPNG(t, quarters(8, 8)), 0o600))
	}
	return folder
}

func TestAPictureIsLoadedFromItsFolder(t *testing.T) {
	folder := folderWithCats(t)
	for _, name := range []string{"art/cat.png", "./art/cat.png", `.\art\cat.png`, "art/../art/cat.png", asURL("image/png", asPNG(t, quarters(8, 8)))} {
		url, err := photo.Load(folder, name)
		testkit.Must(t, err)
		pixels, _ := opened(t, url)
		testkit.Equal(t, name, cornersOf(pixels), "RGBW")
	}
}

func TestNothingElseIsLoaded(t *testing.T) {
	folder := folderWithCats(t)
	for name, words := range map[string]string{
		"../outside.png":                        "outside",
		`art\..\..\outside.png`:                 "outside",
		filepath.Join(folder, "../outside.png"): "outside",
		"dog.png":                               "no such file",
		"":                                      "no such file",
		"file":                                  "no such file",
		"art":                                   "not a PNG",
		"HTTPS://example.invalid/cat.png":       "never fetched",
		"file:art/cat.png":                      "never fetched",
	} {
		_, err := photo.Load(folder, name)
		testkit.Fails(t, err, nil, words)
	}
	t.Chdir(folder)
	_, err := photo.Load("", "art/cat.png")
	testkit.Fails(t, err, nil, "no folder")

	testkit.Must(t, os.Truncate("art/cat.png", photo.MaxBytes+1))
	_, err = photo.Load(".", "art/cat.png")
	testkit.Fails(t, err, snakes.ErrLimit, "30 MB")
}

func TestALinkCannotLeadOutOfTheFolder(t *testing.T) {
	folder := folderWithCats(t)
	testkit.Needs(t, "links", os.Symlink("../outside.png", filepath.Join(folder, "link.png")))
	_, err := photo.Load(folder, "link.png")
	testkit.Fails(t, err, nil, "outside")
}

func TestAPipeIsNotWaitedFor(t *testing.T) {
	folder := t.TempDir()
	testkit.Needs(t, "mkfifo", exec.CommandContext(t.Context(), "mkfifo", filepath.Join(folder, "pipe.png")).Run())
	_, err := photo.Load(folder, "pipe.png")
	testkit.Fails(t, err, nil, "not a PNG")
}

func TestANameIsFoundAsPeopleTypeIt(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{"Fotos/pingu\u0308ino.PNG": testkit.PNG(testkit.Cyan, 8)})
	for _, name := range []string{`fotos\pingüino.png`, "./Fotos/Pingüino.PNG", filepath.Join(folder, "Fotos", "pingüino.png")} {
		url, err := photo.Load(folder, name)
		testkit.Must(t, err)
		testkit.Equal(t, name, url, testkit.PictureURL(testkit.Cyan))
	}
}

func TestAPipeIsNotListedAsAFolder(t *testing.T) {
	folder := t.TempDir()
	testkit.Needs(t, "mkfifo", exec.CommandContext(t.Context(), "mkfifo", filepath.Join(folder, "pipe")).Run())
	for _, name := range []string{"pipe/cat.png", "PIPE/cat.png"} {
		_, err := photo.Load(folder, name)
		testkit.Fails(t, err, nil)
	}
}

func TestAFolderThatIsGoneHasNoPictures(t *testing.T) {
	_, err := photo.Load(filepath.Join(t.TempDir(), "gone"), "cat.png")
	testkit.Fails(t, err, nil, "no such file")
}
