package lines

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// This file reads the form of coding exercises: perhaps the size, a count and that many
// jumps of one kind, the same for the other, and perhaps a count and the players' names.

// A countedList is a number on a line of its own, and the lines up to the next.
type countedList struct {
	count node
	jumps []typedJump
	other []node // the lines that are no jumps
}

type typedJump struct {
	phrase.Jump
	line int
}

// hasOnlyACount is true until a line follows.
func (l countedList) hasOnlyACount() bool { return l.jumps == nil && l.other == nil }

// countedRow puts a count, or a row under one, by until all are known. It reports whether it did.
func (s *sheet) countedRow(row text.Row) bool {
	filled := row.Filled()
	hasSeveralFields := len(filled) > 1 && !text.IsRemark(filled[1])
	if s.lists == nil && (hasSeveralFields || s.header != nil) {
		return false
	}
	typed := strings.TrimRight(s.join(row), ",; ")
	if isCount(typed) {
		return s.count(scalar(row.Line, typed))
	}
	return s.lists != nil && s.underCount(scalar(row.Line, typed))
}

// count reports whether a number on a line of its own can be one.
func (s *sheet) count(count node) bool {
	switch {
	case s.section != lexicon.Either && !s.listed:
		s.listed = true
		s.Announce(count, s.section)
	case s.begun && s.lists == nil:
		return false
	default:
		s.CountOther(count.Line())
		s.lists = append(s.lists, countedList{count: count})
	}
	return true
}

// underCount reports whether a line belongs to the last list.
func (s *sheet) underCount(line node) bool {
	list := &s.lists[len(s.lists)-1]
	jumps, otherWords := phrase.Jumps(line.Text, lexicon.Either)
	mayFollowTheSize := len(s.lists) == 1 && list.hasOnlyACount()
	isPastTheJumps := len(s.lists) > 2
	switch {
	case jumps != nil && list.other == nil:
		s.IgnoreWordsAfterJump(line.Line(), otherWords)
		for _, jump := range jumps {
			list.jumps = append(list.jumps, typedJump{Jump: jump, line: line.Line()})
		}
		if len(list.jumps) > snakes.MaxCells {
			s.Stop(line.Line(), draft.ErrManyEntities)
		}
	case s.isKeyed(line.Text), mayFollowTheSize && !phrase.SeemsJump(line.Text):
		return false
	case isPastTheJumps, strings.ContainsFunc(line.Text, mayBeInAName):
		s.CountOther(line.Line())
		list.other = append(list.other, line)
	}
	return true
}

func mayBeInAName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.Is(unicode.So, r)
}

// endCounted reads the lists so far. Headed says that a heading or a header has ended them.
func (s *sheet) endCounted(headed bool) {
	lists := s.lists
	if lists == nil {
		return
	}
	s.lists = nil
	first := lists[0]
	count, _ := text.Number(first.count.Text)
	switch {
	case first.hasOnlyACount() && (len(lists) > 1 && count > 0 || headed):
		s.SetMeasure("size", first.count)
		lists = lists[1:]
	case len(lists) == 1 && count != len(first.jumps) && first.other == nil && first.canBeSize(count):
		s.SetMeasure("size", first.count)
		s.addJumps(first, lexicon.Either)
		return
	}
	if len(lists) > 0 {
		s.Shape = "counted lists"
		s.Understood = true
		s.readLists(lists)
	}
}

// canBeSize reports whether a number holds all the jumps, or else is the side of a board with both kinds.
func (l countedList) canBeSize(n int) bool {
	holdsTheJumps := l.all(func(from, to int) bool { return max(from, to) <= n })
	hasBothKinds := l.jumps != nil && !l.all(goesUp) && !l.all(goesDown)
	return holdsTheJumps || hasBothKinds
}

func goesUp(from, to int) bool   { return to > from }
func goesDown(from, to int) bool { return !goesUp(from, to) }

// all reports whether there are jumps, and all pass a test.
func (l countedList) all(test func(from, to int) bool) bool {
	for _, j := range l.jumps {
		from, _ := text.Number(j.From)
		to, _ := text.Number(j.To)
		if !test(from, to) {
			return false
		}
	}
	return l.jumps != nil
}

func (s *sheet) readLists(lists []countedList) {
	kinds := []lexicon.Kind{lexicon.SnakeKind, lexicon.LadderKind}
	switch {
	case len(lists) == 1 && s.Several:
		kinds = []lexicon.Kind{lexicon.Either}
	case len(lists) > 1 && lists[0].all(goesUp) && lists[1].all(goesDown):
		slices.Reverse(kinds)
		s.Assume("The first list goes up and the second down, so the ladders are counted first.")
	}
	for i, list := range lists {
		count, _ := text.Number(list.count.Text)
		isLast := i == len(lists)-1
		namesMayFollow := isLast && count == len(list.jumps) && len(lists) >= len(kinds)
		switch {
		case i == len(kinds) && isLast && list.jumps == nil:
			s.countedNames(list.count, list.other)
		case i >= len(kinds):
			s.Stopf(list.count.Line(), "the file's shape is not known: after the jumps there can only be a count and the players' names; %s",
				draft.OurShape)
		case list.other != nil && !namesMayFollow:
			s.Stopf(list.other[0].Line(), "%v is neither a %v nor a count: write two cells, such as `27 8`, or put a count before the list",
				list.other[0], kinds[i])
		default:
			s.checkCount(list.count, len(list.jumps), kinds[i].String())
			s.addJumps(list, kinds[i])
			if list.other != nil {
				s.countedNames(scalar(list.other[0].Line(), strconv.Itoa(len(list.other))), list.other)
			}
		}
	}
	if len(lists) < len(kinds) {
		s.Stopf(lists[0].count.Line(), "the file ends before the count of ladders: add it, even if it is 0; "+
			"or give the file with the ladders too")
	}
}

func (s *sheet) addJumps(list countedList, kind lexicon.Kind) {
	for _, j := range list.jumps {
		s.AddJump(cmp.Or(j.Kind, kind), scalar(j.line, j.From), scalar(j.line, j.To))
	}
}

func (s *sheet) countedNames(count node, lines []node) {
	var names []string
	for _, line := range lines {
		if !strings.ContainsFunc(line.Text, unicode.IsLetter) && phrase.SeemsJump(line.Text) {
			s.Stopf(line.Line(), "%v stands where a player's name should: list the jumps under the first two counts", line)
		}
		names = append(names, line.Text)
	}
	want, _ := text.Number(count.Text)
	bare, starts, haveStarts := cutStarts(lines)
	switch {
	case len(names) == 1 && want > 1:
		names = namesOnALine(names[0], want)
	case len(names) > 1 && haveStarts:
		names = bare
		s.SetPositions(syntax.At(count.Line(), syntax.List, "", starts...), true)
	}
	if len(names) > snakes.MaxPlayers || s.checkCount(count, len(names), "player") {
		s.SetPlayers(count.Line(), names)
	}
}

// namesOnALine splits at commas, or else at spaces if that gives the wanted count.
func namesOnALine(line string, want int) []string {
	if !strings.Contains(line, ",") && len(strings.Fields(line)) == want {
		return strings.Fields(line)
	}
	return strings.SplitN(line, ",", snakes.MaxPlayers+1)
}

// cutStarts reports whether each line is like "Ada 10". "Player 1" and "Player 2" are not, as their names would be the same.
func cutStarts(lines []node) (names []string, starts []node, ok bool) {
	for _, line := range lines {
		space := strings.LastIndexByte(line.Text, ' ')
		start := line.Text[space+1:]
		if space <= 0 || !text.IsNumber(start) {
			return nil, nil, false
		}
		names = append(names, strings.TrimRight(line.Text[:space], ",:= "))
		starts = append(starts, scalar(line.Line(), start))
	}
	_, err := snakes.TidyNames(names)
	return names, starts, err == nil
}

func (s *sheet) checkCount(count node, found int, noun string) bool {
	want, ok := s.Number(count, "the count")
	if ok && want != found {
		s.Faultf(count.Line(), "the count announces %s, but the list under it has %d: mend the count or the list",
			words.Count(want, noun), found)
		s.Stopped = s.Stopped || found == 0 // then the other lists are not what they seem
	}
	return ok && want == found
}
