package analysis

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
)

// WriteMatrix writes a lone player's one-turn transitions as CSV, with the header
// from,to,probability and a row for each pair that has a chance. The last cell leads to
// itself. A state inside a run of sixes has a name such as "18 after 2 sixes from 6".
func WriteMatrix(w io.Writer, rules *snakes.Rules) error {
	const mostMoves = 6_500_000
	table := markov.Unseal(rules.Table())
	switch {
	case table == nil || w == nil:
		return snakes.ErrNotMade
	case len(table.Moves) > mostMoves:
		return fmt.Errorf("the matrix is %w: it is past the limit of %s moves; use fewer cells or simpler dice",
			ErrOutOfReach, words.Number(mostMoves))
	}
	out := bufio.NewWriter(w) // which keeps its first error
	_, _ = out.WriteString("from,to,probability\n")
	var moves []markov.Move
	for number, state := range table.States {
		if !state.Reached {
			continue
		}
		moves = append(moves[:0], table.From(int32(number))...)
		if state.Finished {
			moves = append(moves, markov.Move{Next: int32(number), Chance: 1})
		}
		from := nameOf(state)
		for _, move := range mergeByNext(moves) {
			to := nameOf(table.States[move.Next])
			chance := strconv.FormatFloat(min(move.Chance, 1), 'g', -1, 64)
			_, _ = out.WriteString(from + "," + to + "," + chance + "\n")
		}
	}
	return out.Flush()
}

// mergeByNext leaves one move to each state, in order, in the memory of those that it is given.
func mergeByNext(moves []markov.Move) []markov.Move {
	slices.SortStableFunc(moves, func(a, b markov.Move) int { return int(a.Next - b.Next) })
	merged := moves[:0]
	for _, move := range moves {
		last := len(merged) - 1
		if last >= 0 && merged[last].Next == move.Next {
			merged[last].Chance += move.Chance
		} else {
			merged = append(merged, move)
		}
	}
	return merged
}

func nameOf(state markov.State) string {
	switch state.Sixes {
	case 0:
		return strconv.Itoa(int(state.Cell))
	case 1:
		return fmt.Sprintf("%d after 1 six from %d", state.Cell, state.Back)
	}
	return fmt.Sprintf("%d after %d sixes from %d", state.Cell, state.Sixes, state.Back)
}
