package markov_test

import (
	"testing"

	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

// Either roll leads to a ladder. One who declines the first and climbs the second rolls again for ever.
func TestEachLadderIsJudgedByItsOwnTwoWays(t *testing.T) {
	table := &markov.Table{
		States: []markov.State{{}, {Finished: true}},
		Moves: []markov.Move{
			{Contact: markov.Climbed, Next: 1, Rounds: 1}, {Contact: markov.Declined},
			{Contact: markov.Climbed}, {Contact: markov.Declined, Next: 1, Rounds: 1},
		},
		First: []int32{0, 4, 4},
		Dice:  1,
	}
	testkit.Equal(t, "the dice can pass", table.CanPassDice(), []bool{false, true})
	table.Moves[2].Rounds = 1
	testkit.Equal(t, "once both ways at the second pass them", table.CanPassDice(), []bool{true, true})
}
