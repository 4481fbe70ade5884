package snakes

import (
	"fmt"

	"github.com/snakes/snakes/internal/words"
)

// A Question is asked of whoever lands on its cell. A right answer lets the token
// land, climb the ladder there or dodge the snake there. After a wrong one it stays
// where it was, rests on the ladder's bottom or slides down the snake.
//
// The engine does not judge answers. They are right by the chance
// [Variant.RightAnswers], unless the host says; see [WithQuestions].
type Question struct {
	Ask    string // may be empty if there is a picture
	Answer string // may be empty

	// Picture is shown with the question. It is text to the engine, as [Layout.Pictures] are.
	Picture string `json:",omitempty"`
}

// An Answer says how a player did at a question.
type Answer uint8

// The kinds of [Answer].
const (
	NoAnswer Answer = iota
	Right
	Wrong
)

// String returns "none", "right" or "wrong".
func (a Answer) String() string { return words.Name(a, "none", "right", "wrong") }

// A QuestionError tells a host that a turn is not played yet, as its roll leads to a
// question. Pass it to [Game.Answer]. Until then the game is unchanged, and would ask again.
type QuestionError struct {
	Player   string
	Roll     int
	Cell     int
	Question Question

	given Given
	turn  int // its number
	from  token
}

// Error says who is asked what.
func (e *QuestionError) Error() string {
	return fmt.Sprintf("%s rolled %d, and must answer the question on cell %d: %s", e.Player, e.Roll, e.Cell, e.Question.Ask)
}

// Answer plays the turn that a question held up. If the game has moved on since, it
// fails with [ErrNotAsked].
func (g *Game) Answer(asked *QuestionError, right bool) (Turn, error) {
	if asked == nil || !orZero(g).isAsking(asked) {
		return Turn{}, ErrNotAsked
	}
	given := asked.given
	given.Answer = answerOf(right)
	return g.PlayWith(given)
}

func (g *Game) isAsking(asked *QuestionError) bool {
	current, playing := g.Current()
	return playing && asked.Player == current.Name && asked.turn == g.turns+1 && asked.from == g.roller()
}

// mustNotAsk holds up a turn that leads to a question, until the host has judged the answer.
func (g *Game) mustNotAsk(input input) error {
	if !g.hostJudges || input.answer != NoAnswer {
		return nil
	}
	from := g.roller()
	branch := g.follow(input)
	landing, _ := g.rules.move(from, branch)
	if landing.asked == nowhere {
		return nil
	}
	return &QuestionError{
		Player:   g.names[g.field.Seat],
		Roll:     branch.roll,
		Cell:     landing.asked,
		Question: g.rules.board.layout.Questions[landing.asked],
		given:    g.rules.asGiven(input),
		turn:     g.turns + 1,
		from:     from,
	}
}

func answerOf(right bool) Answer {
	if right {
		return Right
	}
	return Wrong
}
