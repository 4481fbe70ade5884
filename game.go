package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/luck"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// A State is the stage that a game has reached (R10).
type State uint8

// The states of a game.
const (
	NotStarted State = iota
	InProgress
	Finished  // someone has won
	Stalemate // nobody has won, and every player who is in is stuck
	Abandoned // nobody has won, and every player has left
)

// String returns NOT_STARTED, IN_PROGRESS, FINISHED, STALEMATE or ABANDONED.
func (s State) String() string {
	return words.Name(s, "NOT_STARTED", "IN_PROGRESS", "FINISHED", "STALEMATE", "ABANDONED")
}

// A Game knows whose turn it is and who has won. It is not safe for use by several
// goroutines at once; give each a [Game.Clone].
type Game struct {
	settings
	rules  *Rules
	luck   luck.Luck
	names  []string // by seat
	seated int      // the players that it was made with, before any joined

	started bool
	field   field.Field // the tokens, and whose turn it is
	run     run         // of the player to roll
	turns   int
	history history
}

// NewGame seats two or more players, or one [WithSolo], in the order given. The game is [NotStarted].
func NewGame(rules *Rules, names []string, options ...Option) (*Game, error) {
	if rules.Board().Size() == 0 {
		return nil, ErrNotMade
	}
	names, err := TidyNames(names)
	if err != nil {
		return nil, err
	}
	rulesCopy := *rules // so that assigning to *rules later cannot change this game
	g := &Game{
		settings: settings{seed: luck.FreshSeed(), turnLimit: defaults.TurnLimit},
		rules:    &rulesCopy,
		names:    names,
		seated:   len(names),
		field:    field.Field{Rules: rules.table.Field},
	}
	for _, option := range options {
		if option != nil {
			option(&g.settings)
		}
	}
	enoughPlayers := len(names) >= 2 || len(names) == 1 && g.solo // R2
	if !enoughPlayers {
		return nil, refusal.New(ErrPlayers, "a game needs at least 2 players, not %d: add a name", len(names))
	}
	g.Reset(g.seed)
	return g, nil
}

// Start lets the first player roll. Only head starts that leave everyone stuck end a game at once.
func (g *Game) Start() error {
	if orZero(g).rules == nil {
		return ErrNotMade
	}
	if g.started {
		return ErrStarted
	}
	g.started = true
	return nil
}

// Reset makes this a new game with the given seed, and with the players and head
// starts that it started with. It is [NotStarted] again. Reset allocates nothing.
func (g *Game) Reset(seed uint64) {
	g = orZero(g)
	g.seed = seed
	g.luck = luck.New(seed)
	g.started = false
	g.rewind(g.history.countWhile(record.isSetUp))
}

// Clone returns a game that stands where this one does and goes on apart from it.
// It has the same luck, so it foretells every roll and portal of this game. To look
// ahead fairly, use [Game.Fork] or [Game.Outcomes].
func (g *Game) Clone() *Game {
	g = orZero(g)
	clone := g.withoutPast()
	clone.history = slices.Clone(g.history)
	return clone
}

// withoutPast returns a copy of the game that has no history.
func (g *Game) withoutPast() *Game {
	present := *g
	present.names = slices.Clone(g.names)
	present.field = g.field.Clone()
	present.history = nil
	return &present
}

// State returns the stage that the game has reached.
func (g *Game) State() State {
	if !orZero(g).started {
		return NotStarted
	}
	switch g.field.End {
	case field.Won:
		return Finished
	case field.Stalemate:
		return Stalemate
	case field.Abandoned:
		return Abandoned
	default:
		return InProgress
	}
}

// mustBeInProgress is R10.
func (g *Game) mustBeInProgress() error {
	switch g.State() {
	case InProgress:
		return nil
	case NotStarted:
		return ErrNotStarted
	default:
		return ErrGameOver
	}
}

// Rules returns the rules in force.
func (g *Game) Rules() *Rules {
	rules := *orZero(orZero(g).rules)
	return &rules
}

// Seed returns the seed, which plays this game again.
func (g *Game) Seed() uint64 { return orZero(g).seed }

// Turns returns the number of turns played.
func (g *Game) Turns() int { return orZero(g).turns }

// Players returns the players, by seat.
func (g *Game) Players() []Player {
	players := make([]Player, len(orZero(g).names))
	for seat := range players {
		players[seat] = g.player(seat)
	}
	return players
}

// Current returns whose turn it is, if the game is [InProgress].
func (g *Game) Current() (Player, bool) {
	if g.State() != InProgress {
		return Player{}, false
	}
	return g.player(g.field.Seat), true
}

// Winner returns the first player to finish, if there is one yet (R9).
func (g *Game) Winner() (Player, bool) {
	if len(orZero(g).field.Ranking) == 0 {
		return Player{}, false
	}
	return g.player(g.field.Ranking[0]), true
}

// Ranking returns the players who have finished, in order.
func (g *Game) Ranking() []Player {
	var players []Player
	for _, seat := range orZero(g).field.Ranking {
		players = append(players, g.player(seat))
	}
	return players
}

// Tokens hands the tokens' places in [Rules.Table] to the other packages of this
// module. It is of no use outside them.
func (g *Game) Tokens() []markov.Token {
	var tokens []markov.Token
	for seat, token := range orZero(g).field.Tokens {
		inTable := markov.Token{State: markov.Missing}
		if token.In() {
			inTable = markov.Token{State: g.rules.state(g.token(seat)), Wait: token.Due - g.field.Round}
		}
		tokens = append(tokens, inTable)
	}
	return tokens
}

func (g *Game) player(seat int) Player {
	token := g.field.Tokens[seat]
	return Player{
		Name:     g.names[seat],
		Position: token.Cell,
		Miss:     g.field.ToMiss(seat),
		Stuck:    token.Stuck,
		Left:     g.field.HasLeft(seat),
	}
}

func (g *Game) nameOf(seat int) string {
	if seat == field.Nobody {
		return ""
	}
	return g.names[seat]
}

func (g *Game) token(seat int) token {
	if seat == g.field.Seat {
		return g.roller()
	}
	return token{cell: g.field.Tokens[seat].Cell}
}
