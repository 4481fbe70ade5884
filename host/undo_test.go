package host_test

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestWhenThereIsSomethingToUndo(t *testing.T) {
	for script, want := range map[string]bool{two: false, two + "real Ada 1": true, two + "real Ada 5": true} {
		testkit.Equal(t, script, newMatch(t, quiz(t, snakes.Variant{}), script).CanUndo(), want)
	}
}

func TestAJoinThatIsUndoneFreesItsSeat(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), two+"join Cy, undo, join Di, join Cy")
	testkit.Equal(t, "seats", seatsOf(match), seatsOf(newMatch(t, quiz(t, snakes.Variant{}), two+"join Di, join Cy")))
}
