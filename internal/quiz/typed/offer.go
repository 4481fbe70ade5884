package typed

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

// Where an answer may start, with the likeliest first.
var possibleSeparators = []struct {
	separator string
	sign      *lazy.Regexp
}{
	{quiz.Tab, lazy.Compile(`\S\s*\t\s*\S`)},
	{"---", lazy.Compile(`[^-]---[^-]`)},
	{"--", lazy.Compile(`[^-]--[^->]`)},
	{"::", lazy.Compile(`\S\s*::\s*\S`)},
	{"=>", lazy.Compile(`\S\s*=>\s*\S`)},
	{"->", lazy.Compile(`\S\s*->\s*\S`)},
	{"→", lazy.Compile(`\S\s*→\s*\S`)},
	{"|", lazy.Compile(`^[^|]+\|[^|]+$`)},
	{"=", lazy.Compile(`[^<>]=\s*[^\s?_□.…=][^?=]*$`)},
	{"-", lazy.Compile(`[\pL?].* [-–—] [^?？؟=]+$|^\d+ [-–—] [^?？؟=]*\pL\pL[^?？؟=]*$`)},
	{"—", lazy.Compile(`[\pL?].*—[^?？؟]+$`)},
	{"(", lazy.Compile(`[\pL?.] \([^()]+\)$`)},
	{"?", lazy.Compile(`\?[^?]*[\pL\pN][^?]*$`)},
	{"？", lazy.Compile(`？[^？]*[\pL\pN][^？]*$`)},
	{"؟", lazy.Compile(`؟[^؟]*[\pL\pN][^؟]*$`)},
	{".", lazy.Compile(`\.\s+(?:[TFVRW]|(?i:true|false|yes|no|vrai|faux|verdadero|verdadeiro|falso|richtig|wahr|falsch))$`)},
	{";", lazy.Compile(`;[^?]+$`)},
	{":", lazy.Compile(`\pL.*: [^?=]+$`)},
	{",", lazy.Compile(`,[^,\s)\]}]+$|^[^,]+, [^,?=]*[^,?=.)\]}]$`)},
	{"/", lazy.Compile(`\pL.* / [^?=]+$`)},
	{"،", lazy.Compile(emojiFirst + `،`)},
	{"，", lazy.Compile(emojiFirst + `，`)},
	{" ", lazy.Compile(emojiFirst + ` \pL[^?？؟]*$`)},
}

const emojiFirst = `^\p{So}[\p{So}\p{Sk}\p{Mn}\p{Cf}]*`

// OfferSplit names the separator at which questions that have no answers might be split.
func OfferSplit(d *quiz.Draft, questions []quiz.Question) {
	const enough = 100
	isSettled := d.Told.Separator != "" || d.Told.Answer == quiz.None
	if isSettled || slices.ContainsFunc(questions, quiz.Question.HasParts) {
		return
	}
	sample := questions[:min(len(questions), enough)]
	if alternates(sample) {
		d.Offer(say.New("reading.note_answers_below"), say.New("reading.offer_answers_below"), splitBy(quiz.NextLine))
		return
	}
	for _, possible := range possibleSeparators {
		holding := quiz.Count(sample, func(q quiz.Question) bool { return possible.sign.MatchString(q.Ask) })
		isCommon := 2*holding >= len(sample) || possible.separator == quiz.Tab
		isPunctuation := possible.separator == "," && !haveEvenCommas(sample)
		if holding > 0 && isCommon && !isPunctuation {
			d.Offer(keptWhole(possible.separator), say.New("reading.offer_split"), splitBy(possible.separator))
			return
		}
	}
}

// splitBy is the correction that names a separator.
func splitBy(separator string) func(*quiz.Corrections) {
	return func(c *quiz.Corrections) { c.Separator = separator }
}

// haveEvenCommas reports whether most lines have as many as any does, as the rows of a table would.
func haveEvenCommas(questions []quiz.Question) bool {
	most := 0
	for _, q := range questions {
		most = max(most, strings.Count(q.Ask, ","))
	}
	return quiz.Most(questions, func(q quiz.Question) bool { return strings.Count(q.Ask, ",") == most })
}

func keptWhole(separator string) say.Text {
	if separator == quiz.Tab {
		return say.New("reading.note_kept_whole_tab")
	}
	return say.New("reading.note_kept_whole", quiz.Quoted(separator))
}

// alternates reports whether a line that asks is mostly followed by one that does not.
func alternates(questions []quiz.Question) bool {
	var asking []bool
	for _, q := range questions {
		for content := range strings.Lines(q.Ask) {
			asking = append(asking, quiz.PlainlyAsks(strings.TrimSpace(content)))
		}
	}
	answered := 0
	for at := 1; at < len(asking); at++ {
		if asking[at-1] && !asking[at] {
			answered++
		}
	}
	const mostLinesToAPair = 2.5
	hasTwoLines := func(q quiz.Question) bool { return strings.Count(q.Ask, "\n") == 1 }
	areMostlyPairs := answered > 1 && mostLinesToAPair*float64(answered) >= float64(len(asking))
	return areMostlyPairs || quiz.Most(questions, hasTwoLines)
}
