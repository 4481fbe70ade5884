package simulation

import (
	"math"
	"math/big"
)

// A Result counts how the games ended. Wins, Stalemates and Unfinished add up to Games.
type Result struct {
	Games      int64
	Wins       []int64 // by seat
	Stalemates int64
	Unfinished int64   // cut off at Options.MaxRounds, or in a round of over a million turns
	Histogram  []int64 // won games by the round of the win, from round 0
	Partial    bool    // the run was cancelled, so Games is less than was asked for

	// MeanTurns estimates the rolls of all players in a game that is won. It is nil unless
	// two or more were won and played turn by turn, as they are under capture or from a given game.
	MeanTurns *Estimate
}

// An Estimate is a figure and its standard error. Either is NaN if there were too
// few games to give it. Where all games agree, the error is what one that differed would give.
type Estimate struct{ Value, StdErr float64 }

// Share estimates the chance of something that happened in count of the games,
// such as Wins[0] or Stalemates.
func (r *Result) Share(count int64) Estimate {
	games := float64(r.Games)
	share := float64(count) / games
	if r.Games < 2 {
		return Estimate{Value: share, StdErr: math.NaN()}
	}
	return Estimate{Value: share, StdErr: max(math.Sqrt(share*(1-share)/(games-1)), 1/games)}
}

// MeanRounds estimates the round of the win.
func (r *Result) MeanRounds() Estimate {
	// The conversions keep every platform from fusing a product with its sum.
	var wins, sum, squares float64
	for round, count := range r.Histogram {
		wins += float64(count)
		sum += float64(float64(round) * float64(count))
	}
	mean := sum / wins
	for round, count := range r.Histogram {
		off := float64(round) - mean
		squares += float64(off * off * float64(count))
	}
	return meanOf(wins, mean, squares)
}

// meanOf takes the sum of the squared distances from the mean, of whole numbers.
func meanOf(count, mean, squares float64) Estimate {
	if count < 2 {
		return Estimate{Value: mean, StdErr: math.NaN()}
	}
	return Estimate{Value: mean, StdErr: max(math.Sqrt(max(squares, 0)/(count-1)/count), 1/count)}
}

func (r *Result) setTurns(turns, squares *big.Float) {
	sum, _ := turns.Float64()
	squared, _ := squares.Float64()
	wins := float64(r.Games - r.Stalemates - r.Unfinished)
	if sum > 0 && wins > 1 {
		r.MeanTurns = new(meanOf(wins, sum/wins, squared-float64(sum*sum)/wins))
	}
}
