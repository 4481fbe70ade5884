package simulation

import "github.com/snakes/snakes/internal/markov"

// fastestTrack picks the path for tokens that run alone.
func fastestTrack(table *markov.Table) track {
	kernel := newKernel(table)
	if kernel == nil {
		return newWalker(table)
	}
	return kernel
}

// fastestPlayers picks the path for so many whole games.
func fastestPlayers(games *wholeGames, count int64) func() batchPlayer {
	packed := packedTableIfFaster(games, count)
	if packed == nil {
		return games.newPlayer
	}
	return packed.newPlayer
}

// packedTableIfFaster returns nil where the field alone would do as well.
func packedTableIfFaster(games *wholeGames, count int64) *packedTable {
	const (
		fewestGames  = 1000 // to pay for the table
		fewestRounds = 20   // a game that is cut off goes to the field too
		mostHandedOn = 0.1  // such a move takes as long as several on the field alone
	)
	if count < fewestGames || games.maxRounds < fewestRounds || shareHandedOn(games) > mostHandedOn {
		return nil
	}
	return newPackedTable(games)
}

// shareHandedOn estimates from a lone token how many moves a lineup would hand to the field.
func shareHandedOn(games *wholeGames) float64 {
	const trials = 2000
	rules := games.table.Field
	random := newGenerator(0, 0)
	start := rowOf(games.table, games.table.Start)
	next := start
	handedOn := 0.0
	for range trials {
		column, share := next.column(random.word())
		turn := games.slots[column].pick(share)
		finishes := turn.To == rules.Last
		if !finishes && !isQuiet(turn.Move, rules) {
			handedOn++
		}
		next = turn.again
		if finishes || turn.Stuck {
			next = start
		}
	}
	return handedOn / trials
}
