package photo_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"

	"github.com/snakes/snakes/internal/photo"
)

func Example() {
	var file bytes.Buffer
	err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, 1200, 900)))
	if err != nil {
		log.Fatal(err)
	}
	url, err := photo.Fit(file.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	pixels, _, err := photo.Decode(url)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.22s %v\n", url, pixels.Bounds().Size())

	_, err = photo.Fit([]byte("GIF89a"))
	fmt.Println(err)
	// Output:
	// data:image/png;base64, (600,450)
	// it is not a PNG or a JPEG: save it as one of those
}
