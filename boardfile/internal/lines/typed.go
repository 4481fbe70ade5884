package lines

import (
	"strings"
	"unicode"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

var (
	bullet = lazy.Compile(`^([-*•–·]|\pN+[.)])\s+`)
	option = lazy.Compile(`^--?\pL+[ =]\d`)
)

// line reads a line that is not a row of a table.
func (s *sheet) line(line int, typed string) {
	typed = bullet.ReplaceAllString(typed, "")
	if !strings.ContainsFunc(typed, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return // a decoration
	}
	rest := phrase.WithoutOthers(typed)
	hasDigits := text.HasDigit(rest)
	beginsLikeAJump := s.begun && s.section != lexicon.Either && text.HasDigit(typed[:1])
	switch {
	case s.heading(line, typed), s.setting(line, typed):
	case s.names.line != 0 && !phrase.SeemsJump(typed):
		s.names.names = append(s.names.names, scalar(line, typed))
	case (hasDigits || beginsLikeAJump) && s.jumps(line, typed, true):
	case s.mayBeDamagedJump(typed, hasDigits), option.MatchString(typed):
		s.cannotRead(line, typed)
	default:
		if hasDigits && phrase.SeemsHalf(typed) {
			s.halfJump = scalar(line, typed)
		}
		s.remark(scalar(line, typed), rest)
	}
}

func (s *sheet) mayBeDamagedJump(typed string, hasDigits bool) bool {
	switch {
	case phrase.SeemsJump(typed):
		return true
	case phrase.IsStub(typed):
		return s.begun || !s.isKeyed(typed)
	}
	return hasDigits && s.begun && !isProse(typed) && !s.isKeyed(typed)
}

// isProse tells a sentence that happens to hold a number from half a jump.
func isProse(typed string) bool {
	const fewestWords = 5
	namesAnEntity := lexicon.Words(typed)&(lexicon.Kinds|lexicon.OtherEntity) != 0
	return len(strings.Fields(typed)) >= fewestWords && !namesAnEntity && unicode.IsLetter([]rune(typed)[0])
}

// jumps reads a line of jumps, and reports whether it was one.
func (s *sheet) jumps(line int, typed string, withWords bool) bool {
	lead, rest, hasColon := strings.Cut(strings.Replace(typed, "=", ":", 1), ":")
	hasHeading := hasColon && !text.HasDigit(lead) && s.Name(lead).IsJumps()
	kind := s.section
	if hasHeading {
		typed = rest
		kind = s.Name(lead).Ideas.Kind()
	}
	jumps, otherWords := phrase.Jumps(typed, kind)
	if jumps == nil {
		return false
	}
	if otherWords != "" && (!withWords || !s.begun && mayBeRange(jumps, typed)) {
		return false
	}
	s.endNames()
	if hasHeading { // "Snakes: 27-8" may go on below
		s.beginSection(kind)
	}
	s.sawJump(line, jumps[0].Stated)
	if hasHeading || otherWords != "" {
		s.AddTyped(line, typed, s.section)
		return true
	}
	for _, j := range jumps {
		s.AddJump(j.Kind, scalar(line, j.From), scalar(line, j.To))
	}
	return true
}

// mayBeRange reports whether a first line is like "2-4 players", in any language.
func mayBeRange(jumps []phrase.Jump, typed string) bool {
	const most = 12
	low, _ := text.Number(jumps[0].From)
	high, _ := text.Number(jumps[0].To)
	arrows, _ := phrase.Joins(typed)
	isSmallRise := low < high && high <= most
	isPlainlyAJump := jumps[0].Stated || arrows > 0 || strings.Contains(typed, "(")
	return len(jumps) == 1 && isSmallRise && !isPlainlyAJump
}

// heading reads "Snakes", "Ladders (3):" or "Snakes and ladders".
func (s *sheet) heading(line int, typed string) bool {
	numbers, _ := text.SplitNumbers(typed)
	ideas := lexicon.Words(typed)
	kind := ideas.Kind()
	if ideas&lexicon.Kinds == 0 || ideas&^phrase.Plain != 0 {
		return false
	}
	hasCount := len(numbers) == 1 && kind != lexicon.Either && ideas&phrase.Ends == 0
	if len(numbers) > 0 && !hasCount {
		return false
	}
	s.endNames()
	s.endCounted(true)
	s.refuseSecondHeading(line, kind)
	s.beginSection(kind)
	s.headings = nil
	s.listed = hasCount
	if kind != lexicon.Either {
		s.begun = true
		s.halfJump = node{}
	}
	if hasCount {
		s.Announce(scalar(line, numbers[0]), kind)
	}
	return true
}

func (s *sheet) beginSection(kind lexicon.Kind) {
	s.section = kind
	s.unclear = node{}
}

// remark passes over a title, or other text with no jump in it. Rest is its text without dates and ranges.
func (s *sheet) remark(remark node, rest string) {
	ideas := lexicon.Words(remark.Text)
	value := ""
	numbers, _ := text.SplitNumbers(rest)
	if len(numbers) == 1 {
		value = numbers[0]
	}
	about := syntax.At(remark.Line(), syntax.Quoted, remark.Text)
	isKeyed := s.isKeyed(remark.Text)
	if isKeyed {
		entry, _ := cutEntry(remark.Text)
		about.Kind = syntax.Scalar
		ideas = lexicon.Words(entry.key)
		value = unquoted(entry.value)
		if ideas == lexicon.Unknown { // it may be the size in another language
			ideas |= lexicon.Size
		}
	}
	s.PassOver(about, ideas, value)
	ours := s.Name(lexicon.Misspelt(remark.Text))
	switch {
	case ours.Kind != lexicon.Either:
		s.Faultf(remark.Line(), "the heading %v is not known: did you mean %vs? Mend it or remove it", remark, ours.Kind)
		s.section = ours.Kind
	case s.begun:
		s.Ignore(remark.Line(), remark.Text, "%v is not a jump, and is ignored", remark)
		if !isKeyed || value == "" {
			s.unclear = remark
		}
	case phrase.Area.MatchString(rest) && !strings.Contains(rest, "?"):
		s.titleSizes = append(s.titleSizes, remark)
	case isKeyed && text.HasDigit(rest):
		s.Ignore(remark.Line(), remark.Text, "this setting is not known, and is ignored")
	default:
		s.Assume(remark.String() + " is a title, not part of the board.")
	}
}

// titleSize takes the size from a title such as "Our 8x8 board", unless the file is no board at all.
func (s *sheet) titleSize(title node) {
	namesTheGame := lexicon.Words(title.Text)&(lexicon.Board|lexicon.Snake) != 0
	standsAloneOnTop := len(s.titleSizes) == 1 && title.Line() == 1 && s.Source(title.Line()+1) == ""
	if s.Understood || namesTheGame || standsAloneOnTop {
		s.Assume(title.String() + " is a title, and gives the size.")
		s.SetSize(title.Line(), phrase.Area.FindString(text.PlainDigits(title.Text)))
	}
}

// sawJump refuses a jump that has only a line that was not understood to say what it is.
func (s *sheet) sawJump(line int, stated bool) {
	if s.halfJump.Kind != syntax.Null {
		s.cannotRead(s.halfJump.Line(), s.halfJump.Text)
		s.halfJump = node{}
	}
	s.begun = true
	s.listed = true
	if s.unclear.Kind != syntax.Null && !stated {
		s.Faultf(s.unclear.Line(), "%v is not a known heading, so the jump on line %d is unclear: "+
			"write Snakes or Ladders, or begin a remark with #", s.unclear, line)
		s.unclear = node{}
	}
}
