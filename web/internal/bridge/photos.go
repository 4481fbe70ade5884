package bridge

import (
	"strconv"

	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/questions"
)

// A photo is a picture that may be decoded. The browser does that, and scales it, many times faster than the engine would.
type photo struct {
	Answer string
	Side   int // the most pixels to keep
}

func (b *Bridge) checkPhoto(r struct{ Name string }) (photo, error) {
	err := picture.CanEmbed(b.file)
	if err != nil {
		return photo{}, &fault{Text: b.language.Say("unfit.picture", strconv.Quote(r.Name), err)}
	}
	return photo{Answer: questions.AnswerIn(r.Name), Side: picture.EmbeddedSide}, nil
}
