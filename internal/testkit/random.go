package testkit

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
)

// Check runs a property test, with a fixed seed unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	checks := "200"
	if Thorough() {
		checks = "400"
	}
	setDefaults(t, map[string]string{"rapid.seed": "1", "rapid.checks": checks, "rapid.nofailfile": "true"})
	rapid.Check(t, property)
}

// FuzzText fuzzes a parser. Left to itself, the fuzzer would stop for a minute to
// shrink each long input that reaches new code.
func FuzzText(f *testing.F, check func(t *testing.T, text string)) {
	setDefaults(f, map[string]string{"test.fuzzminimizetime": "20x"})
	f.Fuzz(check)
}

func setDefaults(t T, flags map[string]string) {
	for name, value := range flags {
		f := flag.Lookup(name)
		if f.Value.String() == f.DefValue {
			Must(t, f.Value.Set(value))
		}
	}
}

// DrawLayout draws a small, good layout with every kind of entity.
func DrawLayout(t *rapid.T) snakes.Layout {
	size := rapid.IntRange(4, 40).Draw(t, "size")
	layout := snakes.Layout{Size: size, AllowFirstCell: true}
	cell := rapid.IntRange(1, size)
	effect := rapid.Custom(func(t *rapid.T) snakes.Effect {
		return snakes.Effect{To: cell.Draw(t, "to"), ExtraTurn: rapid.Bool().Draw(t, "extra"), Miss: rapid.IntRange(0, 2).Draw(t, "miss")}
	})
	for _, at := range rapid.SliceOfNDistinct(rapid.IntRange(1, size-1), 0, size/2, rapid.ID).Draw(t, "cells") {
		var entity snakes.Entity
		kind := rapid.IntRange(0, 8).Draw(t, "kind")
		switch {
		case kind <= 2 && at > 1:
			entity = snakes.Snake{Head: at, Tail: rapid.IntRange(1, at-1).Draw(t, "tail")}
		case kind <= 4:
			entity = snakes.Ladder{Bottom: at, Top: rapid.IntRange(at+1, size).Draw(t, "top")}
		case kind == 5:
			entity = snakes.PowerUp{At: at}
		case kind == 6:
			entity = snakes.Skip{At: at, Miss: rapid.IntRange(1, 3).Draw(t, "miss")}
		case kind == 7:
			entity = snakes.Portal{At: at, Ends: rapid.SliceOfN(cell, 0, 3).Draw(t, "ends")}
		default:
			entity = snakes.Custom{Name: "odd thing", At: at, OneOf: rapid.SliceOfN(effect, 1, 3).Draw(t, "effects")}
		}
		layout.Entities = append(layout.Entities, entity)
	}
	layout.Questions = map[int]snakes.Question{}
	for _, at := range rapid.SliceOfN(rapid.IntRange(1, size-1), 0, size/4).Draw(t, "questions") {
		barsQuestion := func(e snakes.Entity) bool { return e.Cell() == at && e.Kind() != "snake" && e.Kind() != "ladder" }
		if !slices.ContainsFunc(layout.Entities, barsQuestion) {
			layout.Questions[at] = snakes.Question{Ask: "Why?", Answer: rapid.SampledFrom([]string{"", "56"}).Draw(t, "answer")}
		}
	}
	return layout
}

// DrawRules draws a board and any mix of dice and house rules that can be played on it.
func DrawRules(t *rapid.T) *snakes.Rules {
	board, err := snakes.NewBoard(DrawLayout(t))
	Must(t, err)
	notations := []string{"d6", "d3", "d2", "2d3", "2d6", "2-4", "2d4:max", "3d3:min", "weights:1,0,2,3"}
	variant := snakes.Variant{
		Dice:         Dice(t, rapid.SampledFrom(notations).Draw(t, "dice")),
		Overshoot:    snakes.Overshoot(rapid.IntRange(0, 2).Draw(t, "overshoot")),
		Chain:        rapid.Bool().Draw(t, "chain"),
		SixAgain:     rapid.Bool().Draw(t, "six_again"),
		ThreeSixes:   snakes.ThreeSixes(rapid.IntRange(0, 2).Draw(t, "three_sixes")),
		Start:        rapid.SampledFrom([]int{0, 0, 1, 3}).Draw(t, "start"),
		Capture:      rapid.Bool().Draw(t, "capture"),
		PlayOn:       rapid.Bool().Draw(t, "play_on"),
		RightAnswers: rapid.SampledFrom([]float64{0, 0.6, 0.73}).Draw(t, "right_answers"),
	}
	variant.EnterOn = rapid.SampledFrom([]int{0, 0, variant.Dice.Min(), variant.Dice.Max()}).Draw(t, "enter_on")
	variant.OptionalLadders = rapid.IntRange(0, 2).Draw(t, "optional_ladders") == 2
	if rapid.IntRange(0, 2).Draw(t, "choose_dice") == 2 {
		others := rapid.SliceOfN(rapid.SampledFrom(notations), 1, 2).Draw(t, "other dice")
		variant.ChooseDice = append(AllDice(t, others...), variant.Dice)
		variant.Dice = snakes.Dice{}
	}
	rules, err := snakes.NewRules(board, variant)
	_, isEndless := errors.AsType[*snakes.EndlessError](err)
	if isEndless {
		t.Skip(err)
	}
	Must(t, err)
	return rules
}

// DrawGame draws a game at any moment, with head starts, real dice, answers, rulings and actions behind it.
func DrawGame(t *rapid.T, rules *snakes.Rules) *snakes.Game {
	names := []string{"A", "B", "C", "D"}[:rapid.IntRange(1, 4).Draw(t, "players")]
	game, err := snakes.NewGame(rules, names, snakes.WithSolo(), snakes.WithSeed(rapid.Uint64().Draw(t, "seed")))
	Must(t, err)
	for range rapid.IntRange(0, 2).Draw(t, "events before the start") {
		_, _ = DrawAction(t, game).Take(game)
	}
	Must(t, game.Start())
	for range rapid.IntRange(0, 30).Draw(t, "events") { // a refused one changes nothing
		if rapid.IntRange(0, 4).Draw(t, "kind") == 4 {
			_, _ = DrawAction(t, game).Take(game)
		} else {
			_, _ = game.PlayWith(DrawGiven(t, rules))
		}
	}
	return game
}

// DrawGiven draws what a host might give for a turn, which is most often nothing.
func DrawGiven(t *rapid.T, rules *snakes.Rules) snakes.Given {
	dice := rapid.SampledFrom(rules.Variant().AllDice()).Draw(t, "chosen")
	roll, faces := dice.Roll(rand.NewPCG(rapid.Uint64().Draw(t, "dice"), 0))
	given := rapid.SampledFrom([]snakes.Given{{}, {}, {Roll: roll}, {Faces: faces}, {Roll: dice.Max()}}).Draw(t, "given")
	isRolled := given.Roll != 0 || given.Faces != nil
	if rules.Variant().ChooseDice != nil && (isRolled || rapid.Bool().Draw(t, "chooses")) {
		given.Dice = snakes.Way(dice.String())
	}
	given.Ladder = rapid.SampledFrom([]snakes.Way{"", snakes.Climb, snakes.Stay}).Draw(t, "ladder")
	given.Answer = snakes.Answer(rapid.IntRange(0, 2).Draw(t, "answer"))
	if rapid.IntRange(0, 7).Draw(t, "ruled") == 7 {
		given.Ruling = &snakes.Effect{
			To:        rapid.IntRange(0, rules.Board().Size()).Draw(t, "to"),
			ExtraTurn: rapid.Bool().Draw(t, "extra"),
			Miss:      rapid.SampledFrom([]int{0, 0, 1, 2}).Draw(t, "miss"),
		}
	}
	return given
}

// An Attempt is an action that a game may well refuse.
type Attempt snakes.Action

// DrawAction draws an attempt at any kind of action.
func DrawAction(t *rapid.T, game *snakes.Game) Attempt {
	name := rapid.SampledFrom([]string{"A", "B", "C", "D", "E", "F"}[:min(len(game.Players())+1, 6)])
	kinds := []snakes.ActionKind{snakes.Placed, snakes.Passed, snakes.Joined, snakes.Placed, snakes.Left, snakes.Left}
	attempt := Attempt{Kind: rapid.SampledFrom(kinds).Draw(t, "action")}
	switch attempt.Kind {
	case snakes.Placed:
		for _, player := range rapid.SliceOfN(name, 1, 2).Draw(t, "placed") {
			position := rapid.IntRange(0, game.Rules().Board().Size()).Draw(t, "position")
			attempt.Placements = append(attempt.Placements, snakes.Placement{Player: player, Position: position})
		}
	case snakes.Joined:
		names := []string{string(rune('A' + len(game.Players())%6))}
		for _, player := range game.Players() {
			if player.Left {
				names = append(names, player.Name, player.Name)
			}
		}
		attempt.Player = rapid.SampledFrom(names).Draw(t, "player")
	default:
		attempt.Player = name.Draw(t, "player")
	}
	return attempt
}

// Take asks the game for the action.
func (a Attempt) Take(game *snakes.Game) (snakes.Action, error) {
	switch a.Kind {
	case snakes.Left:
		return game.Leave(a.Player)
	case snakes.Joined:
		return game.Join(a.Player)
	case snakes.Passed:
		return game.Pass()
	default:
		return game.Place(a.Placements...)
	}
}

// RandomJumps returns the same jumps for the same arguments: so many, up or down
// with equal chance, none longer than longest.
func RandomJumps(size, count, longest int) map[int]int {
	random := rand.New(rand.NewPCG(1, 2))
	jumps := map[int]int{}
	for len(jumps) < count {
		from := 2 + random.IntN(size-2)
		to := from - longest + random.IntN(2*longest+1)
		if to != from && 1 <= to && to < size {
			jumps[from] = to
		}
	}
	return jumps
}
