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
		return fmt.Errorf("the matrix is %w: it is past the limit of %s moves; use fewer cells or simpler dice", ErrOutOfReach, words.Number(mostMoves))
	}
	name := func(state int32) string {
		s := table.States[state]
		if s.Sixes == 0 {
			return strconv.Itoa(int(s.Cell))
		}
		return fmt.Sprintf("%d after %s from %d", s.Cell, []string{1: "1 six", 2: "2 sixes"}[s.Sixes], s.Back)
	}
	out := bufio.NewWriter(w) // which keeps its first error
	_, _ = out.WriteString("from,to,probability\n")
	var moves []markov.Move
	for state := range table.Len() {
		if moves = append(moves[:0], table.From(state)...); table.States[state].Finished {
			moves = append(moves, markov.Move{Next: state, Chance: 1})
		}
		slices.SortStableFunc(moves, func(a, b markov.Move) int { return int(a.Next - b.Next) })
		for i := 0; i < len(moves) && table.States[state].Reached; i++ {
			if i+1 < len(moves) && moves[i+1].Next == moves[i].Next {
				moves[i+1].Chance += moves[i].Chance
			} else {
				_, _ = out.WriteString(name(state) + "," + name(moves[i].Next) + "," + strconv.FormatFloat(min(moves[i].Chance, 1), 'g', -1, 64) + "\n")
			}
		}
	}
	return out.Flush()
}
