package cli

import (
	"errors"
	"fmt"
	"iter"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

func (s step) take(game *snakes.Game) (snakes.Event, error) {
	switch {
	case s.act != nil:
		return s.act(game)
	case s.given.Roll == 0 && s.given.Faces == nil: // which PlayWith would take for a roll left out
		return game.PlayRoll(0)
	}
	return game.PlayWith(s.given)
}

// rehearse tries the script on a copy of the game, so that a bad step changes nothing.
func (s *script) rehearse(game *snakes.Game) error {
	trial := game.Clone()
	variant := game.Rules().Variant()
	dice := variant.Dice
	for i, step := range s.steps {
		roll := step.given.Roll
		isTotal := step.act == nil && step.given.Faces == nil
		if isTotal && variant.ChooseDice == nil && dice.Chance(roll) == 0 {
			return fmt.Errorf("%s: %s %d is %d, which %v cannot show: use its totals, from %d to %d",
				s.flag, s.noun, i+1, roll, dice, dice.Min(), dice.Max())
		}
		if trial.State() != snakes.InProgress && step.act == nil {
			continue // a roll that is left over gets a note
		}
		_, err := step.take(trial)
		if errors.Is(err, snakes.ErrRoll) && variant.ChooseDice != nil && step.given.Dice == "" {
			err = fmt.Errorf(`%w, as in --script "d4 3"`, err)
		}
		if err != nil {
			return fmt.Errorf("%s: %s %d, %.40q: %w", s.flag, s.noun, i+1, step.text, err)
		}
	}
	return nil
}

// playScript is like Game.Play, with the script's steps from the present turn on.
func (a *app) playScript(game *snakes.Game, s *script, maxTurns int) iter.Seq2[snakes.Event, error] {
	return func(yield func(snakes.Event, error) bool) {
		before := game.Turns()
		for i, step := range s.steps {
			if game.State() != snakes.InProgress {
				a.notef("the game ended with %s left over", words.Count(len(s.steps)-i, "roll"))
				return
			}
			if step.act == nil && game.Turns()-before == maxTurns {
				yield(nil, snakes.ErrTurnLimit)
				return
			}
			event, err := step.take(game)
			if !yield(event, err) {
				return
			}
			a.warnOfSlips(game, event, step, i+1)
		}
		if game.State() == snakes.InProgress {
			yield(nil, snakes.ErrOutOfRolls)
		}
	}
}

// warnOfSlips tells of what a step may not have been meant to do.
func (a *app) warnOfSlips(game *snakes.Game, event snakes.Event, step step, number int) {
	switch event := event.(type) {
	case snakes.Turn:
		if event.Answer == snakes.NoAnswer && step.given.Answer != snakes.NoAnswer {
			a.notef("step %d, %q, has an answer, but no question was asked", number, step.text)
		}
		if event.Ladder != step.given.Ladder && step.given.Ladder != "" {
			a.notef("step %d, %q, has a choice, but no ladder was optional", number, step.text)
		}
	case snakes.Action:
		if event.Kind == snakes.Joined && event.Placements == nil {
			a.warnOfNewcomer(game, event.Player)
		}
	}
}
