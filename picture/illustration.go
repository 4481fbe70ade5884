package picture

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// This file finds the place of a cell's picture.

// An illustration is a picture, or else a lone emoji. The zero value is none.
type illustration struct{ url, emoji string }

func (i illustration) isThere() bool { return i != illustration{} }

// illustrate takes a lone emoji out of the words, as it is drawn as large as a picture.
func illustrate(url, words string) (illustration, string) {
	words = strings.TrimSpace(words)
	emoji := typeset.AsEmoji(words)
	if url == "" && emoji != "" {
		return illustration{emoji: emoji}, ""
	}
	return illustration{url: url}, words
}

func illustrateQuestion(question snakes.Question) (illustration, string) {
	return illustrate(question.Picture, question.Ask)
}

func (s *scene) show(i illustration, room box) error {
	if i.url != "" {
		return s.picture(i.url, room)
	}
	if i.emoji != "" {
		s.emoji(i.emoji, room)
	}
	return nil
}

// contentOf returns what is on a cell: its picture, and its label, its question or the number of its card.
func (b *boardScene) contentOf(number int) (illustration, string) {
	question := b.layout.Questions[number]
	if b.hasCard(number) {
		return illustration{}, b.cardName(b.cards[question])
	}
	return illustrate(b.board.Picture(number), b.layout.Labels[number]+question.Ask)
}

func (b *boardScene) isIllustrated(number int) bool {
	shown, _ := b.contentOf(number)
	return shown.isThere()
}

// divide shares the squarest room of a cell between its picture and its words, which take up to half.
func (b *boardScene) divide(number int) (forPicture, forWords box) {
	room := slices.MaxFunc(b.freeRooms(number), func(one, other box) int { return cmp.Compare(one.shortSide(), other.shortSide()) })
	if b.caption(number) == "" {
		return room, box{}
	}
	st := b.captionStyle(number)
	lines, _ := b.wrap(b.caption(number), room.w-2*padding, st)
	height := min(st.heightOf(lines)+2*padding, room.h/2)
	forPicture = box{x: room.x, y: room.y, w: room.w, h: room.h - height}
	forWords = box{x: room.x, y: room.y + room.h - height, w: room.w, h: height}
	return forPicture, forWords
}

// drawIllustrations comes after the snakes and ladders, as a picture that is asked must be seen whole.
func (b *boardScene) drawIllustrations() error {
	for number := 1; number <= b.board.Size(); number++ {
		shown, _ := b.contentOf(number)
		if !shown.isThere() {
			continue
		}
		room, _ := b.divide(number)
		err := b.show(shown, b.asideOfJumps(room).grown(-b.gap()/2))
		if err != nil {
			return say.New("unfit.picture_on_cell", number, err)
		}
	}
	return nil
}

// asideOfJumps returns the largest part of a room that no snake or ladder crosses. If that
// would be too small, it returns the small square that hides least of them.
func (b *boardScene) asideOfJumps(room box) box {
	if b.isClear(room) {
		return room
	}
	smallest := max(0.6*room.shortSide(), min(0.4*b.unit, room.shortSide()))
	hidden := func(square box) int { return b.jumpsIn(square.grown(-0.08 * square.w)) }
	var best box
	for side := room.shortSide(); side >= smallest && side > 0; side *= 0.93 {
		best = slices.MinFunc(squaresIn(room, side), func(one, other box) int { return hidden(one) - hidden(other) })
		if hidden(best) == 0 {
			break
		}
	}
	return best
}

// squaresIn gives one at the centre, and one in each corner.
func squaresIn(room box, side float64) (squares []box) {
	for _, place := range []point{{0.5, 0.5}, {0, 1}, {1, 1}, {0, 0}, {1, 0}} {
		squares = append(squares, box{x: room.x + place.x*(room.w-side), y: room.y + place.y*(room.h-side), w: side, h: side})
	}
	return squares
}
