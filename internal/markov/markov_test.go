package markov_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

// tableOf takes the moves of each state but the last, which is finished.
func tableOf(rows ...[]markov.Move) *markov.Table {
	table := &markov.Table{States: make([]markov.State, len(rows)+1), First: []int32{0}}
	for _, row := range append(rows, nil) {
		table.Moves = append(table.Moves, row...)
		table.First = append(table.First, int32(len(table.Moves)))
	}
	table.States[len(rows)].Finished = true
	return table
}

// drawTable draws any chain at all, which need not be a game's.
func drawTable(t *rapid.T) *markov.Table {
	rows := make([][]markov.Move, rapid.IntRange(1, 12).Draw(t, "states"))
	for i := range rows {
		targets := rapid.SliceOfN(rapid.IntRange(0, len(rows)), 1, 4).Draw(t, "targets")
		for k, next := range targets {
			// Only a move forward keeps the round going, so every round ends.
			rounds := int16(1)
			if i < next && next < len(rows) && rapid.Bool().Draw(t, "again") {
				rounds = 0
			}
			rows[i] = append(rows[i], markov.Move{Chance: float64(2*(k+1)) / float64(len(targets)*(len(targets)+1)), Next: int32(next), Rounds: rounds})
		}
	}
	return tableOf(rows...)
}

func unlimited() *markov.Meter { return markov.NewMeter(context.Background(), math.MaxInt64, nil) }

// markStuck finds by brute force who can finish, and checks LeadsTo against that.
func markStuck(t *rapid.T, table *markov.Table) {
	leads := make([]bool, table.Len())
	for range table.Len() {
		for state := range table.Len() {
			leads[state] = table.States[state].Finished || slices.ContainsFunc(table.From(state), func(m markov.Move) bool { return leads[m.Next] })
		}
	}
	testkit.Equal(t, "leads to the end", table.LeadsTo(func(s int32) bool { return table.States[s].Finished }), leads)
	for state := range leads {
		table.States[state].Stuck = !leads[state]
	}
}

// checkSolver compares both uses of a solver with the inverse of I − Q, where Q has the moves that go on.
func checkSolver(t *rapid.T, table *markov.Table, solver *markov.Solver, inSet func(int) bool, goesOn func(markov.Move) bool) {
	n := len(table.States)
	system := mat.NewDense(n, n, nil)
	for i := range n {
		system.Set(i, i, 1)
		for _, move := range table.From(int32(i)) {
			if j := int(move.Next); inSet(i) && inSet(j) && goesOn(move) {
				system.Set(i, j, system.At(i, j)-move.Chance)
			}
		}
	}
	var visits mat.Dense
	testkit.Must(t, visits.Inverse(system))
	for i := range n {
		row, column := make([]float64, n), make([]float64, n)
		row[i], column[i] = 1, 1
		solver.Visits(row)
		solver.Total(column)
		for j := range n {
			if inSet(i) && inSet(j) && max(math.Abs(row[j]-visits.At(i, j)), math.Abs(column[j]-visits.At(j, i))) > 1e-7*(1+row[j]+column[j]) {
				t.Fatalf("between %d and %d: visits %v and total %v, want %v and %v", i, j, row[j], column[j], visits.At(i, j), visits.At(j, i))
			}
		}
	}
}

func TestSolversAgreeWithADenseInverse(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		table := drawTable(t)
		markStuck(t, table)
		solver, err := markov.NewSolver(table, unlimited())
		testkit.Must(t, err)
		checkSolver(t, table, solver, func(i int) bool { return table.States[i].Open() }, func(markov.Move) bool { return true })
		solver, err = markov.NewRoundSolver(table, unlimited())
		testkit.Must(t, err)
		checkSolver(t, table, solver, func(i int) bool { return !table.States[i].Finished }, func(m markov.Move) bool { return m.Rounds == 0 })
	})
}

// It takes n heads in a row, each with the chance p, and a tail begins again.
func headsInARow(n int, p float64) *markov.Table {
	rows := make([][]markov.Move, n)
	for i := range rows {
		rows[i] = []markov.Move{{Chance: 1 - p}, {Chance: p, Next: int32(i + 1)}}
	}
	return tableOf(rows...)
}

func TestAnEnormousMeanKeepsItsDigits(t *testing.T) {
	solution, err := markov.Solve(headsInARow(200, 0.5), unlimited())
	testkit.Must(t, err)
	testkit.Near(t, "tosses", solution.MeanTurns(0), math.Pow(2, 201)-2)

	_, err = markov.Solve(headsInARow(200, 0.01), unlimited())
	testkit.Fails(t, err, markov.ErrRange)
}

func TestTheMeter(t *testing.T) {
	_, err := markov.Solve(headsInARow(200, 0.5), markov.NewMeter(t.Context(), 50, nil))
	testkit.Fails(t, err, markov.ErrBudget)

	ctx, cancel := context.WithCancel(t.Context())
	var told []float64
	meter := markov.NewMeter(ctx, 1<<22, func(done float64) { told = append(told, done) })
	testkit.Must(t, meter.Spend(1, 0.1))
	testkit.Must(t, meter.Spend(1<<20, 0.5))
	cancel()
	testkit.Fails(t, meter.Spend(1<<20, 1.5), context.Canceled)
	testkit.Equal(t, "progress and steps left", []any{told, meter.Left()}, []any{[]float64{0.5, 1}, int64(1<<21 - 1)})
}
