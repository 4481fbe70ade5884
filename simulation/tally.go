package simulation

// A tally counts outcomes. Few games are long, so those go in a map.
type tally struct {
	wins                   [1 << seatBits]int64
	short                  [1 << 14]int64 // by round
	long                   map[int64]int64
	stalemates, unfinished int64
}

func newTally() *tally { return &tally{long: map[int64]int64{}} }

func (t *tally) count(games []outcome) {
	for _, game := range games {
		round := uint64(game >> roundShift) // beyond any round, for a stalemate
		switch {
		case game.isCutOff():
			t.unfinished++
		case round < uint64(len(t.short)):
			t.wins[game.seat()]++
			t.short[round]++
		case game < stalemate:
			t.wins[game.seat()]++
			t.long[game.round()]++
		default:
			t.stalemates++
		}
	}
}

// addTo adds the counts to a result.
func (t *tally) addTo(r *Result) {
	addWins := func(round, count int64) {
		missing := int(round) + 1 - len(r.Histogram)
		if missing > 0 {
			r.Histogram = append(r.Histogram, make([]int64, missing)...)
		}
		r.Histogram[round] += count
		r.Games += count
	}
	for round, count := range t.short {
		if count > 0 {
			addWins(int64(round), count)
		}
	}
	for round, count := range t.long {
		addWins(round, count)
	}
	for seat := range r.Wins {
		r.Wins[seat] += t.wins[seat]
	}
	r.Stalemates += t.stalemates
	r.Unfinished += t.unfinished
	r.Games += t.stalemates + t.unfinished
}
