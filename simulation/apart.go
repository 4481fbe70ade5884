package simulation

import (
	"context"

	"github.com/snakes/snakes/internal/markov"
)

// apart plays games in which tokens do not meet, so that each seat can run alone.
func apart(table *markov.Table, track track, options Options) func() batchPlayer {
	return func() batchPlayer {
		runs := &soloRuns{
			start:     firstState + table.Start,
			track:     track,
			players:   options.Players,
			maxRounds: int64(options.MaxRounds),
		}
		return runs.play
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

func (q *quota) advance(runs int) {
	q.game += runs
	if q.game == len(q.games) {
		q.game = 0
		q.seat++
	}
}

func (s *soloRuns) owes(q *quota) bool { return len(q.games) > 0 && q.seat < s.players }

func (s *soloRuns) restart(l *lane) {
	l.position = s.start
	l.rounds = 0
}

func (s *soloRuns) play(ctx context.Context, random *generator, b *batch) bool {
	games := b.games
	for i := range games {
		games[i] = unplayed
	}
	var quotas [lanes]quota
	for i := range quotas {
		quotas[i].games = games[i*len(games)/lanes : (i+1)*len(games)/lanes]
		s.restart(&s.lanes[i])
	}
	steps := longestLap
	for ctx.Err() == nil {
		lap := s.runLap(random, &quotas, steps)
		if !lap.runsAreOwed {
			return true
		}
		steps = lap.nextLength(steps)
	}
	return false
}

// A lapReport adds up what a lap did in all lanes.
type lapReport struct {
	played, wasted int64 // rounds
	runsAreOwed    bool
}

// nextLength shortens the laps where most runs are given up early, as long ones would only overshoot.
func (r lapReport) nextLength(steps int) int {
	const shortestLap = 8
	switch {
	case 3*r.wasted > r.played:
		return max(steps/2, shortestLap)
	case 8*r.wasted < r.played:
		return min(steps*2, longestLap)
	default:
		return steps
	}
}

func (s *soloRuns) runLap(random *generator, quotas *[lanes]quota, steps int) lapReport {
	var before [lanes]int64
	for i := range before {
		before[i] = s.lanes[i].rounds
	}
	s.track.lap(random, &s.lanes, steps)

	var report lapReport
	for i := range quotas {
		q := &quotas[i]
		played := s.lanes[i].rounds - before[i]
		q.stalled += steps
		if played > 0 {
			q.stalled = 0
		}
		report.played += played
		report.wasted += s.settle(q, &s.lanes[i])
		report.runsAreOwed = report.runsAreOwed || s.owes(q)
	}
	return report
}

// settle counts the runs that a lane has ended, and gives up the one in hand if it
// cannot matter or cannot end. It returns the rounds that it went on for nothing.
func (s *soloRuns) settle(q *quota, l *lane) (wasted int64) {
	s.enter(q, l.log[:l.ended])
	if l.ended > 0 {
		l.rounds -= l.log[l.ended-1].rounds()
	}
	if !s.owes(q) || l.position < firstState {
		return 0
	}
	game := &q.games[q.game]
	soonest := newOutcome(cutOff, min(l.rounds, s.maxRounds)+1, q.seat)
	switch {
	case soonest > *game: // an earlier seat has settled the game
		wasted = max(l.rounds-game.round(), 0)
	case l.rounds >= s.maxRounds, q.stalled > maxTurnsInRound:
		*game = soonest
	default:
		return 0
	}
	q.advance(1)
	q.stalled = 0
	s.restart(l)
	return wasted
}

// enter counts logged runs towards a quota.
func (s *soloRuns) enter(q *quota, log []packedLane) {
	var before int64
	maxRounds := s.maxRounds
	for len(log) > 0 && s.owes(q) {
		games := q.games[q.game:min(q.game+len(log), len(q.games))]
		seat := q.seat
		for i, end := range log[:len(games)] {
			rounds := end.rounds() - before
			before = end.rounds()
			run := newOutcome(outcome(end.position())*stalemate, rounds, seat) // won if finished
			if rounds > maxRounds {
				run = newOutcome(cutOff, maxRounds+1, seat)
			}
			games[i] = min(games[i], run)
		}
		log = log[len(games):]
		q.advance(len(games))
	}
}
