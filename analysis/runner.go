package analysis

import (
	"math"
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

const (
	maxRounds  = 1_000_000
	maxWaiting = 5_000_000 // shares of a token that sit out turns at one time
)

// A share is an event's chance, and that chance times the mean turns taken.
type share struct{ chance, turns float64 }

func (s share) plus(t share) share {
	return share{chance: s.chance + t.chance, turns: s.turns + t.turns}
}

// and joins the events of two players who do not affect each other: their chances
// multiply and their turns add up.
func (s share) and(t share) share {
	return share{chance: s.chance * t.chance, turns: float64(s.turns*t.chance) + float64(s.chance*t.turns)}
}

// A course is what all runners on one table have in common.
type course struct {
	*markov.Solution
	extraTurns *markov.Solver // nil if there are none
	longest    int            // the most rounds that a move takes
	cost       int            // the steps of one round
	meter      *markov.Meter
}

// newCourse refuses at once if the rounds that are sure to be needed pass the budget.
func newCourse(s *markov.Solution, meter *markov.Meter, rounds float64) (*course, error) {
	c := &course{Solution: s, longest: longestWait(s.Table), meter: meter}
	c.cost = len(s.Moves) + len(s.States) + c.longest
	isInReach := rounds <= maxRounds && rounds*float64(c.cost) <= float64(meter.Left())
	if !isInReach {
		return nil, markov.ErrBudget
	}
	hasExtraTurns := slices.ContainsFunc(s.Moves, func(m markov.Move) bool { return m.Rounds == 0 })
	if hasExtraTurns {
		var err error
		c.extraTurns, err = markov.NewRoundSolver(s.Table, meter)
		if err != nil {
			return nil, err
		}
		c.cost += 2 * c.extraTurns.Cost()
	}
	return c, nil
}

// A runner follows every way that one token can go, a round at a time.
type runner struct {
	*course
	rounds []round

	chance, turns []float64 // by state, at the start of the coming round
	next          []share
	benches       []bench // by the round in which they play again, in a ring
	waiting       int
}

// A round is what is known of a runner when that round is over.
type round struct {
	finish share   // it finished in this round
	still  share   // it has not finished yet, and may be stuck
	toCome float64 // the chance that it finishes later
}

// A bench holds the shares of a token that miss turns.
type bench struct {
	states []int32
	shares []share
	still  share
	toCome float64
}

func (b *bench) add(state int32, part share, chanceToFinish float64) {
	b.states = append(b.states, state)
	b.shares = append(b.shares, part)
	b.still = b.still.plus(part)
	b.toCome += float64(part.chance * chanceToFinish)
}

func (c *course) runner(state int32) *runner {
	r := &runner{
		course:  c,
		rounds:  []round{{still: share{chance: 1}, toCome: c.Finish[state]}},
		chance:  make([]float64, c.Len()),
		turns:   make([]float64, c.Len()),
		next:    make([]share, c.Len()),
		benches: make([]bench, c.longest),
	}
	r.chance[state] = 1
	return r
}

// benchAfter returns the bench of the shares whose move, in the round in hand, takes so many rounds.
func (r *runner) benchAfter(rounds int) *bench {
	return &r.benches[(len(r.rounds)+rounds)%len(r.benches)]
}

func (r *runner) runToEnd() error {
	for r.rounds[len(r.rounds)-1].toCome >= negligible*r.rounds[0].toCome {
		if err := r.step(); err != nil {
			return err
		}
	}
	return nil
}

// after returns the runner's figures after so many rounds of its own.
func (r *runner) after(rounds int) (round, error) {
	for len(r.rounds) <= rounds {
		if err := r.step(); err != nil {
			return round{}, err
		}
	}
	return r.rounds[max(rounds, 0)], nil
}

func (r *runner) step() error {
	if len(r.rounds) > maxRounds || r.waiting > maxWaiting {
		return markov.ErrBudget
	}
	r.takeTurns()
	r.passDice()
	r.rounds = append(r.rounds, r.closeRound())
	return r.meter.Spend(r.cost, r.progress())
}

// takeTurns counts every turn of this round. Extra turns can go round in circles,
// so they are solved for and not followed.
func (r *runner) takeTurns() {
	if r.extraTurns != nil {
		r.extraTurns.Visits(r.chance)
	}
	for state, chance := range r.chance {
		r.turns[state] += chance
	}
	if r.extraTurns != nil {
		r.extraTurns.Visits(r.turns)
	}
}

// passDice makes the moves that end the round.
func (r *runner) passDice() {
	// Far smaller chances cannot change a digit, and slow the processor when they underflow.
	tiny := 1e-40 * r.rounds[0].toCome
	next := r.next
	for state, chance := range r.chance {
		if chance <= tiny {
			continue
		}
		turns := r.turns[state]
		moves := r.From(int32(state))
		for i := range moves {
			move := &moves[i]
			part := share{chance: float64(chance * move.Chance), turns: float64(turns * move.Chance)}
			if move.Rounds == 1 {
				next[move.Next] = next[move.Next].plus(part)
			} else if move.Rounds > 1 {
				r.benchAfter(int(move.Rounds)).add(move.Next, part, r.Finish[move.Next])
				r.waiting++
			}
		}
	}
}

// closeRound sums up the round, and sets out the next.
func (r *runner) closeRound() (sum round) {
	due := r.benchAfter(1)
	for i, state := range due.states {
		r.next[state] = r.next[state].plus(due.shares[i])
	}
	r.waiting -= len(due.states)
	*due = bench{}

	sum.finish = r.next[r.FinishedState()]
	r.next[r.FinishedState()] = share{}
	for state, part := range r.next {
		r.chance[state] = part.chance
		r.turns[state] = part.turns
		sum.still = sum.still.plus(part)
		sum.toCome += float64(part.chance * r.Finish[state])
	}
	clear(r.next)
	for i := range r.benches {
		sum.still = sum.still.plus(r.benches[i].still)
		sum.toCome += r.benches[i].toCome
	}
	return sum
}

// progress guesses the share of the rounds that are done: the first third up to the
// mean, and the rest by the digits that the tail has lost.
func (r *runner) progress() float64 {
	const bitsToNegligible = 40
	toMean := min(float64(len(r.rounds))/r.MeanTurns(r.Start), 1)
	_, exponent := math.Frexp(r.rounds[len(r.rounds)-1].toCome / r.rounds[0].toCome)
	ofTail := float64(max(-exponent, 0)) / bitsToNegligible
	return (toMean + 2*ofTail) / 3
}
