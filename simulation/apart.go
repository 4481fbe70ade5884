package simulation

import (
	"context"

	"github.com/snakes/snakes/internal/markov"
)

// apart plays games in which tokens do not meet, so that each seat can run alone.
func apart(table *markov.Table, track track, options Options) func() batchPlayer {
	return func() batchPlayer {
		return (&soloRuns{start: firstState + table.Start, track: track, players: options.Players, maxRounds: int64(options.MaxRounds)}).play
	}
}

// soloRuns is the scratch space of one worker.
type soloRuns struct {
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
	stalled    int // steps since a round last ended
}

func (h *soloRuns) play(ctx context.Context, random *generator, b *batch) bool {
	games := b.games
	for i := range games {
		games[i] = unplayed
	}
	var quotas [lanes]quota
	for i := range quotas {
		quotas[i].games = games[i*len(games)/lanes : (i+1)*len(games)/lanes]
		h.lanes[i].position, h.lanes[i].rounds = h.start, 0
	}
	for owed, steps := true, longestLap; owed; {
		if ctx.Err() != nil {
			return false
		}
		var before [lanes]int64
		for i := range before {
			before[i] = h.lanes[i].rounds
		}
		h.track.lap(random, &h.lanes, steps)
		var played, wasted int64
		owed = false
		for i := range quotas {
			q, l := &quotas[i], &h.lanes[i]
			if q.stalled += steps; l.rounds > before[i] {
				q.stalled = 0
			}
			played += l.rounds - before[i]
			wasted += h.settle(q, l)
			owed = owed || h.owes(q)
		}
		// Where most runs are given up early, long laps would only overshoot.
		if 3*wasted > played {
			steps = max(steps/2, 8)
		} else if 8*wasted < played {
			steps = min(steps*2, longestLap)
		}
	}
	return true
}

// settle counts the runs that a lane has ended, and gives up the one in hand if it
// cannot matter or cannot end. It returns the rounds that it went on for nothing.
func (h *soloRuns) settle(q *quota, l *lane) (wasted int64) {
	h.enter(q, l.log[:l.ended])
	if l.ended > 0 {
		l.rounds -= l.log[l.ended-1].rounds()
	}
	if !h.owes(q) || l.position < firstState {
		return 0
	}
	game := &q.games[q.game]
	switch soonest := newOutcome(cutOff, min(l.rounds, h.maxRounds)+1, q.seat); {
	case soonest > *game: // an earlier seat has settled the game
		wasted = max(l.rounds-game.round(), 0)
	case l.rounds >= h.maxRounds, q.stalled > maxTurnsInRound:
		*game = soonest
	default:
		return 0
	}
	q.advance(1)
	l.position, l.rounds, q.stalled = h.start, 0, 0
	return wasted
}

func (q *quota) advance(runs int) {
	if q.game += runs; q.game == len(q.games) {
		q.game, q.seat = 0, q.seat+1
	}
}

func (h *soloRuns) owes(q *quota) bool { return len(q.games) > 0 && q.seat < h.players }

// enter counts logged runs towards a quota.
func (h *soloRuns) enter(q *quota, log []packedLane) {
	before, maxRounds := int64(0), h.maxRounds
	for len(log) > 0 && h.owes(q) {
		games, seat := q.games[q.game:min(q.game+len(log), len(q.games))], q.seat
		for i, end := range log[:len(games)] {
			rounds := end.rounds() - before
			run := newOutcome(outcome(end.position())*stalemate, rounds, seat) // won if finished
			if rounds > maxRounds {
				run = newOutcome(cutOff, maxRounds+1, seat)
			}
			games[i], before = min(games[i], run), end.rounds()
		}
		log = log[len(games):]
		q.advance(len(games))
	}
}
