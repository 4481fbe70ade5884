package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/snakes/snakes"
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

const sampleSteps = "6, 5 right, 2+3 wrong, 2 to 17, 2 to 17 again, 2 to 17 miss 2, " +
	"d4 3, 4 stay, 4 right climb, pass, leave Ben, join Cy, place Ada 40"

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
	for _, part := range stepText.FindAllString(text, -1) {
		part = strings.TrimSpace(part)
		if part == "" {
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
		given.Roll = given.Faces[0]
		given.Faces = nil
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
