package simulation

import (
	"slices"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
)

// A packedTable has the move for each equally likely case of a fresh turn, ready for a lineup.
type packedTable struct {
	packing
	roller
	games *wholeGames
	moves []packedMove // by position, and then by case
}

type packedMove struct {
	quietMove
	isQuiet  bool
	finishes bool
	inTable  int32 // its place among the table's moves
}

const maxPackedMoves = 1 << 18 // 8 MB

// isQuiet reports whether a move only takes the token to a cell: it does not finish or stick,
// and neither earns nor costs a turn.
func isQuiet(move field.Move, rules field.Rules) bool {
	return move.Rounds == 1 && !move.Stuck && move.To != rules.Last
}

// newPackedTable returns nil for games that it does not fit.
func newPackedTable(games *wholeGames) *packedTable {
	table := games.table
	tokens := games.opening.Tokens
	packing, tokensFit := newPacking(len(tokens), table.Field.Last)
	if !tokensFit || slices.Contains(tokens, field.Out) {
		return nil
	}
	cases, casesFit := casesOfEveryMove(table, maxPackedMoves/len(table.Fresh))
	if !casesFit {
		return nil
	}
	t := &packedTable{packing: packing, roller: newRoller(cases), games: games}
	t.moves = make([]packedMove, 0, len(table.Fresh)*cases)
	for position, state := range table.Fresh {
		if state == markov.Missing || position == table.Field.Last {
			t.addIdleRow(position)
		} else {
			t.addRow(state)
		}
	}
	return t
}

// casesOfEveryMove returns the fewest equally likely cases that make up each move's chance, if so many will do.
func casesOfEveryMove(table *markov.Table, most int) (cases int, fits bool) {
	cases = 1
	for _, move := range table.Moves {
		cases, fits = fewestCases([]float64{move.Chance}, cases)
		if !fits || cases > most {
			return 0, false
		}
	}
	return cases, true
}

func (t *packedTable) addRow(state int32) {
	table := t.games.table
	for i, move := range table.From(state) {
		packed := packedMove{finishes: table.States[move.Next].Finished, inTable: table.First[state] + int32(i)}
		forField := table.FieldMove(move)
		if isQuiet(forField, table.Field) {
			packed.isQuiet = true
			packed.quietMove = t.newQuietMove(forField.To, whereMetEndsUp(forField, table.Field))
		}
		cases, _ := casesOf(move.Chance, int(t.cases))
		t.add(packed, cases)
	}
}

// addIdleRow fills a position from which nobody rolls. A lane with no game waits on the last.
func (t *packedTable) addIdleRow(position int) {
	t.add(packedMove{quietMove: t.newQuietMove(position, position), isQuiet: true}, int(t.cases))
}

func (t *packedTable) add(move packedMove, cases int) {
	for range cases {
		t.moves = append(t.moves, move)
	}
}

// whereMetEndsUp has the field play a move onto another token, and returns where that one then is.
// So the packed table needs no rule of capture, just as the table of moves spares it those of snakes.
func whereMetEndsUp(move field.Move, rules field.Rules) int {
	const other = 1 // seat
	f := field.Field{Rules: rules}
	f.Reset(2)
	f.Put(other, move.To, false)
	f.Apply(move)
	return f.Tokens[other].Cell
}
