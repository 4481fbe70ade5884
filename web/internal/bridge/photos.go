package bridge

import (
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/questions"
)

// A photo is a picture that may be decoded. The browser does that, and scales it, many times faster than the engine would.
type photo struct {
	Answer string
	Side   int // the most pixels to keep
}

func (b *Bridge) checkPhoto(r struct{ Name string }) (photo, error) {
	err := picture.CheckEmbed(b.file)
	if err != nil {
		return photo{}, &fault{Text: b.language.Say("unfit.picture", strconv.Quote(r.Name), err)}
	}
	return photo{Answer: questions.AnswerIn(r.Name), Side: picture.EmbeddedSide}, nil
}

// checkPictures draws a board that has any, as a save's are not looked at until then.
func (b *Bridge) checkPictures(board *snakes.Board) error {
	for cell := 1; cell <= board.Size(); cell++ {
		if board.Picture(cell) != "" {
			_, err := b.drawFile(&boardfile.File{Board: board}, picture.Options{LiveText: true})
			return err
		}
	}
	return nil
}
