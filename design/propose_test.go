package design

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

func TestScoresMatchAFullSolve(t *testing.T) {
	for _, dice := range []string{"d6", "2d6"} {
		solve := func(more ...snakes.Entity) *markov.Solution {
			rules := testkit.Rules(t, testkit.Classic(more...), snakes.Variant{Dice: testkit.Dice(t, dice)})
			solution, err := markov.Solve(markov.Unseal(rules.Table()), markov.NewMeter(t.Context(), math.MaxInt64, nil))
			testkit.Must(t, err)
			return solution
		}
		scorer := newScorer(solve(), 100, []int{79})
		testkit.Equal(t, "can score", scorer.startAt(79, 1), true)
		for to, entity := range map[int]snakes.Entity{
			81: snakes.Ladder{Bottom: 79, Top: 81}, 100: snakes.Ladder{Bottom: 79, Top: 100}, 12: snakes.Snake{Head: 79, Tail: 12},
		} {
			with := solve(entity)
			testkit.Near(t, dice, scorer.score(to), with.MeanTurns(with.Start))
		}
	}
}

// Two dice never land on cell 1, and no token rests on a ladder's bottom.
func TestAJumpThatCannotBeTakenHasNoScore(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(20, map[int]int{5: 15, 9: 1}), snakes.Variant{Dice: testkit.Dice(t, "2d6")})
	solution, err := markov.Solve(markov.Unseal(rules.Table()), markov.NewMeter(t.Context(), math.MaxInt64, nil))
	testkit.Must(t, err)
	scorer := newScorer(solution, 20, []int{1, 5, 7})
	testkit.Equal(t, "from 1, 5 and 7", []bool{scorer.startAt(1, 1), scorer.startAt(5, 1), scorer.startAt(7, 1)}, []bool{false, false, true})
	for _, end := range []int{0, 5, 21} {
		testkit.Equal(t, fmt.Sprint("no score for a jump to ", end), math.IsNaN(scorer.score(end)), true)
	}
}

func TestTheTimeOutDoesNotWaitForALargeStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := inTime(&search{ctx: ctx, order: Order{Size: 830_000}}, func() (int, error) {
		cancel()
		<-t.Context().Done()
		return 0, nil
	})
	testkit.Fails(t, err, context.Canceled)
}
