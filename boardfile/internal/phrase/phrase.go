// Package phrase reads jumps that are typed as text: "27 -> 8", "5-24, 37-63",
// "a snake from 27 down to 8".
package phrase

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/text"
)

// A Jump is two numbers, as they were typed.
type Jump struct {
	From, To string
	Kind     lexicon.Kind
	Stated   bool // its own words give its kind
}

// A gap is the text between two numbers.
type gap struct {
	marks string // without words and spaces
	ideas lexicon.Idea
}

const (
	kinds = lexicon.Snake | lexicon.Ladder

	// Ends are the ideas that name an end of a jump.
	Ends = lexicon.From | lexicon.To | lexicon.Head | lexicon.Tail | lexicon.Top | lexicon.Bottom

	// Plain are the ideas that may stand around a jump, or in a heading.
	Plain = kinds | Ends | lexicon.Jump | lexicon.Cell | lexicon.Positions | lexicon.Filler
)

func readGap(between string) (g gap) {
	g.marks = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsSpace(r) || r == '"' || r == '\'' {
			return -1
		}
		return r
	}, strings.TrimSpace(between))
	if strings.ContainsFunc(between, unicode.IsLetter) {
		if g.ideas = lexicon.Words(between); len(lexicon.Fold(between)) == 1 && lexicon.Read(between).Kind != lexicon.Either { // S or L
			g.ideas = lexicon.Words(lexicon.Read(between).Kind.String())
		}
	}
	if g.marks == "" && g.ideas&lexicon.To != 0 {
		g.marks = ">"
	}
	return g
}

func (g gap) isPlain() bool { return g.ideas&^Plain == 0 && g.ideas&kinds != kinds }

// isArrow reports whether marks can only lead from one number to the next.
func isArrow(marks string) bool {
	return marks != "" && strings.Trim(marks, "-–—−>=:→➔➜⇒⟶\ufe0f➡") == ""
}

// Jumps reads a text that is nothing but jumps, of the given kind unless they say
// otherwise. It returns nil for any other text. Other words may follow the last jump.
func Jumps(line string, kind lexicon.Kind) (jumps []Jump, otherWords string) {
	numbers, between := text.SplitNumbers(line)
	last := len(numbers)
	if last == 0 || last%2 == 1 {
		return nil, ""
	}
	after := readGap(between[last])
	if after.ideas&^Plain != 0 {
		if otherWords = strings.TrimSpace(between[last]); after.ideas&(lexicon.OtherEntity|lexicon.Again) != 0 {
			return nil, ""
		}
	}
	if strings.HasPrefix(after.marks, "=") { // a sum
		return nil, ""
	}
	var inside gap
	for i := 0; i < last; i += 2 {
		before, previous := readGap(between[i]), inside
		inside = readGap(between[i+1])
		if !fits(before, between[i], inside, between[i+1]) ||
			i > 0 && before.ideas&kinds == 0 && (isArrow(before.marks) || before.marks == previous.marks) { // there is no telling which go together
			return nil, ""
		}
		stated := before.ideas.Kind()
		if last == 2 {
			stated = cmp.Or(stated, after.ideas.Kind())
		}
		kind = cmp.Or(stated, kind)
		jump, ok := orient(Jump{numbers[i], numbers[i+1], kind, stated != lexicon.Either}, before.ideas, inside)
		if !ok {
			return nil, ""
		}
		jumps = append(jumps, jump)
	}
	return jumps, otherWords
}

// fits reports whether two gaps can stand before and inside a pair. A minus sign or a point would change the number.
func fits(before gap, beforeText string, inside gap, insideText string) bool {
	joins := isArrow(inside.marks) || inside.marks == "" || inside.marks == "," || inside.marks == ";"
	return before.isPlain() && inside.isPlain() && joins && inside.ideas&kinds == 0 && strings.TrimSpace(insideText) != "of" &&
		!strings.ContainsAny(before.marks, "<←") && !strings.HasSuffix(beforeText, "-") && !strings.HasSuffix(beforeText, ".") &&
		(!strings.HasSuffix(insideText, "-") || inside.marks == "-" || inside.marks == "--")
}

// orient turns a jump round if its words put the end first, as in "to 8 from 27". It
// reports whether they leave no doubt.
func orient(j Jump, first lexicon.Idea, inside gap) (Jump, bool) {
	const starts, finishes, heights = lexicon.From | lexicon.Head, lexicon.To | lexicon.Tail, lexicon.Top | lexicon.Bottom
	second := inside.ideas
	if first&starts != 0 && first&finishes != 0 || first&heights == heights { // a heading in front: "head to tail: 27, 8"
		first = 0
	}
	if (first|second)&(lexicon.Head|lexicon.Tail) != 0 && (first|second)&lexicon.Bottom == 0 {
		j.Kind = cmp.Or(j.Kind, lexicon.SnakeKind)
	}
	leadsOn := isArrow(inside.marks) && second&starts == 0 && (second == 0 || inside.marks != ":" && inside.marks != "=") || second&finishes != 0
	backwards := first&finishes != 0 || second&starts != 0
	if !leadsOn && !backwards && first&starts == 0 && (first|second)&heights != 0 {
		topFirst := first&lexicon.Top != 0 || second&lexicon.Bottom != 0
		if topFirst && j.Kind == lexicon.Either {
			return j, false
		}
		backwards = topFirst == (j.Kind == lexicon.LadderKind) && j.Kind != lexicon.Either
	}
	if backwards {
		j.From, j.To = j.To, j.From
	}
	return j, !backwards || !leadsOn && first&starts == 0
}
