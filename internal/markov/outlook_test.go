package markov_test

import (
	"testing"

	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

func TestTheBestWayIsTheLikeliestThenTheFastestThenTheFirst(t *testing.T) {
	way := func(chance, meanRounds float64) markov.Outlook {
		return markov.Outlook{Finish: chance, Rounds: chance * meanRounds}
	}
	for name, c := range map[string]struct {
		ways []markov.Outlook
		best int
	}{
		"a faster way that may not finish": {[]markov.Outlook{way(0.5, 2), way(1, 10), way(0.9, 3)}, 1},
		"equal chances":                    {[]markov.Outlook{way(1, 10), way(1, 8), way(1, 9)}, 1},
		"equal but for rounding":           {[]markov.Outlook{way(1, 10+1e-11), way(1, 10)}, 0},
	} {
		testkit.Equal(t, name, markov.FirstBest(c.ways), c.best)
	}
}
