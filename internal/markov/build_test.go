package markov_test

import (
	"testing"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

// inTwos is a board of six cells, on which every turn goes two forward.
func inTwos(maxMoves int) markov.Source {
	const last = 6
	list := func(from markov.Spot, yield func(markov.Branch) bool) {
		if from.Cell < last {
			yield(markov.Branch{To: markov.Spot{Cell: min(from.Cell+2, last)}, Chance: 1, Roll: 2, Rounds: 1})
		}
	}
	return markov.Source{Field: field.Rules{Last: last}, Dice: 1, MaxMoves: maxMoves, List: list}
}

func TestATableHasOnlyWhatCanFollow(t *testing.T) {
	table, _ := markov.Build(inTwos(10), []int{5})
	testkit.Equal(t, "the states", table.States, []markov.State{
		{Cell: 0, Reached: true},
		{Cell: 2, Reached: true},
		{Cell: 4, Reached: true},
		{Cell: 5},
		{Cell: 6, Reached: true, Finished: true},
	})
	testkit.Equal(t, "by position", table.Fresh, []int32{0, markov.Missing, 1, markov.Missing, 2, 3, 4})
	testkit.Equal(t, "the work", table.Work(), 4)
	for spot, want := range map[markov.Spot]bool{
		{Cell: 2}: true, {Cell: 3}: false, {Cell: -1}: false, {Cell: 7}: false, {Cell: 2, Sixes: 1}: false, {Cell: 6, Sixes: 1}: false,
	} {
		_, found := table.Lookup(spot)
		testkit.Equal(t, "found", found, want)
	}
}

func TestTheBudgetOfMoves(t *testing.T) {
	_, fits := markov.Build(inTwos(3), nil)
	testkit.Equal(t, "three moves in a budget of three", fits, true)
	_, fits = markov.Build(inTwos(2), nil)
	testkit.Equal(t, "and in one of two", fits, false)
}

// No single step is out of range, but the chance to take both is.
func TestAChanceTooSmallToHoldIsRefused(t *testing.T) {
	const rare = 1e-150
	table := tableOf(
		[]markov.Move{{Chance: 1, Next: 2}, {Chance: rare, Next: 1}},
		[]markov.Move{{Chance: 1, Next: 2}, {Chance: rare, Next: 3}},
		[]markov.Move{{Chance: 1, Next: 2}},
	)
	table.States[2].Stuck = true
	table.Dice = 1
	_, err := markov.Solve(table, unlimited())
	testkit.Fails(t, err, markov.ErrRange)
	_, err = markov.SolveBest(table)
	testkit.Fails(t, err, markov.ErrRange)
}
