package simulation

import (
	"context"

	"github.com/snakes/snakes/internal/markov"
)

// apart plays games in which tokens do not meet, so that each seat can run alone.
func apart(table *markov.Table, track track, options Options) func() player {
	return func() player {
		return (&heat{start: ends + table.Start, track: track, players: options.Players, maxRounds: int64(options.MaxRounds)}).play
	}
}

// A heat is the scratch space of one worker.
type heat struct {
	start     int32
	track     track
	players   int
	maxRounds int64
	lanes     [lanes]lane
}

// A quota is the runs that a lane still owes: one for each seat of each of its games.
// They are fixed beforehand. To take the first runs to end in any lane would favour
// short ones.
type quota struct {
	games      []outcome
	game, seat int
}

func (h *heat) play(ctx context.Context, random *generator, games []outcome) bool {
	for i := range games {
		games[i] = unplayed
	}
	var quotas [lanes]quota
	for i := range quotas {
		quotas[i].games = games[i*len(games)/lanes : (i+1)*len(games)/lanes]
		h.lanes[i].position, h.lanes[i].rounds = h.start, 0
	}
	for owed := true; owed; {
		if ctx.Err() != nil {
			return false
		}
		h.track.lap(random, &h.lanes)
		owed = false
		for i := range quotas {
			l := &h.lanes[i]
			h.enter(&quotas[i], l.log[:l.ended])
			if l.ended > 0 {
				l.rounds -= l.log[l.ended-1].rounds()
			}
			if l.rounds >= h.maxRounds && l.position >= ends { // it can only end too late
				h.enter(&quotas[i], []gauge{newGauge(l.rounds+1, stuck)})
				l.position, l.rounds = h.start, 0
			}
			owed = owed || h.owes(&quotas[i])
		}
	}
	return true
}

func (h *heat) owes(q *quota) bool { return len(q.games) > 0 && q.seat < h.players }

// enter counts logged runs towards a quota.
func (h *heat) enter(q *quota, log []gauge) {
	before, maxRounds := int64(0), h.maxRounds
	for len(log) > 0 && h.owes(q) {
		games, seat := q.games[q.game:min(q.game+len(log), len(q.games))], q.seat
		for i, end := range log[:len(games)] {
			rounds := end.rounds() - before
			run := newOutcome(outcome(end.position())*stalemate, rounds, seat) // won if finished
			if rounds > maxRounds {
				run = newOutcome(cutOff, maxRounds, seat)
			}
			games[i], before = min(games[i], run), end.rounds()
		}
		if log, q.game = log[len(games):], q.game+len(games); q.game == len(q.games) {
			q.game, q.seat = 0, q.seat+1
		}
	}
}
