package boardfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file reads jumps that are typed as text: "27 -> 8", "5-24, 37-63",
// "a snake from 27 down to 8".

var (
	arrowPair   = regexp.MustCompile(`\d\s*(->|=>|→|➔|➜|⇒)\s*\d`)
	dashedPair  = regexp.MustCompile(`\d\s*([-–—:]|to)\s*\d`)
	closePair   = regexp.MustCompile(`\d\s*([^\pL\d.]+|to)\s*\d`)
	otherEntity = regexp.MustCompile(`(?i)portal|teleport|skip|miss|power|again`)
	bullet      = regexp.MustCompile(`^([-*•–·]|\d+[.)])\s+`)
)

// dates matches what looks like jumps in a title, and is not.
var dates = regexp.MustCompile(strings.Join([]string{
	`\d{4}([-/.]\d\d?){2}([T ]\d\d?:\d\d(:\d\d)?)?`, // 2026-03-14 10:30
	`(\d\d?[-/.]){2}\d{4}( \d\d?:\d\d(:\d\d)?)?`,    // 14/3/2026
	`\d\d?:\d\d:\d\d`,             // 10:30:00
	`20\d\d[-/](20)?\d\d\b`,       // 2025-26
	`[A-Za-z]{3,9} \d\d?, 20\d\d`, // March 14, 2026
}, "|"))

func withoutDates(text string) string { return dates.ReplaceAllString(text, "date") }

// seemsJump reports whether a line that could not be read may be meant as a jump.
func seemsJump(line string) bool {
	line = sizeInTitle.ReplaceAllString(withoutDates(line), "size")
	numbers, gaps := splitNumbers(line)
	if len(numbers) < 2 {
		return false
	}
	text := strings.ToLower(strings.Join(gaps, " "))
	oneKind := (strings.Contains(text, "snake") || strings.Contains(text, "chute")) != strings.Contains(text, "ladder")
	return oneKind || len(numbers) > 3 || closePair.MatchString(line)
}

// splitNumbers returns the numbers in text, and the gaps before, between and after them.
func splitNumbers(text string) (numbers, gaps []string) {
	isDigit := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	gapStart := 0
	for i := 0; i < len(text); {
		if !isDigit(i) {
			i++
			continue
		}
		start := i
		for isDigit(i) || i < len(text) && text[i] == '.' && isDigit(i+1) {
			i++
		}
		numbers, gaps = append(numbers, text[start:i]), append(gaps, text[gapStart:start])
		gapStart = i
	}
	return numbers, append(gaps, text[gapStart:])
}

// fillers are the words that may stand around a jump or in a heading, and mean nothing.
var fillers = strings.Fields("a an the my our all list of at on from to and goes go leads up down cell square start end head tail bottom top jumps")

// A gap is the text between two numbers.
type gap struct {
	marks   string // without words and spaces; "to" counts as an arrow
	kind    jumpKind
	mixed   bool // both kinds are named
	unknown bool // some word is not understood
}

func readGap(text string) (g gap) {
	g.marks = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsSpace(r) || strings.ContainsRune(`"'`, r) {
			return -1
		}
		return r
	}, text)
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch kind := kindOf(word); {
		case kind != eitherKind:
			g.mixed = g.mixed || g.kind != eitherKind && g.kind != kind
			g.kind = kind
		case word == "to" && g.marks == "":
			g.marks = ">"
		case !slices.Contains(fillers, word):
			g.unknown = true
		}
	}
	return g
}

// isArrow reports whether marks can only lead from one number to the next.
func isArrow(marks string) bool {
	return marks != "" && strings.Trim(marks, "-–—−>=:→➔➜⇒⟶\ufe0f➡") == ""
}

// readPairs reads all the jumps in a piece of text, and reports whether it was
// nothing but jumps. If not, it reads none.
func (d *draft) readPairs(line int, text string, kind jumpKind) bool {
	if len(text) > maxLineBytes {
		d.stop(line, errLongLine)
		return true
	}
	numbers, between := splitNumbers(text)
	if len(numbers) == 0 || len(numbers)%2 == 1 {
		return false
	}
	gaps := make([]gap, len(between))
	for i, text := range between {
		gaps[i] = readGap(text)
	}
	last := len(numbers)
	for i, g := range gaps[:last] {
		inside := i%2 == 1
		switch {
		case g.unknown, g.mixed, strings.ContainsAny(g.marks, "<←"):
			return false
		case inside && (!isArrow(g.marks) && g.marks != "" && g.marks != "," && g.marks != ";" || g.kind != eitherKind):
			return false
		case inside && strings.HasSuffix(between[i], "-") && g.marks != "-" && g.marks != "--": // a minus sign
			return false
		case !inside && strings.HasSuffix(between[i], "-"), !inside && strings.HasSuffix(between[i], "."):
			return false
		case !inside && i > 0 && g.kind == eitherKind && (isArrow(g.marks) || g.marks == gaps[i-1].marks):
			return false // there is no telling which numbers go together
		}
	}
	if named := strings.ToLower(between[0]); strings.Contains(named, "tail") && !strings.Contains(named, "head") {
		return false // "tail 8, head 27"
	}
	if gaps[last].unknown && otherEntity.MatchString(between[last]) {
		return false
	} else if gaps[last].unknown {
		d.warnf(line, "the words %.40q after the jump are ignored", strings.TrimSpace(between[last]))
	}
	if last == 2 && !gaps[last].mixed {
		gaps[0].kind = cmp.Or(gaps[0].kind, gaps[last].kind)
	}
	for i := 0; i < last; i += 2 {
		kind = cmp.Or(gaps[i].kind, kind)
		d.addJump(kind, scalarAt(line, numbers[i]), scalarAt(line, numbers[i+1]))
	}
	return true
}
