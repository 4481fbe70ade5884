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

// countedRow puts a count, or a row under one, by until all are known. It reports whether it did.
func (s *sheet) countedRow(row text.Row) bool {
	if s.lists == nil && (len(row.Filled()) > 1 && !text.IsRemark(row.Filled()[1]) || s.header != nil) {
		return false
	}
	typed := strings.TrimRight(s.join(row), ",; ")
	if isCount(typed) {
		switch {
		case s.section != lexicon.Either && !s.listed:
			s.listed = true
			s.Announce(scalar(row.Line, typed), s.section)
		case s.begun && s.lists == nil:
			return false
		default:
			s.CountOther(row.Line)
			s.lists = append(s.lists, countedList{count: scalar(row.Line, typed)})
		}
		return true
	}
	if s.lists == nil {
		return false
	}
	list := &s.lists[len(s.lists)-1]
	jumps, otherWords := phrase.Jumps(typed, lexicon.Either)
	switch {
	case jumps != nil && list.other == nil:
		if otherWords != "" {
			s.Ignore(row.Line, otherWords, "the words %.40q after the jump are ignored", otherWords)
		}
		for _, jump := range jumps {
			list.jumps = append(list.jumps, typedJump{jump, row.Line})
		}
		if len(list.jumps) > snakes.MaxCells {
			s.Stop(row.Line, draft.ErrManyEntities)
		}
	case s.isKeyed(typed), len(s.lists) == 1 && list.jumps == nil && list.other == nil && !phrase.SeemsJump(typed): // a setting, or whatever follows a size
		return false
	case strings.ContainsFunc(typed, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.Is(unicode.So, r) }) || len(s.lists) > 2:
		s.CountOther(row.Line)
		list.other = append(list.other, scalar(row.Line, typed))
	}
	return true
}

// endCounted reads the lists so far. Headed says that a heading or a header has ended them.
func (s *sheet) endCounted(headed bool) {
	lists := s.lists
	if s.lists = nil; lists == nil {
		return
	}
	first := lists[0]
	count, _ := text.Number(first.count.Text)
	switch {
	case first.jumps == nil && first.other == nil && (len(lists) > 1 && count > 0 || headed):
		s.SetMeasure("size", first.count)
		lists = lists[1:]
	case len(lists) == 1 && count != len(first.jumps) && first.other == nil && first.canBeSize(count):
		s.SetMeasure("size", first.count)
		s.addJumps(first, lexicon.Either)
		return
	}
	if len(lists) > 0 {
		s.Shape, s.Understood = "counted lists", true
		s.readLists(lists)
	}
}

// canBeSize reports whether a number holds all the jumps, or else is the side of a board with both kinds.
func (l countedList) canBeSize(n int) bool {
	return l.jumps != nil && (!l.all(true) && !l.all(false) || !slices.ContainsFunc(l.jumps, func(j typedJump) bool {
		from, to := j.ends()
		return max(from, to) > n
	}))
}

func (j typedJump) ends() (from, to int) {
	from, _ = text.Number(j.From)
	to, _ = text.Number(j.To)
	return from, to
}

// all reports whether there are jumps, and all go up or all go down.
func (l countedList) all(up bool) bool {
	return l.jumps != nil && !slices.ContainsFunc(l.jumps, func(j typedJump) bool {
		from, to := j.ends()
		return to > from != up
	})
}

func (s *sheet) readLists(lists []countedList) {
	kinds := []lexicon.Kind{lexicon.SnakeKind, lexicon.LadderKind}
	switch {
	case len(lists) == 1 && s.Several:
		kinds = []lexicon.Kind{lexicon.Either}
	case len(lists) > 1 && lists[0].all(true) && lists[1].all(false):
		slices.Reverse(kinds)
		s.Assume("The first list goes up and the second down, so the ladders are counted first.")
	}
	for i, list := range lists {
		switch count, _ := text.Number(list.count.Text); {
		case i == len(kinds) && i == len(lists)-1 && list.jumps == nil:
			s.countedNames(list.count, list.other)
		case i >= len(kinds):
			s.Stopf(list.count.Line(), "the file's shape is not known: after the jumps there can only be a count and the players' names; %s", draft.OurShape)
		case list.other != nil && (i < len(lists)-1 || count != len(list.jumps) || len(lists) < len(kinds)):
			s.Stopf(list.other[0].Line(), "%v is neither a %v nor a count: write two cells, such as `27 8`, or put a count before the list", list.other[0], kinds[i])
		default:
			s.checkCount(list.count, len(list.jumps), kinds[i].String())
			if s.addJumps(list, kinds[i]); list.other != nil {
				s.countedNames(scalar(list.other[0].Line(), strconv.Itoa(len(list.other))), list.other)
			}
		}
	}
	if len(lists) < len(kinds) {
		s.Stopf(lists[0].count.Line(), "the file ends before the count of ladders: add it, even if it is 0; or give the file with the ladders too")
	}
}

func (s *sheet) addJumps(list countedList, kind lexicon.Kind) {
	for _, j := range list.jumps {
		s.AddJump(cmp.Or(j.Kind, kind), scalar(j.line, j.From), scalar(j.line, j.To))
	}
}

func (s *sheet) countedNames(count node, lines []node) {
	var names, bare []string
	starts := syntax.At(count.Line(), syntax.List, "")
	for _, line := range lines {
		if !strings.ContainsFunc(line.Text, unicode.IsLetter) && phrase.SeemsJump(line.Text) {
			s.Stopf(line.Line(), "%v stands where a player's name should: list the jumps under the first two counts", line)
		}
		names = append(names, line.Text)
		if i := strings.LastIndexByte(line.Text, ' '); i > 0 && text.IsNumber(line.Text[i+1:]) {
			bare, starts.Items = append(bare, strings.TrimRight(line.Text[:i], ",:= ")), append(starts.Items, scalar(line.Line(), line.Text[i+1:]))
		}
	}
	// Names may also stand on one line.
	if want, _ := text.Number(count.Text); len(names) == 1 && want > 1 {
		if names = strings.SplitN(names[0], ",", snakes.MaxPlayers+1); len(names) == 1 && len(strings.Fields(names[0])) == want {
			names = strings.Fields(names[0])
		}
	} else if _, err := snakes.TidyNames(bare); err == nil && len(bare) == len(names) && len(names) > 1 {
		names = bare
		s.SetPositions(starts, true)
	}
	if len(names) > snakes.MaxPlayers || s.checkCount(count, len(names), "player") {
		s.SetPlayers(count.Line(), names)
	}
}

func (s *sheet) checkCount(count node, found int, noun string) bool {
	want, ok := s.Number(count, "the count")
	if ok && want != found {
		s.Faultf(count.Line(), "the count announces %s, but the list under it has %d: mend the count or the list", words.Count(want, noun), found)
		s.Stopped = s.Stopped || found == 0 // then the other lists are not what they seem
	}
	return ok && want == found
}
