package host

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// A Want is a kind of input.
type Want uint8

// The kinds of [Want].
const (
	WantNothing Want = iota // in the lobby, and after the end
	WantRoll                // for Match.Roll or Match.RollReal; from a computer, Match.PlayComputer
	WantVerdict             // on a person's answer, for Match.Answer
	WantChoice              // of a person, among Match.Offers, for Match.Choose: the dice in place of WantRoll, or the way at a ladder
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
	case inProgress:
		return m.wantedOf(m.seats[m.seatOf(current.Name)])
	case m.State() == snakes.NotStarted:
		return Wanted{Line: say.InLobby}
	case isWon:
		return Wanted{Line: fmt.Sprintf(say.Wins, winner.Name)}
	default:
		return Wanted{Line: say.NobodyWins}
	}
}

func (m *Match) wantedOf(seat Seat) Wanted {
	switch {
	case m.waiting.isAtQuestion():
		return Wanted{Kind: WantVerdict, Seat: seat, Question: new(*m.waiting.question), Line: m.waiting.line()}
	case m.waiting != nil:
		return Wanted{Kind: WantChoice, Seat: seat, Line: m.waiting.line()}
	case m.choosesDice() && !seat.Computer:
		return Wanted{Kind: WantChoice, Seat: seat, Line: fmt.Sprintf(say.ToChoose, seat.Name)}
	default:
		return Wanted{Kind: WantRoll, Seat: seat, Line: fmt.Sprintf(say.ToRoll, seat.Name)}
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
	case kind == WantVerdict:
		return refuse(ErrNotWanted, say.NoQuestion, wanted.Seat.Name)
	case kind == WantChoice:
		return refuse(ErrNotWanted, say.NoChoice, wanted.Seat.Name)
	case m.waiting != nil:
		return refuse(ErrNotWanted, say.ClimbOrStay, wanted.Seat.Name)
	default:
		return refuse(ErrNotWanted, say.ChooseFirst, wanted.Seat.Name)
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
