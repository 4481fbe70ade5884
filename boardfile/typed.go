package boardfile

import (
	"regexp"
	"strings"
	"unicode"
)

// A sheet reads a file of lines: a typed list, a table, or a mix of the two.
type sheet struct {
	*draft
	section   jumpKind
	header    *header
	begun     bool     // a heading, a header or a jump has been read, so titles are over
	strange   node     // a line that was not understood, and may be the heading of what follows
	doubtful  node     // a row with a number in it: a title if a header follows, or else a damaged jump
	oddHeader node     // two words above a table, which may name its columns in another language
	names     []string // under a "Players" heading
	namesAt   int
}

var halfAJump = regexp.MustCompile(`^\d+\s*(,|->|→|to\b)|(,|->|→|\bto)\s*\d{1,3}$|^\d+\s+\S+$`)

var sizeInTitle = regexp.MustCompile(`\b\d+ ?[x×] ?\d+\b|\b\d+ (cells|squares)\b`)

var keyAndValue = regexp.MustCompile(`^([\pL][\pL _-]*?)\s*(?:[:=,]\s*(.*)|\s(\d.*))$`)

// readLine reads a line that is not a row of a table.
func (s *sheet) readLine(line int, text string) {
	if isComment(text) {
		if title := strings.TrimLeft(text, "#"); !strings.ContainsAny(title, "0123456789") {
			s.readHeading(line, title) // in Markdown
		}
		return
	}
	text = withoutComment(bullet.ReplaceAllString(text, ""))
	isDecoration := !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	if isDecoration || s.readHeading(line, text) || s.readSetting(line, text) {
		return
	}
	before := len(s.layout.Entities)
	switch hasDigits := strings.ContainsAny(text, "0123456789"); {
	case s.namesAt != 0 && !seemsJump(text):
		s.names = append(s.names, text)
	case !isDate(text) && s.readPairs(line, text, s.section):
		s.endNames()
		if lead, _, ok := strings.Cut(text, ":"); ok && kindOf(lead) != eitherKind {
			s.section, s.strange = kindOf(lead), node{} // "Snakes: 27-8" may go on below
		}
		if len(s.layout.Entities) > before {
			s.sawJump(line, readGap(text).kind != eitherKind)
		}
	case seemsJump(text), hasDigits && (s.begun && !isProse(text) || isNumeric(text) || isArrow(readGap(strings.Trim(text, "0123456789")).marks)):
		s.notALine(line, text)
	default:
		if halfAJump.MatchString(text) {
			s.doubtful = scalarAt(line, text)
		}
		s.readRemark(line, text)
	}
}

// isDate does not take "2010-2050" for a school year: on a large board it is a jump.
func isDate(text string) bool { return strings.Count(text, "-") != 1 && withoutDates(text) == "date" }

// isProse tells a sentence that happens to hold a number from half a jump.
func isProse(text string) bool {
	return len(strings.Fields(text)) > 4 && !mentionsEntity(text) && unicode.IsLetter([]rune(text)[0])
}

func (s *sheet) notALine(line int, text string) {
	s.faultf(line, "%.60q cannot be read as a jump: write a start and an end, such as `27 -> 8` or `27,8`; "+
		"name the columns of a table in a header; or begin a remark with #", text)
}

// readHeading reads "Snakes", "Ladders (3):" or "Snakes and ladders".
func (s *sheet) readHeading(line int, text string) bool {
	numbers, gaps := splitNumbers(text)
	g := readGap(strings.Join(gaps, " "))
	if g.unknown || g.kind == eitherKind || len(numbers) > 1 || len(numbers) == 1 && g.mixed || len(text) < len("snake") {
		return false
	}
	s.endNames()
	s.section, s.strange = g.kind, node{}
	if g.mixed {
		s.section = eitherKind
		return true
	}
	s.begun, s.doubtful = true, node{}
	if len(numbers) == 1 {
		s.readCount(scalarAt(line, numbers[0]), g.kind)
	}
	return true
}

// readSetting reads "Size: 100" and the other keys that fit on a line.
func (s *sheet) readSetting(line int, text string) bool {
	key, value := text, ""
	if m := keyAndValue.FindStringSubmatch(text[:min(len(text), maxLineBytes)]); m != nil {
		key, value = m[1], m[2]+m[3]
	}
	ours := synonyms[fold(key)]
	if ours == "" && value != "" && strings.ContainsAny(text, ":=") && misspelt(fold(key)) != "" {
		s.readUnknownKey(scalarAt(line, key), scalarAt(line, value))
		return true
	}
	// Without a colon, "Board 2" and "Game 1" are titles.
	if ours == "" || ours == "board" && !strings.ContainsAny(text, ":=") || kindOf(ours) != eitherKind || ours == "jumps" && value != "" {
		return false
	}
	s.endNames()
	parsed := scalarAt(line, value)
	if hasBrackets(value[:min(len(value), 1)]) {
		var err error
		if parsed, _, err = parseJSON(value, line); err != nil {
			s.fault(line, err)
			return true
		}
	}
	switch {
	case value != "":
		s.readKey(scalarAt(line, key), parsed)
	case ours == "players":
		s.namesAt = line
	case ours == "jumps":
		s.section, s.strange = eitherKind, node{}
	case ours != "board" && ours != "rules":
		s.faultf(line, "%.40q has no value on its line: give one there, or write the board as YAML", key)
	}
	return true
}

// readRemark passes over a title, or other text with no jump in it.
func (s *sheet) readRemark(line int, text string) {
	remark := scalarAt(line, text)
	if len(s.unknown) < maxWarnings {
		s.unknown = append(s.unknown, remark)
	}
	switch ours := misspelt(fold(text)); {
	case kindOf(ours) != eitherKind:
		s.faultf(line, "the heading %v is not known: did you mean %s? Mend it or remove it", remark, ours)
		s.section = kindOf(ours)
	case s.begun:
		s.strange = remark
		s.warnf(line, "%v is not a jump, and is ignored", remark)
	case sizeInTitle.MatchString(text):
		s.assume(remark.String() + " is a title, and gives the size.")
		s.readSize(remark, scalarAt(line, sizeInTitle.FindString(text)))
	case len(s.Assumptions) < maxWarnings:
		s.assume(remark.String() + " is a title, not part of the board.")
	}
}

// sawJump refuses a jump that has only a line that was not understood to say what it is.
func (s *sheet) sawJump(line int, typed bool) {
	if s.doubtful.kind != null {
		s.notALine(s.doubtful.at(), s.doubtful.text)
		s.doubtful = node{}
	}
	if s.begun = true; s.strange.kind != null && !typed {
		s.faultf(s.strange.at(), "%v is not a known heading, so the jump on line %d is unclear: write Snakes or Ladders, or begin a remark with #", s.strange, line)
		s.strange = node{}
	}
}

func (s *sheet) endNames() {
	if len(s.names) > 0 {
		s.setPlayers(s.namesAt, s.names)
	}
	s.names, s.namesAt = nil, 0
}
