package host

import (
	"strings"

	"github.com/snakes/snakes"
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
	Cell     int              // of the question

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
		return Wanted{Line: m.language.Say("now.lobby")}
	case isWon:
		return Wanted{Line: m.language.Say("now.wins", winner.Name)}
	default:
		return Wanted{Line: m.language.Say("now.nobody_wins")}
	}
}

func (m *Match) wantedOf(seat Seat) Wanted {
	switch {
	case m.waiting.isAtQuestion():
		return Wanted{Kind: WantVerdict, Seat: seat, Question: new(*m.waiting.question), Cell: m.waiting.cell, Line: m.waiting.line(m.language)}
	case m.waiting != nil:
		return Wanted{Kind: WantChoice, Seat: seat, Line: m.waiting.line(m.language)}
	case m.choosesDice() && !seat.Computer:
		return Wanted{Kind: WantChoice, Seat: seat, Line: m.language.Say("now.choose", seat.Name)}
	default:
		return Wanted{Kind: WantRoll, Seat: seat, Line: m.language.Say("now.roll", seat.Name)}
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
		return m.refuse(ErrNotWanted, "refusal.rolls_by_itself", wanted.Seat.Name)
	case wanted.Kind == kind:
		return nil
	case wanted.Kind == WantVerdict:
		return m.refuse(ErrNotWanted, "refusal.answer_first", wanted.Seat.Name)
	case kind == WantVerdict:
		return m.refuse(ErrNotWanted, "refusal.no_question", wanted.Seat.Name)
	case kind == WantChoice:
		return m.refuse(ErrNotWanted, "refusal.no_choice", wanted.Seat.Name)
	case m.waiting != nil:
		return m.refuse(ErrNotWanted, "refusal.climb_or_stay", wanted.Seat.Name)
	default:
		return m.refuse(ErrNotWanted, "refusal.choose_first", wanted.Seat.Name)
	}
}

func (m *Match) mustBeTurnOf(name string) error {
	current, inProgress := m.game.Current()
	switch {
	case !inProgress:
		return m.mustBeInProgress()
	case strings.TrimSpace(name) != current.Name:
		return m.refuse(ErrNotWanted, "refusal.not_your_turn", current.Name)
	}
	return nil
}
