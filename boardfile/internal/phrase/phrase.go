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
	text  string
	marks string // without words and spaces
	ideas lexicon.Idea
}

const (
	// Ends are the ideas that name an end of a jump.
	Ends = lexicon.From | lexicon.To | lexicon.Head | lexicon.Tail | lexicon.Top | lexicon.Bottom

	// Plain are the ideas that may stand around a jump, or in a heading.
	Plain = lexicon.Kinds | Ends | lexicon.Jump | lexicon.Cell | lexicon.Positions | lexicon.Filler
)

func readGap(between string) gap {
	g := gap{text: between}
	g.marks = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsSpace(r) || r == '"' || r == '\'' {
			return -1
		}
		return r
	}, strings.TrimSpace(between))
	if strings.ContainsFunc(between, unicode.IsLetter) {
		g.ideas = ideasOf(between)
	}
	if g.marks == "" && g.ideas&lexicon.To != 0 {
		g.marks = ">"
	}
	return g
}

// ideasOf takes a lone S or L for the word.
func ideasOf(words string) lexicon.Idea {
	if len(lexicon.Fold(words)) == 1 {
		kind := lexicon.Read(words).Kind
		if kind != lexicon.Either {
			return lexicon.Words(kind.String())
		}
	}
	return lexicon.Words(words)
}

func (g gap) isPlain() bool { return g.ideas&^Plain == 0 && g.ideas&lexicon.Kinds != lexicon.Kinds }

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
	if after.ideas&(lexicon.OtherEntity|lexicon.Again) != 0 {
		return nil, ""
	}
	if strings.HasPrefix(after.marks, "=") { // a sum
		return nil, ""
	}
	if after.ideas&^Plain != 0 {
		otherWords = strings.TrimSpace(after.text)
	}
	var previous gap // inside the pair before
	for i := 0; i < last; i += 2 {
		before := readGap(between[i])
		inside := readGap(between[i+1])
		// In "5-24-37-63" there is no telling which go together.
		runsOn := i > 0 && before.ideas&lexicon.Kinds == 0 && (isArrow(before.marks) || before.marks == previous.marks)
		if runsOn || !before.canLead() || !inside.canJoin() {
			return nil, ""
		}
		stated := before.ideas.Kind()
		if last == 2 {
			stated = cmp.Or(stated, after.ideas.Kind())
		}
		kind = cmp.Or(stated, kind)
		asTyped := Jump{From: numbers[i], To: numbers[i+1], Kind: kind, Stated: stated != lexicon.Either}
		jump, isClear := orient(asTyped, before.ideas, inside)
		if !isClear {
			return nil, ""
		}
		jumps = append(jumps, jump)
		previous = inside
	}
	return jumps, otherWords
}

// canLead reports whether a gap can stand before a pair.
func (g gap) canLead() bool {
	changesTheNumber := strings.HasSuffix(g.text, "-") || strings.HasSuffix(g.text, ".")
	return g.isPlain() && !changesTheNumber && !strings.ContainsAny(g.marks, "<←")
}

// canJoin reports whether a gap can stand inside a pair.
func (g gap) canJoin() bool {
	marksJoin := isArrow(g.marks) || g.marks == "" || g.marks == "," || g.marks == ";"
	wordsJoin := g.isPlain() && g.ideas&lexicon.Kinds == 0 && strings.TrimSpace(g.text) != "of"
	endsInMinusSign := strings.HasSuffix(g.text, "-") && g.marks != "-" && g.marks != "--"
	return marksJoin && wordsJoin && !endsInMinusSign
}

// orient turns a jump round if its words put the end first, as in "to 8 from 27". It
// reports whether they leave no doubt.
func orient(j Jump, first lexicon.Idea, inside gap) (Jump, bool) {
	const (
		starts   = lexicon.From | lexicon.Head
		finishes = lexicon.To | lexicon.Tail
		heights  = lexicon.Top | lexicon.Bottom
	)
	isHeading := first&starts != 0 && first&finishes != 0 || first&heights == heights // "head to tail: 27, 8"
	if isHeading {
		first = 0
	}
	second := inside.ideas
	both := first | second
	if both&(lexicon.Head|lexicon.Tail) != 0 && both&lexicon.Bottom == 0 {
		j.Kind = cmp.Or(j.Kind, lexicon.SnakeKind)
	}
	isLabel := second != 0 && (inside.marks == ":" || inside.marks == "=") // "top: 24"
	pointsOn := isArrow(inside.marks) && second&starts == 0 && !isLabel
	leadsOn := pointsOn || second&finishes != 0
	startIsFirst := first&starts != 0
	backwards := first&finishes != 0 || second&starts != 0
	onlyHeightsTell := !leadsOn && !backwards && !startIsFirst && both&heights != 0
	if onlyHeightsTell {
		topIsFirst := first&lexicon.Top != 0 || second&lexicon.Bottom != 0
		switch j.Kind {
		case lexicon.LadderKind:
			backwards = topIsFirst
		case lexicon.SnakeKind:
			backwards = !topIsFirst
		case lexicon.Either:
			return j, !topIsFirst
		}
	}
	if !backwards {
		return j, true
	}
	j.From, j.To = j.To, j.From
	return j, !leadsOn && !startIsFirst
}
