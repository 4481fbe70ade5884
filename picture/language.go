package picture

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// This file words a scene, and turns it for a language that is read from the right.

// speakAs takes a board's language, unless the options gave one.
func (s *scene) speakAs(board *snakes.Board) {
	s.language = cmp.Or(s.language, say.Language(board.Language()))
}

func (s *scene) narrator() narration.Language { return narration.Language(s.language) }

// say keeps a sentence in its language's direction, even if it begins with a number or a user's word.
func (s *scene) say(key string, values ...any) string {
	sentence := s.language.Say(key, values...)
	if s.narrator().RightToLeft() {
		return typeset.FromTheRight(sentence)
	}
	return sentence
}

func (s *scene) paragraphOf(sentences []string) string {
	return strings.Join(sentences, s.language.Say("list.space"))
}

func (s *scene) percent(amount float64, digits int) string {
	return s.language.Say("number.percent", say.Decimal(amount, digits))
}

// inReadingOrder takes an area as it lies on a page that is read from the left.
func (s *scene) inReadingOrder(area box) box {
	if s.narrator().RightToLeft() {
		area.x = s.page.x - area.x - area.w
	}
	return area
}

// writeInColumn sets lines against the side from which the page is read, whatever their own direction.
func (s *scene) writeInColumn(lines []string, column box, st style) {
	if s.narrator().RightToLeft() {
		st.align = alignRight
	}
	s.writeLines(lines, s.inReadingOrder(column).at(st.align, 0), st)
}

func (s *scene) titleOf(board *snakes.Board) string {
	name := strings.TrimSpace(board.Name())
	isTag := strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") == "" // such as "classic", which is no title
	switch {
	case name == "":
		return s.say("game.title")
	case isTag:
		return s.say("game.titled", s.narrator().BoardName(board))
	default:
		return name
	}
}

// headingOf gives a title its own line if it runs against the page, where it would be set in another order.
func (s *scene) headingOf(key, title string) string {
	if typeset.RightToLeft(title) && !s.narrator().RightToLeft() {
		title = "\n" + title
	}
	return s.say(key, title)
}

func quoted(text string) string { return fmt.Sprintf("%.40q", text) }
