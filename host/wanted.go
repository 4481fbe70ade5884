package host

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// A Want is a kind of input.
type Want uint8

// The kinds of [Want].
const (
	WantNothing Want = iota // in the lobby, and after the end
	WantRoll                // for Match.Roll or Match.RollReal; from a computer, Match.PlayComputer
	WantVerdict             // on a person's answer, for Match.Answer
)

// Wanted says what the match waits for, and from whom.
type Wanted struct {
	Kind     Want
	Seat     Seat             // the zero Seat if nothing is wanted
	Question *snakes.Question // with WantVerdict, and otherwise nil

	// Line is a heading: "Ada to roll", "Ada rolled 3 and reached 5" or "Ada wins!".
	Line string
}

// Wanted returns what is wanted now, and from whom.
func (m *Match) Wanted() Wanted {
	current, inProgress := m.game.Current()
	winner, isWon := m.game.Winner()
	switch {
	case m.waiting != nil:
		return Wanted{Kind: WantVerdict, Seat: m.seats[m.seatOf(current.Name)], Question: new(m.waiting.asked.Question), Line: m.waiting.line()}
	case inProgress:
		return Wanted{Kind: WantRoll, Seat: m.seats[m.seatOf(current.Name)], Line: fmt.Sprintf(say.ToRoll, current.Name)}
	case m.State() == snakes.NotStarted:
		return Wanted{Line: say.InLobby}
	case isWon:
		return Wanted{Line: fmt.Sprintf(say.Wins, winner.Name)}
	default:
		return Wanted{Line: say.NobodyWins}
	}
}

// mustWant refuses a person's input, unless that person is asked for it.
func (m *Match) mustWant(kind Want, name string) error {
	err := m.mustBeTurnOf(name)
	wanted := m.Wanted()
	switch {
	case err != nil:
		return err
	case wanted.Seat.Computer:
		return refuse(ErrNotWanted, say.RollsByItself, wanted.Seat.Name)
	case wanted.Kind == kind:
		return nil
	case wanted.Kind == WantVerdict:
		return refuse(ErrNotWanted, say.AnswerFirst, wanted.Seat.Name)
	default:
		return refuse(ErrNotWanted, say.NoQuestion, wanted.Seat.Name)
	}
}

func (m *Match) mustBeTurnOf(name string) error {
	current, inProgress := m.game.Current()
	switch {
	case !inProgress:
		return m.mustBeInProgress()
	case strings.TrimSpace(name) != current.Name:
		return refuse(ErrNotWanted, say.NotYourTurn, current.Name)
	}
	return nil
}

// Needs tells the rolls that could take the player who is to roll to the last cell:
// "Ada can finish with a roll of 2 or 5". It is empty if there are none, or many;
// of a player who is stuck, it says so. It knows nothing of rulings to come.
func (m *Match) Needs() string {
	const mostRolls, mostOutcomes = 4, 5000
	current, _ := m.game.Current()
	if current.Stuck {
		return fmt.Sprintf(say.NoWayOn, current.Name)
	}
	var rolls []string
	outcomes := 0
	for turn := range m.game.Outcomes() {
		roll := strconv.Itoa(turn.Roll)
		if turn.Place > 0 && !slices.Contains(rolls, roll) {
			rolls = append(rolls, roll)
		}
		outcomes++
		if outcomes > mostOutcomes || len(rolls) > mostRolls {
			return ""
		}
	}
	if rolls == nil || m.waiting != nil {
		return ""
	}
	return fmt.Sprintf(say.Needs, current.Name, words.List(rolls, "or"))
}
