package picture

import "github.com/snakes/snakes/internal/photo"

// EmbeddedSide is the longest side that a picture on a cell or a card needs, in pixels.
const EmbeddedSide = photo.Side

// Embed makes a PNG or JPEG file into the data: URL that a layout or a question holds: turned as
// its EXIF data says, and scaled down to [EmbeddedSide]. docs/pictures.md has the limits.
func Embed(file []byte) (url string, err error) { return photo.Fit(file) }

// CheckEmbed says by a file's header alone why [Embed] would refuse it, for a program that has a faster way to scale it.
func CheckEmbed(file []byte) error { return photo.Check(file) }
