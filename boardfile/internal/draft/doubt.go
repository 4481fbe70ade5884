package draft

import (
	"strconv"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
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
	diceNotation = lazy.Compile(`(?i)\b(\d*)d(\d+)\b`)
	diceInWords  = lazy.Compile(`(?i)\b([2-9]|two|three|four)[ -](\pL+[ -]){0,2}dice\b|\b([2-57-9]|\d\d)[ -]sided\b`)
)

// PassOver is told of a key, or a line of words, that is no part of the board. The value
// is the key's, or the line's only number. A line of words is a Quoted node.
func (d *Draft) PassOver(about syntax.Node, ideas lexicon.Idea, value string) {
	const enoughToShow = 5
	if len(d.passedOver) < enoughToShow {
		d.passedOver = append(d.passedOver, about)
	}
	thing := unknownThing{Name: lexicon.Name{Ideas: ideas}, about: about, value: value}
	switch {
	case thing.Has(lexicon.Harmless):
	case thing.soundsLikeDice():
		d.refuseSetting(about, "the dice", "`dice: 2d6`")
	case thing.soundsLikeRule():
		d.refuseSetting(about, "a rule", "`overshoot: bounce` or `six_again: true`")
	case thing.soundsLikeSize():
		size, _ := text.Number(value)
		known := thing.Only(SizeWords | lexicon.Cell | lexicon.Count | lexicon.Game)
		mayBeSide := known && thing.Has(lexicon.Board|lexicon.Size)
		doubt := sizeDoubt{place: d.place(about.Line()), about: about.Text, size: size, known: known, side: mayBeSide}
		d.mayBeSize = append(d.mayBeSize, doubt)
	}
}

func (d *Draft) refuseSetting(about syntax.Node, what, example string) {
	d.Faultf(about.Line(), "%v sounds like %s, but is not understood: write it as in %s, or remove it, or begin a remark with #",
		about, what, example)
}

// An unknownThing is a key with its value, or a line of words with its only number.
type unknownThing struct {
	lexicon.Name
	about syntax.Node
	value string
}

func (t unknownThing) isProse() bool { return t.about.Kind == syntax.Quoted }

func (t unknownThing) hasAll(ideas lexicon.Idea) bool { return t.Ideas&ideas == ideas }

// soundsLikeDice is false for one die of six sides, as it does no harm to pass that over.
func (t unknownThing) soundsLikeDice() bool {
	const mostSides = 20
	n, err := text.Number(t.value)
	isCountOrSides := err == nil && 2 <= n && n <= mostSides && n != UsualSides
	isKeyOfDice := t.Has(lexicon.Dice) && !t.isProse()
	return isKeyOfDice && isCountOrSides || diceInWords.MatchString(t.about.Text) || t.hasUnusualNotation()
}

func (t unknownThing) hasUnusualNotation() bool {
	notation := diceNotation.FindStringSubmatch(t.about.Text + " " + t.value)
	if notation == nil {
		return false
	}
	count, sides := notation[1], notation[2]
	isAboutDice := count != "" || t.Has(lexicon.Dice|lexicon.Move) // D4 alone may be a room
	isUnusual := count > "1" || sides != strconv.Itoa(UsualSides)
	return isAboutDice && isUnusual
}

// soundsLikeRule is false for a switch that leaves the base rules as they are.
func (t unknownThing) soundsLikeRule() bool {
	on, err := houserule.ParseSwitch(t.value)
	isOn := err == nil && on
	isOff := err == nil && !on
	namesARule := t.Has(lexicon.Bounce | lexicon.Overshoot | lexicon.Capture | lexicon.Again)
	isAboutPlay := t.Has(lexicon.Move | lexicon.Six | lexicon.To | lexicon.Last | lexicon.Bounce | lexicon.Overshoot)

	dropsExactFinish := t.Has(lexicon.Exact) && isOff
	switchesARuleOn := namesARule && isAboutPlay && isOn
	tellsARule := namesARule && t.isProse() && t.Has(lexicon.Move|lexicon.Six)
	return dropsExactFinish || switchesARuleOn || tellsARule
}

func (t unknownThing) soundsLikeSize() bool {
	_, err := text.Number(t.value)
	measuresAnotherThing := t.hasAll(lexicon.Cell|lexicon.Size) || t.hasAll(lexicon.Game|lexicon.Length) || t.Has(lexicon.Dice)
	return err == nil && t.Has(SizeWords) && !measuresAnotherThing
}

// likeliestSize returns a number that was passed over and would just hold the jumps, as
// the size or as the side, unless the usual size does that as well.
func (d *Draft) likeliestSize() (likeliest sizeDoubt) {
	highest := d.Highest()
	for _, doubt := range d.mayBeSize {
		isSide := doubt.side && doubt.size < highest && doubt.size <= MaxSide
		if isSide {
			doubt.size *= doubt.size
		}
		justHoldsTheJumps := highest <= doubt.size && doubt.size < 2*highest
		if justHoldsTheJumps && doubt.size != d.Size() && !likeliest.known {
			likeliest = doubt
		}
	}
	return likeliest
}

func (d *Draft) adoptSize(doubt sizeDoubt) {
	d.Layout.Size = doubt.size
	d.settings["size"] = setting{place: doubt.place, value: strconv.Itoa(doubt.size)}
}
