package snakes_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// referee follows a game by the rule sheet, the slow and obvious way. It shares no
// code with the engine, and takes only the rolls and the picks from it.
type referee struct {
	board            *snakes.Board
	variant          snakes.Variant
	cell, owed       []int
	seat, round      int
	sixes, beforeRun int
	finished         int
}

func (r *referee) follow(t *rapid.T, turn snakes.Turn) {
	v, last := r.variant, r.board.Size()
	from, six := r.cell[r.seat], turn.Roll == v.Dice.Max()
	testkit.Equal(t, "who, when and where", []int{turn.Seat, turn.Round, turn.From}, []int{r.seat, r.round, from})
	if r.sixes == 0 {
		r.beforeRun = from
	}
	if r.sixes++; !six {
		r.sixes = 0
	}

	to, landed, movement := from, from+turn.Roll, snakes.Moved
	again := six && (v.SixAgain || v.ThreeSixes != snakes.ThreeSixesOff)
	switch {
	case r.sixes == 3 && v.ThreeSixes == snakes.ThreeSixesCancel:
		to, landed, again, movement = r.beforeRun, 0, false, snakes.ThirdSix
	case r.sixes == 3 && v.ThreeSixes == snakes.ThreeSixesRestart:
		to, landed, again, movement = v.Start, 0, false, snakes.ThirdSix
	case from == v.Start && v.EnterOn > 0 && turn.Roll != v.EnterOn:
		landed, movement = 0, snakes.Barred
	case landed > last && v.Overshoot == snakes.OvershootStay:
		landed, movement = 0, snakes.Overshot
	case landed > last && v.Overshoot == snakes.OvershootWin:
		landed = last
	case landed > last:
		landed, movement = max(1, 2*last-landed), snakes.Bounced
	}
	testkit.Equal(t, "landed, and how", []any{turn.Landed, turn.Movement}, []any{landed, movement})

	captured := ""
	if landed != 0 {
		var extra bool
		to, extra = r.act(t, landed, slices.Collect(turn.Steps()))
		again = again || extra
		for seat := range r.cell {
			if v.Capture && seat != r.seat && r.cell[seat] == to && to != last && to != v.Start {
				r.cell[seat], captured = v.Start, string(rune('A'+seat))
			}
		}
	}
	testkit.Equal(t, "captured", turn.Captured, captured)
	if r.cell[r.seat] = to; to == last {
		r.finished++
		r.owed[r.seat] = 0
		testkit.Equal(t, "place", turn.Place, r.finished)
	}
	testkit.Equal(t, "to and miss", []int{turn.To, turn.Miss}, []int{to, r.owed[r.seat]})
	if again = again && to != last && r.owed[r.seat] == 0; !again {
		r.pass()
	}
	testkit.Equal(t, "extra turn", turn.ExtraTurn, again && turn.State == snakes.InProgress)
}

func (r *referee) act(t *rapid.T, cell int, steps []snakes.Step) (to int, extra bool) {
	for goOn := true; goOn && r.board.Entity(cell) != nil; steps = steps[1:] {
		effects, _ := r.board.Entity(cell).Effects(r.board.Size())
		if len(steps) == 0 || steps[0].Cell != cell || !slices.Contains(effects, steps[0].Effect) {
			t.Fatalf("cell %d should act, but the steps left are %v", cell, steps)
		}
		goOn = r.variant.Chain && len(effects) == 1 && steps[0].To != cell
		cell, extra = steps[0].To, extra || steps[0].ExtraTurn
		r.owed[r.seat] += steps[0].Miss
	}
	testkit.Equal(t, "steps too many", len(steps), 0)
	return cell, extra
}

func (r *referee) pass() {
	for r.sixes = 0; ; {
		if r.seat = (r.seat + 1) % len(r.cell); r.seat == 0 {
			r.round++
		}
		if r.owed[r.seat] > 0 {
			r.owed[r.seat]--
		} else if r.cell[r.seat] != r.board.Size() {
			return
		}
	}
}

func (r *referee) checkState(t *rapid.T, game *snakes.Game) {
	hopeful := slices.ContainsFunc(game.Players(), func(p snakes.Player) bool { return !p.Stuck && p.Position != r.board.Size() })
	want := snakes.InProgress
	switch {
	case r.finished > 0 && (!r.variant.PlayOn || r.finished == len(r.cell)-1 || !hopeful):
		want = snakes.Finished
	case !hopeful:
		want = snakes.Stalemate
	}
	testkit.Equal(t, "state", game.State(), want)
	testkit.Equal(t, "positions", positions(game), r.cell)
	for seat, player := range game.Players() {
		if want == snakes.InProgress {
			testkit.Equal(t, "turns to miss", player.Miss, r.owed[seat])
		}
	}
}

func TestRandomGames(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules, players := testkit.DrawRules(t), rapid.IntRange(2, 5).Draw(t, "players")
		game := testkit.Game(t, rules, players, snakes.WithSeed(rapid.Uint64().Draw(t, "seed")))
		ref := referee{
			board: rules.Board(), variant: rules.Variant(), round: 1,
			cell: slices.Repeat([]int{rules.Variant().Start}, players), owed: make([]int, players),
		}
		var turns []snakes.Turn
		var moments []string
		for len(turns) < 200 && game.State() == snakes.InProgress {
			moments = append(moments, testkit.Snapshot(game))
			before := game.Players()
			turn, err := game.PlayTurn()
			testkit.Must(t, err)
			turns = append(turns, turn)
			ref.follow(t, turn)
			ref.checkState(t, game)
			testkit.Equal(t, "state told by the turn", turn.State, game.State())
			if before[turn.Seat].Stuck && !game.Players()[turn.Seat].Stuck {
				t.Fatalf("a stuck player rolled free: %+v", turn)
			}
		}
		testkit.Equal(t, "history", slices.Collect(game.History()), turns)

		keep := rapid.IntRange(0, len(turns)-1).Draw(t, "turns kept")
		testkit.Must(t, game.Undo(len(turns)-keep))
		testkit.Equal(t, "after undo", testkit.Snapshot(game), moments[keep])
		for _, want := range turns[keep:] {
			turn, _ := game.PlayTurn()
			testkit.Equal(t, "played again", turn, want)
		}
	})
}
