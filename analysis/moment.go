package analysis

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// A moment is where the players of a game stand.
type moment struct {
	table    *markov.Table
	allSeats int
	seats    []int          // of those who are in
	tokens   []markov.Token // theirs
	interact bool
	settled  *raceResult // if the game is won or over
}

func startOf(rules *snakes.Rules, players int) *moment {
	m := &moment{
		table:    markov.Unseal(rules.Table()),
		allSeats: players,
		interact: rules.Variant().TokensInteract() && players > 1,
	}
	for seat := range players {
		m.add(seat, markov.Token{State: m.table.Start})
	}
	return m
}

func (m *moment) add(seat int, token markov.Token) {
	m.seats = append(m.seats, seat)
	m.tokens = append(m.tokens, token)
}

func momentOf(game *snakes.Game) (*moment, error) {
	m := &moment{table: markov.Unseal(game.Rules().Table()), allSeats: len(game.Players())}
	if m.table == nil {
		return nil, snakes.ErrNotMade
	}
	for seat, token := range game.Tokens() {
		if token.State != markov.Missing {
			m.add(seat, token)
		}
	}
	winner, won := game.Winner()
	canFinish := func(token markov.Token) bool { return m.table.States[token.State].Open() }
	switch {
	case won:
		m.settled = &raceResult{bySeat: make([]float64, m.allSeats), byRound: Distribution{1}}
		m.settled.bySeat[slices.Index(game.Players(), winner)] = 1
	case !slices.ContainsFunc(m.tokens, canFinish):
		m.settled = &raceResult{bySeat: make([]float64, m.allSeats), byRound: Distribution{0}, stalemate: 1}
	default:
		m.interact = game.Rules().Variant().TokensInteract() && len(m.tokens) > 1
	}
	return m, nil
}

// fromRoller lists the tokens from that of the player to roll on, and gives that one's place among them.
func (m *moment) fromRoller() (tokens []entry, roller int) {
	roller = slices.IndexFunc(m.tokens, func(t markov.Token) bool { return t.Wait == 0 })
	for _, token := range m.tokens[roller:] {
		tokens = append(tokens, entry{state: token.State, wait: token.Wait})
	}
	for _, token := range m.tokens[:roller] { // their place in this round has gone by
		tokens = append(tokens, entry{state: token.State, wait: token.Wait - 1})
	}
	return tokens, roller
}

// A meterMaker gives a stage of the work its budget.
type meterMaker func(stage string, steps int64) *markov.Meter

// playOut works out all that is still to come.
func (m *moment) playOut(meter meterMaker) (result raceResult, err error) {
	switch {
	case m.settled != nil:
		return *m.settled, nil
	case m.interact:
		result, err = m.playTogether(meter)
	default:
		result, err = raceFrom(m.table, m.tokens, meter(followingRounds, roundsBudget))
	}
	bySeat := make([]float64, m.allSeats)
	for i, chance := range result.bySeat {
		bySeat[m.seats[i]] = chance
	}
	result.bySeat = bySeat
	return result, err
}

func (m *moment) playTogether(meter meterMaker) (raceResult, error) {
	tokens, roller := m.fromRoller()
	chain, err := newJoint(m.table, meter("listing the positions", jointBudget), tokens)
	if err != nil {
		return raceResult{}, err
	}
	state, _ := chain.find(tokens)
	chain.numbers = nil
	return chain.follow(state, roller, meter(followingRounds, jointBudget))
}
