package photo_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/testkit"
)

func TestEachPictureThatCannotBeUsedIsNamed(t *testing.T) {
	const broken = "data:image/png;base64,AAAAAAAAAAAAAAAAAAAAAAAA"
	loaded := photo.LoadAll(folderWithCats(t), []string{"dog.png", broken, "dog.png", testkit.PictureURL(testkit.Cyan)})
	testkit.Equal(t, "different names", len(loaded), 3)
	testkit.Fails(t, loaded["dog.png"].Err, nil, `the picture "dog.png" cannot be used: there is no such file`)
	testkit.Fails(t, loaded[broken].Err, nil, `the picture "data:image/png;base64,AAAAAAAA" cannot`)
}

func TestAllThePicturesTogetherHaveALimit(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, photo.Side, photo.Side))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	file := asPNG(t, noise) // 1.9 MB as a URL, so 13 fit
	var names []string
	for i := range 15 {
		names = append(names, asURL(fmt.Sprintf("image/png;name=%02d", i), file))
	}
	loaded := photo.LoadAll("", names)
	testkit.Equal(t, "the 13th", loaded[names[12]], photo.Loaded{URL: names[12]})
	for _, name := range names[13:] {
		testkit.Fails(t, loaded[name].Err, snakes.ErrLimit, "24 MB for all the pictures")
	}
}

func TestAFileThatHoldsItsPicturesTakesNoName(t *testing.T) {
	testkit.Must(t, photo.MustBeURL(testkit.PictureURL(testkit.Cyan)))
	testkit.Fails(t, photo.MustBeURL("cat.png"), nil, `"cat.png"`, "no folder")
}
