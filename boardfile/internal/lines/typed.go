package lines

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

var (
	bullet      = regexp.MustCompile(`^([-*•–·]|\pN+[.)])\s+`)
	keyAndValue = regexp.MustCompile(`^(\pL[\pL _.-]*?)\s*(?:([:=,])\s*(.*)|\s(\pN.*))$`)
	option      = regexp.MustCompile(`^--?\pL+[ =]\d`)
)

// line reads a line that is not a row of a table.
func (s *sheet) line(line int, typed string) {
	typed = bullet.ReplaceAllString(typed, "")
	if !strings.ContainsFunc(typed, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return // a decoration
	}
	rest := phrase.WithoutOthers(typed)
	switch hasDigits := text.HasDigit(rest); {
	case s.heading(line, typed), s.setting(line, typed):
	case s.names.line != 0 && !phrase.SeemsJump(typed):
		s.names.names = append(s.names.names, scalar(line, typed))
	case (hasDigits || s.begun && text.HasDigit(typed[:1]) && s.section != lexicon.Either) && s.jumps(line, typed, true):
	case phrase.SeemsJump(typed), option.MatchString(typed), phrase.IsStub(typed) && (s.begun || !s.isKeyed(typed)), hasDigits && s.begun && !isProse(typed) && !s.isKeyed(typed):
		s.cannotRead(line, typed)
	default:
		if hasDigits && phrase.SeemsHalf(typed) {
			s.halfJump = scalar(line, typed)
		}
		s.remark(scalar(line, typed), rest)
	}
}

// isProse tells a sentence that happens to hold a number from half a jump.
func isProse(typed string) bool {
	return len(strings.Fields(typed)) > 4 && lexicon.Words(typed)&(lexicon.Snake|lexicon.Ladder|lexicon.OtherEntity) == 0 && unicode.IsLetter([]rune(typed)[0])
}

// isKeyed reports whether a line is like "iterations = 5000".
func (s *sheet) isKeyed(typed string) bool {
	m := keyAndValue.FindStringSubmatch(typed)
	return m != nil && (m[2] == ":" || m[2] == "=") && !s.Name(m[1]).Has(lexicon.Snake|lexicon.Ladder|lexicon.Jump|lexicon.OtherEntity)
}

// jumps reads a line of jumps, and reports whether it was one.
func (s *sheet) jumps(line int, typed string, withWords bool) bool {
	lead, rest, led := strings.Cut(strings.Replace(typed, "=", ":", 1), ":")
	kind := s.section
	if led = led && !text.HasDigit(lead) && s.Name(lead).IsJumps(); led {
		typed, kind = rest, s.Name(lead).Ideas.Kind()
	}
	jumps, otherWords := phrase.Jumps(typed, kind)
	if jumps == nil || otherWords != "" && (!withWords || !s.begun && s.mayBeRange(jumps, typed)) {
		return false
	}
	if s.endNames(); led { // "Snakes: 27-8" may go on below
		s.section, s.unclear = kind, node{}
	}
	s.sawJump(line, jumps[0].Stated)
	if led || otherWords != "" {
		s.AddTyped(line, typed, s.section)
		return true
	}
	for _, j := range jumps {
		s.AddJump(j.Kind, scalar(line, j.From), scalar(line, j.To))
	}
	return true
}

// mayBeRange reports whether a first line is like "2-4 players", in any language.
func (s *sheet) mayBeRange(jumps []phrase.Jump, typed string) bool {
	const most = 12
	low, _ := text.Number(jumps[0].From)
	high, _ := text.Number(jumps[0].To)
	arrows, _ := phrase.Joins(typed)
	return len(jumps) == 1 && !jumps[0].Stated && arrows == 0 && low < high && high <= most && !strings.Contains(typed, "(")
}

// heading reads "Snakes", "Ladders (3):" or "Snakes and ladders".
func (s *sheet) heading(line int, typed string) bool {
	numbers, _ := text.SplitNumbers(typed)
	ideas := lexicon.Words(typed)
	kind := ideas.Kind()
	if ideas&(lexicon.Snake|lexicon.Ladder) == 0 || ideas&^phrase.Plain != 0 || len(numbers) > 1 || len(numbers) == 1 && (kind == lexicon.Either || ideas&phrase.Ends != 0) {
		return false
	}
	s.endNames()
	s.endCounted(true)
	s.refuseSecondHeading(line, kind)
	if s.section, s.unclear, s.headings, s.listed = kind, (node{}), nil, len(numbers) == 1; kind != lexicon.Either {
		s.begun, s.halfJump = true, node{}
	}
	if len(numbers) == 1 {
		s.Announce(scalar(line, numbers[0]), kind)
	}
	return true
}

// setting reads "Size: 100" and the other keys that fit on a line.
func (s *sheet) setting(line int, typed string) bool {
	key, sign, value := typed, "", ""
	if m := keyAndValue.FindStringSubmatch(typed); m != nil {
		key, sign, value = m[1], m[2], m[3]+m[4]
	}
	name, signed := s.Name(key), sign == ":" || sign == "="
	switch {
	case signed && trees.SetsChoice(scalar(line, key), scalar(line, strings.Trim(value, `"'`))):
	case name.Key == "" && signed && value != "" && lexicon.Misspelt(key) != "":
	case name.Key == "", name.IsJumps() && (value != "" || name.Key != "jumps"),
		name.Key == "board" && !signed, // "Board 2" is a title
		!name.Own && value == "" && name.Key != "players" && name.Key != "jumps" && (sign == "" || name.Key == "board"),
		!name.Own && !signed && name.Has(lexicon.Game):
		return false
	}
	s.endNames()
	if name.Key != "name" && name.Key != "players" {
		value = strings.Trim(value, `"'`)
	}
	parsed := scalar(line, value)
	if strings.HasPrefix(value, "{") || strings.HasPrefix(value, "[") {
		var err error
		if parsed, _, err = syntax.Literal(value, line); err != nil {
			s.Faultf(line, "%w", err)
			return true
		}
	}
	switch count, _ := text.Number(value); {
	case value != "":
		if trees.Setting(s.Draft, scalar(line, key), parsed); name.Key == "players" && count > 0 && s.begun {
			s.names = nameList{line: line, count: count}
		}
	case name.Key == "players":
		s.names = nameList{line: line}
	case name.Key == "jumps":
		s.section, s.unclear = lexicon.Either, node{}
	case name.Key != "rules":
		s.Faultf(line, "%.40q has no value on its line: give one there, or write the board as YAML", key)
	}
	return true
}

// remark passes over a title, or other text with no jump in it. Rest is its text without dates and ranges.
func (s *sheet) remark(remark node, rest string) {
	ideas, value, about := lexicon.Words(remark.Text), "", remark
	if numbers, _ := text.SplitNumbers(rest); len(numbers) == 1 {
		value = numbers[0]
	}
	if about.Kind = syntax.Quoted; s.isKeyed(remark.Text) {
		m := keyAndValue.FindStringSubmatch(remark.Text)
		about.Kind, ideas, value = syntax.Scalar, lexicon.Words(m[1]), strings.Trim(m[3], `"'`)
		if ideas == lexicon.Unknown { // it may be the size in another language
			ideas |= lexicon.Size
		}
	}
	s.PassOver(about, ideas, value)
	switch ours := s.Name(lexicon.Misspelt(remark.Text)); {
	case ours.Kind != lexicon.Either:
		s.Faultf(remark.Line(), "the heading %v is not known: did you mean %vs? Mend it or remove it", remark, ours.Kind)
		s.section = ours.Kind
	case s.begun:
		if s.Ignore(remark.Line(), remark.Text, "%v is not a jump, and is ignored", remark); about.Kind == syntax.Quoted || value == "" {
			s.unclear = remark
		}
	case phrase.Area.MatchString(rest) && !strings.Contains(rest, "?"):
		s.titleSizes = append(s.titleSizes, remark)
	case about.Kind == syntax.Scalar && text.HasDigit(rest):
		s.Ignore(remark.Line(), remark.Text, "this setting is not known, and is ignored")
	default:
		s.Assume(remark.String() + " is a title, not part of the board.")
	}
}

// titleSize takes the size from a title such as "Our 8x8 board", unless the file is no board at all.
func (s *sheet) titleSize(title node) {
	if s.Understood || lexicon.Words(title.Text)&(lexicon.Board|lexicon.Snake) != 0 || len(s.titleSizes) == 1 && s.Source(title.Line()+1) == "" && title.Line() == 1 {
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
	if s.begun, s.listed = true, true; s.unclear.Kind != syntax.Null && !stated {
		s.Faultf(s.unclear.Line(), "%v is not a known heading, so the jump on line %d is unclear: write Snakes or Ladders, or begin a remark with #", s.unclear, line)
		s.unclear = node{}
	}
}

// A nameList is the lines under a heading such as "Players" or "Players: 2".
type nameList struct {
	line, count int
	names       []node
}

func (s *sheet) endNames() {
	list := s.names
	s.names = nameList{}
	var names []string
	for _, name := range list.names {
		if names = append(names, name.Text); list.count != 0 && list.count != len(list.names) {
			s.line(name.Line(), name.Text) // they are not the names after all
		}
	}
	if names != nil && (list.count == 0 || list.count == len(names)) {
		s.SetPlayers(list.line, names)
	}
}
