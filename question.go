package snakes

import "fmt"

// A Question is asked of whoever lands on its cell. A right answer lets the token
// stay, climb the ladder there or dodge the snake there. After a wrong one it stays
// where it was, rests on the ladder's bottom or slides down the snake.
//
// The engine does not judge answers. They are right by the chance
// [Variant.RightAnswers], unless the host says; see [WithQuestions].
type Question struct {
	Ask    string
	Answer string // may be empty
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
func (a Answer) String() string { return nameOf(int(a), "none", "right", "wrong") }

// A QuestionError tells a host that a turn is not played yet, as its roll leads to a
// question. Pass it to [Game.Answer]. Until then the game is unchanged, and would ask again.
type QuestionError struct {
	Player   string
	Roll     int
	Cell     int
	Question Question

	given  Given
	number int // of the turn
	from   token
}

// Error says who is asked what.
func (e *QuestionError) Error() string {
	return fmt.Sprintf("%s rolled %d, and must answer the question on cell %d: %s", e.Player, e.Roll, e.Cell, e.Question.Ask)
}

// Answer plays the turn that a question held up. If the game has moved on since, it
// fails with [ErrNotAsked].
func (g *Game) Answer(asked *QuestionError, right bool) (Turn, error) {
	current, playing := g.Current()
	if asked == nil || !playing || asked.number != g.turns+1 || asked.Player != current.Name || asked.from != g.token(g.field.Seat) {
		return Turn{}, ErrNotAsked
	}
	given := asked.given
	if given.Answer = Wrong; right {
		given.Answer = Right
	}
	return g.PlayWith(given)
}

// ask returns the question that a throw leads to, if any.
func (g *Game) ask(throw record) error {
	from := g.token(g.field.Seat)
	move := g.rules.move(from, int(throw.roll), func() Answer { return Right }, func(int) int { return 0 })
	if move.answer == NoAnswer {
		return nil
	}
	question, _ := g.rules.board.Question(int(move.cell))
	return &QuestionError{g.names[g.field.Seat], int(throw.roll), int(move.cell), question, throw.asGiven(), g.turns + 1, from}
}
