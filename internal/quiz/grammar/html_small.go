package grammar

import "github.com/snakes/snakes/internal/quiz"

// mostRewritten bounds the work, as rewriting a level copies all the text inside it. Deeper ones only get brackets.
const mostRewritten = 4

// A small is a superscript or a subscript, and where it begins in the text.
type small struct {
	from     int
	isRaised bool
}

// openSmalls are those that have not ended, from the outermost. Each method returns the text as it then stands.
type openSmalls []small

func (s *openSmalls) open(shown []byte, isRaised bool) []byte {
	*s = append(*s, small{len(shown), isRaised})
	switch {
	case len(*s) <= mostRewritten:
		return shown
	case isRaised:
		return append(shown, "^("...)
	default:
		return append(shown, "_("...)
	}
}

func (s *openSmalls) closeLast(shown []byte) []byte {
	depth := len(*s)
	if depth == 0 {
		return shown
	}
	last := (*s)[depth-1]
	*s = (*s)[:depth-1]
	if depth > mostRewritten {
		return append(shown, ')')
	}
	return append(shown[:last.from], quiz.InSmall(string(shown[last.from:]), last.isRaised)...)
}

func (s *openSmalls) closeAll(shown []byte) []byte {
	for len(*s) > 0 {
		shown = s.closeLast(shown)
	}
	return shown
}
