// Package host runs a game for people and computers. It has all that any two front ends would
// both need, and leaves them drawing, timing and input.
//
// A front end asks one thing, [Match.Wanted]: what is wanted now, and from whom? Input names its
// seat, and is refused unless that seat was asked for it. Whatever comes of it is told to the
// listeners. A match has no clock, screen or goroutine of its own.
package host

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

// A Match is one game and the seats of its players. It begins as a lobby. It is not safe for
// use by several goroutines at once.
type Match struct {
	rules   *snakes.Rules
	seed    uint64
	options []snakes.Option

	language narration.Language

	game    *snakes.Game // nil while the lobby is empty
	seats   []Seat
	waiting *waitingTurn // at a question or a ladder

	listeners []func(Told)
	untold    []Told // while the listeners are being told
	ruling    func(preview snakes.Turn) *snakes.Effect
}

// New returns an empty lobby. The options are the game's, such as [snakes.WithSeed]. One
// player may play alone, and people's answers are the front end's to judge. Undo, saving and
// what is recent all need the history, so do not give [snakes.WithoutHistory].
func New(rules *snakes.Rules, options ...snakes.Option) (*Match, error) {
	options = withOwnOptions(options)
	trial, err := snakes.NewGame(rules, []string{"anyone"}, options...) // checks the rules, and picks a seed
	if err != nil {
		return nil, err
	}
	return newMatch(trial.Rules(), trial.Seed(), options), nil
}

func newMatch(rules *snakes.Rules, seed uint64, options []snakes.Option) *Match {
	return &Match{rules: rules, seed: seed, options: options, language: narration.Language(rules.Board().Language())}
}

// Language returns that of all that the match tells. At first it is the board's.
func (m *Match) Language() narration.Language { return m.language }

// SetLanguage changes the language from now on. A save keeps only the board's, so set it again after loading.
func (m *Match) SetLanguage(language narration.Language) { m.language = language }

func withOwnOptions(options []snakes.Option) []snakes.Option {
	return append(slices.Clone(options), snakes.WithSolo(), snakes.WithQuestions())
}

// Start closes the lobby, and lets the first player roll.
func (m *Match) Start() error {
	switch {
	case m.game == nil:
		return m.refuse(snakes.ErrPlayers, "refusal.nobody_joined")
	case m.State() != snakes.NotStarted:
		return m.refuse(snakes.ErrStarted, "refusal.already_started")
	}
	return m.game.Start()
}

// State returns the stage that the game has reached. That of a lobby is [snakes.NotStarted].
func (m *Match) State() snakes.State { return m.game.State() }

// Rules returns the rules in force.
func (m *Match) Rules() *snakes.Rules { return m.rules }

// Game returns a copy of the game, to analyse or to look ahead in. It is nil for an empty lobby.
func (m *Match) Game() *snakes.Game {
	if m.game == nil {
		return nil
	}
	return m.game.Clone()
}

func (m *Match) mustBeInProgress() error {
	switch m.State() {
	case snakes.InProgress:
		return nil
	case snakes.NotStarted:
		return m.refuse(snakes.ErrNotStarted, "refusal.not_started")
	default:
		return m.refuse(snakes.ErrGameOver, "refusal.game_over")
	}
}
