package snakes

import "slices"

// An Option changes how [NewGame] sets up a game.
type Option func(*settings)

type settings struct {
	seed       uint64
	rollSource func(turn int) (int, error)
	turnLimit  int
	noHistory  bool
	solo       bool
	hostJudges bool // answers
}

// WithSeed fixes the rolls and the picks of portals. A seed gives the same game on
// every platform and in every release. Without it, a fresh seed below 2^53 is picked.
func WithSeed(seed uint64) Option { return func(s *settings) { s.seed = seed } }

// WithRolls scripts the rolls, from the first turn on. When they run out, a turn
// fails with [ErrOutOfRolls]. The picks of portals still come from the seed.
func WithRolls(rolls ...int) Option {
	rolls = slices.Clone(rolls)
	return WithRollSource(func(turn int) (int, error) {
		if turn > len(rolls) {
			return 0, ErrOutOfRolls
		}
		return rolls[turn-1], nil
	})
}

// WithRollSource makes the game ask source for the roll of each turn, by its
// number from 1. It asks for the same number again after an undo, and after [Game.Preview],
// which is true only if it then gets the same roll. An error from source is
// returned by [Game.PlayTurn].
func WithRollSource(source func(turn int) (roll int, err error)) Option {
	return func(s *settings) { s.rollSource = source }
}

// WithTurnLimit sets the most turns that one call of [Game.Play] plays. It is
// 1,000,000 unless set.
func WithTurnLimit(turns int) Option { return func(s *settings) { s.turnLimit = turns } }

// WithoutHistory keeps a game's memory constant however long it runs. Such a game
// cannot be undone or saved.
func WithoutHistory() Option { return func(s *settings) { s.noHistory = true } }

// WithSolo allows a game of one player, as an exception to R2.
func WithSolo() Option { return func(s *settings) { s.solo = true } }

// WithQuestions lets the host judge answers. A turn whose roll leads to a [Question]
// is then not played: it fails with a [*QuestionError], for [Game.Answer].
func WithQuestions() Option { return func(s *settings) { s.hostJudges = true } }
