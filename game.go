package snakes

import (
	"math/rand/v2"
	"slices"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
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
	return nameOf(int(s), "NOT_STARTED", "IN_PROGRESS", "FINISHED", "STALEMATE", "ABANDONED")
}

// A Game knows whose turn it is and who has won. It is not safe for use by several
// goroutines at once; give each a [Game.Clone].
type Game struct {
	settings
	rules  *Rules
	luck   luck
	names  []string // by seat
	seated int      // the players that it was made with, before any joined

	started bool
	field   field.Field // the tokens, and whose turn it is
	run     run         // of the player to roll
	turns   int
	history []record
}

// NewGame seats two or more players, or one [WithSolo], in the order given. The game is [NotStarted].
func NewGame(rules *Rules, names []string, options ...Option) (*Game, error) {
	if rules.book().board == nil {
		return nil, ErrNotMade
	}
	names, err := TidyNames(names)
	if err != nil {
		return nil, err
	}
	own := *rules // so that assigning to *rules later cannot change this game
	g := &Game{
		settings: settings{seed: rand.Uint64N(1 << 53), turnLimit: defaultTurnLimit},
		rules:    &own,
		names:    names,
		seated:   len(names),
		field:    field.Field{Rules: own.table.Field},
	}
	for _, option := range options {
		if option != nil {
			option(&g.settings)
		}
	}
	if len(names) == 0 || len(names) == 1 && !g.solo {
		return nil, refuse(ErrPlayers, "a game needs at least 2 players, not %d: add a name", len(names))
	}
	g.Reset(g.seed)
	return g, nil
}

// Reset makes this a new game with the given seed, and with the players and head
// starts that it started with. It is [NotStarted] again. Reset allocates nothing.
func (g *Game) Reset(seed uint64) {
	g = orZero(g)
	g.seed, g.luck = seed, newLuck(seed)
	g.replay(g.eventsWhile(record.isSetUp), false, nil)
}

// Clone returns a game that stands where this one does and goes on apart from it.
// It has the same luck, so it foretells every roll and portal of this game. To look
// ahead fairly, use [Game.Fork] or [Game.Outcomes].
func (g *Game) Clone() *Game {
	clone := *orZero(g)
	clone.names, clone.field = slices.Clone(clone.names), clone.field.Clone()
	clone.history = slices.Clone(clone.history)
	return &clone
}

// State returns the stage that the game has reached.
func (g *Game) State() State {
	if g == nil || !g.started {
		return NotStarted
	}
	return InProgress + State(g.field.End) // the ends are listed in the same order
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
		tokens = append(tokens, markov.Token{State: markov.Missing})
		if token.In() {
			tokens[seat] = markov.Token{State: g.rules.state(g.token(seat)), Wait: token.Due - g.field.Round}
		}
	}
	return tokens
}

func (g *Game) player(seat int) Player {
	token := g.field.Tokens[seat]
	return Player{Name: g.names[seat], Position: int(token.Cell), Miss: g.field.ToMiss(seat), Stuck: token.Stuck, Left: g.field.HasLeft(seat)}
}

func (g *Game) token(seat int) token {
	t := token{cell: int(g.field.Tokens[seat].Cell)}
	if seat == g.field.Seat {
		t.run = g.run
	}
	return t
}
