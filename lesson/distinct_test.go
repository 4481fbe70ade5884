package lesson

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/testkit"
)

// The search so seldom finds a board twice that no order can be relied on to show this.
func TestNoTwoTablesAreGivenOneBoard(t *testing.T) {
	var s search
	var taken []bool
	for _, tail := range []int{4, 5, 4, 6, 5} {
		rules := testkit.Rules(t, testkit.Jumps(20, map[int]int{17: tail}), snakes.Variant{})
		taken = append(taken, s.add(&design.Result{Rules: rules}))
	}
	testkit.Equal(t, "taken", taken, []bool{true, true, false, true, false})
	testkit.Equal(t, "boards", len(s.boards), 3)
	testkit.Fails(t, s.unmet(), ErrTime, "Only 3 different boards", "Ask for 3 tables or fewer")
}
