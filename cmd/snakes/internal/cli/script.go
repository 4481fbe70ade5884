package cli

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// A step is one roll or one action of --rolls or --script.
type step struct {
	text  string
	given snakes.Given
	act   func(*snakes.Game) (snakes.Action, error) // nil for a roll
}

// A script is the steps of one of those flags.
type script struct {
	flag, noun string
	steps      []step
}

const sampleSteps = "6, 5 right, 2+3 wrong, 2 to 17, 2 to 17 again, 2 to 17 miss 2, d4 3, 4 stay, 4 right climb, pass, leave Ben, join Cy, place Ada 40"

func parseRolls(text string) (*script, error) {
	s := &script{flag: "--rolls", noun: "roll"}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		roll, err := strconv.Atoi(field)
		if err != nil {
			return nil, usagef("--rolls: %.40q is not a roll: give whole numbers with commas between, such as 6,3,1, or use --script", field)
		}
		s.steps = append(s.steps, step{text: field, given: snakes.Given{Roll: roll}})
	}
	return s, nil
}

func parseScript(text string) (*script, error) {
	s := &script{flag: "--script", noun: "step"}
	for _, part := range splitSteps(text) {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		next, ok := parseStep(part)
		if !ok {
			return nil, usagef("--script: step %d, %.40q, is not understood: %s", len(s.steps)+1, part, adviceOn(part))
		}
		s.steps = append(s.steps, next)
	}
	return s, nil
}

// stepText is one step. The commas within loaded dice part no steps.
var stepText = regexp.MustCompile(`(?i)(?:\s*weights:[\d.,]+ )?[^,]*`)

func splitSteps(text string) []string { return stepText.FindAllString(text, -1) }

// adviceOn says how to write a step that was not understood.
func adviceOn(text string) string {
	fields := strings.Fields(strings.ToLower(text))
	meantAsRuling := slices.Contains(fields, "again") || slices.Contains(fields, "miss")
	if meantAsRuling {
		return "again and miss end a ruling, with no comma before them, as in 2 to 17 again or 2 to 17 miss 2"
	}
	_, notDice := snakes.ParseDice(text)
	if notDice == nil || text == string(snakes.Climb) || text == string(snakes.Stay) {
		return "a choice goes with its roll, with no comma between, as in d4 3 or 4 stay"
	}
	return "write steps with commas between, such as " + sampleSteps
}

// endsLikeStep is true of a name such as "Cy 3", which may be a name and a step with no comma between.
func endsLikeStep(name string) bool {
	const mostWordsInName = 4
	fields := strings.Fields(name)
	for cut := 1; cut < len(fields) && cut <= mostWordsInName; cut++ {
		_, isStep := parseStep(strings.Join(fields[cut:], " "))
		if isStep {
			return true
		}
	}
	return false
}

func parseStep(text string) (s step, ok bool) {
	s.text = text
	fields := strings.Fields(text)
	first, last := fields[0], fields[len(fields)-1]
	rest := strings.TrimSpace(strings.TrimPrefix(text, first))
	switch strings.ToLower(first) {
	case "pass":
		s.act = (*snakes.Game).Pass
		return s, rest == ""
	case "leave":
		s.act = func(game *snakes.Game) (snakes.Action, error) { return game.Leave(rest) }
		return s, rest != ""
	case "join":
		s.act = func(game *snakes.Game) (snakes.Action, error) { return game.Join(rest) }
		return s, rest != ""
	case "place":
		position, err := strconv.Atoi(last)
		placement := snakes.Placement{Player: strings.TrimSpace(strings.TrimSuffix(rest, last)), Position: position}
		s.act = func(game *snakes.Game) (snakes.Action, error) { return game.Place(placement) }
		return s, err == nil && placement.Player != ""
	}
	s.given, ok = parseTurn(strings.ToLower(strings.Join(fields, " ")))
	return s, ok
}

// parseTurn reads a roll with its choices, its answer or its ruling, in small letters and with single spaces.
func parseTurn(text string) (given snakes.Given, ok bool) {
	first, rest, _ := strings.Cut(text, " ")
	chosen, notDice := snakes.ParseDice(first)
	if notDice == nil {
		given.Dice = snakes.Way(chosen.String())
		text = rest
	}
	text, given.Ladder = cutLastWord(text, snakes.Climb, snakes.Stay)
	text, given.Answer = cutLastWord(text, snakes.Right, snakes.Wrong)
	dice, ruling, isRuled := strings.Cut(text, " to ")
	if isRuled {
		given.Ruling = parseRuling(ruling)
		if given.Ruling == nil {
			return given, false
		}
	}
	for face := range strings.SplitSeq(dice, "+") {
		n, err := strconv.Atoi(strings.TrimSpace(face))
		if err != nil {
			return given, false
		}
		given.Faces = append(given.Faces, n)
	}
	if len(given.Faces) == 1 {
		given.Roll, given.Faces = given.Faces[0], nil
	}
	return given, true
}

// cutLastWord takes off the one of some values that text ends in, and returns it, or else the zero value.
func cutLastWord[V any](text string, values ...V) (rest string, last V) {
	for _, value := range values {
		rest, found := strings.CutSuffix(text, fmt.Sprint(" ", value))
		if found {
			return rest, value
		}
	}
	return text, last
}

// parseRuling reads "17", "17 again", "17 miss 2" or "17 again miss 2". It returns nil for anything else.
func parseRuling(text string) *snakes.Effect {
	text, miss, misses := strings.Cut(text, " miss ")
	to, again := strings.CutSuffix(text, " again")
	if !misses {
		miss = "0"
	}
	position, toErr := strconv.Atoi(to)
	turns, missErr := strconv.Atoi(miss)
	if toErr != nil || missErr != nil {
		return nil
	}
	return &snakes.Effect{To: position, ExtraTurn: again, Miss: turns}
}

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
	trial, variant := game.Clone(), game.Rules().Variant()
	dice := variant.Dice
	for i, step := range s.steps {
		roll := step.given.Roll
		isTotal := step.act == nil && step.given.Faces == nil
		if isTotal && variant.ChooseDice == nil && dice.Chance(roll) == 0 {
			return fmt.Errorf("%s: %s %d is %d, which %v cannot show: use its totals, from %d to %d", s.flag, s.noun, i+1, roll, dice, dice.Min(), dice.Max())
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
			switch event := event.(type) {
			case snakes.Turn:
				if event.Answer == snakes.NoAnswer && step.given.Answer != snakes.NoAnswer {
					a.notef("step %d, %q, has an answer, but no question was asked", i+1, step.text)
				}
				if event.Ladder != step.given.Ladder && step.given.Ladder != "" {
					a.notef("step %d, %q, has a choice, but no ladder was optional", i+1, step.text)
				}
			case snakes.Action:
				if event.Kind == snakes.Joined && event.Placements == nil {
					a.warnOfNewcomer(game, event.Player)
				}
			}
		}
		if game.State() == snakes.InProgress {
			yield(nil, snakes.ErrOutOfRolls)
		}
	}
}
