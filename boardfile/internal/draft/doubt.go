package draft

import (
	"regexp"
	"strconv"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/syntax"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/text"
)

// This file looks at what was not understood, and refuses it if it may be a setting.

// SizeWords are the ideas that make a name sound like the size.
const SizeWords = lexicon.Size | lexicon.Length | lexicon.Cells | lexicon.Last | lexicon.Goal | lexicon.Total | lexicon.To | lexicon.Board

// A sizeDoubt is a number whose name sounds like the size.
type sizeDoubt struct {
	place Place
	about string
	size  int
	known bool // every word of the name is
	side  bool // it may be that of a square
}

var (
	diceNotation = regexp.MustCompile(`(?i)\b(\d*)d(\d+)\b`)
	diceInWords  = regexp.MustCompile(`(?i)\b([2-9]|two|three|four)[ -](\pL+[ -]){0,2}dice\b|\b([2-57-9]|\d\d)[ -]sided\b`)
)

// PassOver is told of a key, or a line of words, that is no part of the board. The value
// is the key's, or the line's only number.
func (d *Draft) PassOver(about syntax.Node, ideas lexicon.Idea, value string) {
	const (
		cellSize, gameLength = lexicon.Cell | lexicon.Size, lexicon.Game | lexicon.Length
		ruleWords            = lexicon.Bounce | lexicon.Overshoot | lexicon.Capture | lexicon.Again
		mostSides            = 20
	)
	if len(d.passedOver) < 5 {
		d.passedOver = append(d.passedOver, about)
	}
	name := lexicon.Name{Ideas: ideas}
	n, notNumber := text.Number(value)
	on, notSwitch := houserule.ParseSwitch(value)
	refuse := func(what string) {
		d.Faultf(about.Line(), "%v sounds like %s, but is not understood: write it as in `%s`, or remove it, or begin a remark with #",
			about, what, map[string]string{"the dice": "dice: 2d6", "a rule": "overshoot: bounce` or `six_again: true"}[what])
	}
	notation := diceNotation.FindStringSubmatch(about.Text + " " + value)
	switch {
	case name.Has(lexicon.Harmless):
	case diceInWords.MatchString(about.Text), notation != nil && (name.Has(lexicon.Dice|lexicon.Move) || notation[1] != "") && (notation[1] > "1" || notation[2] != "6"),
		name.Has(lexicon.Dice) && notNumber == nil && about.Kind != syntax.Quoted && 2 <= n && n <= mostSides && n != 6:
		refuse("the dice")
	case name.Has(lexicon.Exact) && notSwitch == nil && !on,
		name.Has(ruleWords) && notSwitch == nil && on && (name.Has(lexicon.Move|lexicon.Six|lexicon.To|lexicon.Last) || name.Has(lexicon.Bounce|lexicon.Overshoot)),
		name.Has(ruleWords) && about.Kind == syntax.Quoted && name.Has(lexicon.Move|lexicon.Six):
		refuse("a rule")
	case ideas&cellSize == cellSize, ideas&gameLength == gameLength, name.Has(lexicon.Dice):
	case name.Has(SizeWords) && notNumber == nil:
		known := name.Only(SizeWords | lexicon.Cell | lexicon.Count | lexicon.Game)
		d.mayBeSize = append(d.mayBeSize, sizeDoubt{d.place(about.Line()), about.Text, n, known, known && name.Has(lexicon.Board|lexicon.Size)})
	}
}

// likeliestSize returns a number that was passed over and would just hold the jumps, as
// the size or as the side, unless the usual size does that as well.
func (d *Draft) likeliestSize() (likeliest sizeDoubt) {
	highest := d.Highest()
	for _, doubt := range d.mayBeSize {
		if doubt.size < highest && doubt.size <= 1000 && doubt.side {
			doubt.size *= doubt.size
		}
		if highest <= doubt.size && doubt.size < 2*highest && doubt.size != d.Size() && !likeliest.known {
			likeliest = doubt
		}
	}
	return likeliest
}

func (d *Draft) adoptSize(doubt sizeDoubt) {
	d.Layout.Size, d.settings["size"] = doubt.size, setting{doubt.place, strconv.Itoa(doubt.size)}
}
