package snakes_test

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// attempt tries a random action on both the game and the referee. It returns nil if they refuse.
func attempt(t *rapid.T, game *snakes.Game, ref *referee) snakes.Event {
	action, before := testkit.DrawAction(t, game), testkit.Snapshot(game)
	done, err := action.Take(game)
	if _, endless := errors.AsType[*snakes.EndlessError](err); !endless { // the referee cannot tell that one
		testkit.Equal(t, "allowed", err == nil, ref.try(action))
	}
	if err == nil {
		return done
	}
	_, typed := errors.AsType[*snakes.ActionError](err)
	testkit.Equal(t, "a typed error, and the game after it", []any{typed, testkit.Snapshot(game)}, []any{true, before})
	return nil
}

// playForeseen plays a turn, which must be the one previewed and, unless it is ruled, among
// the outcomes. It returns false for a ruling that is refused.
func playForeseen(t *rapid.T, game *snakes.Game, given snakes.Given) (snakes.Turn, bool) {
	total, foreseen := 0.0, map[[5]int]bool{}
	gist := func(turn snakes.Turn) [5]int {
		return [5]int{turn.Roll, turn.To, turn.Miss, int(turn.Answer), len(turn.Detail().Steps)}
	}
	before := testkit.Snapshot(game)
	for turn, chance := range game.OutcomesWith(given.Dice, given.Ladder) {
		total, foreseen[gist(turn)] = total+chance, true
	}
	previewed, previewErr := game.Preview(given)
	testkit.Equal(t, "the game after looking ahead", testkit.Snapshot(game), before)

	turn, err := game.PlayWith(given)
	testkit.Equal(t, "the preview", []any{previewed, previewErr}, []any{turn, err})
	_, endless := errors.AsType[*snakes.EndlessError](err) // the referee cannot tell that one
	if endless && given.Ruling != nil {
		testkit.Equal(t, "the game after a refusal", testkit.Snapshot(game), before)
		return turn, false
	}
	testkit.Must(t, err)
	testkit.Near(t, "the chances of the outcomes", total, 1)
	testkit.Equal(t, "the turn was foreseen", foreseen[gist(turn)] || given.Ruling != nil, true)
	return turn, true
}

func TestRandomGames(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules, names := testkit.DrawRules(t), []string{"A", "B", "C", "D"}[:rapid.IntRange(1, 4).Draw(t, "players")]
		game, err := snakes.NewGame(rules, names, snakes.WithSolo(), snakes.WithSeed(rapid.Uint64().Draw(t, "seed")))
		testkit.Must(t, err)
		ref := &referee{board: rules.Board(), variant: rules.Variant(), round: 1}
		for _, name := range names {
			ref.seats = append(ref.seats, seat{name: name, cell: rules.Variant().Start})
		}
		var events []snakes.Event
		for range rapid.IntRange(0, 2).Draw(t, "actions before the start") {
			if event := attempt(t, game, ref); event != nil {
				events = append(events, event)
			}
		}
		setUp := testkit.Snapshot(game)
		ref.started = true
		testkit.Must(t, game.Start())

		var moments, beforeTurns []string
		for actions := rapid.IntRange(0, 3).Draw(t, "actions in ten"); len(events) < 100 && game.State() == snakes.InProgress; {
			moment, event := testkit.Snapshot(game), snakes.Event(nil)
			if rapid.IntRange(0, 9).Draw(t, "kind") >= 10-actions {
				event = attempt(t, game, ref)
			}
			if event == nil {
				given := testkit.DrawGiven(t, rules)
				turn, played := playForeseen(t, game, given)
				if !played {
					continue
				}
				testkit.Equal(t, "the host's answer counts", turn.Asked == 0 || given.Answer == snakes.NoAnswer || turn.Answer == given.Answer, true)
				testkit.Equal(t, "the host's dice count", turn.Dice, cmp.Or(given.Dice, turn.Dice))
				testkit.Equal(t, "the host's way counts", turn.Ladder == "" || given.Ladder == "" || turn.Ladder == given.Ladder, true)
				ref.follow(t, turn, given.Ruling)
				event, beforeTurns = turn, append(beforeTurns, moment)
			}
			events, moments = append(events, event), append(moments, moment)
			compare(t, game, ref)
		}
		testkit.Equal(t, "events", slices.Collect(game.Events()), events)

		if clone := game.Clone(); len(beforeTurns) > 0 {
			keep := rapid.IntRange(0, len(beforeTurns)-1).Draw(t, "turns kept")
			testkit.Must(t, clone.Undo(len(beforeTurns)-keep))
			testkit.Equal(t, "after undo", testkit.Snapshot(clone), beforeTurns[keep])
			clone.Reset(1)
			testkit.Equal(t, "after a reset", testkit.Snapshot(clone), setUp)
		}
		for _, moment := range slices.Backward(moments) {
			testkit.Must(t, game.UndoEvent())
			testkit.Equal(t, "after the last event is undone", testkit.Snapshot(game), moment)
		}
		testkit.Fails(t, game.UndoEvent(), snakes.ErrUndo)
	})
}

func compare(t *rapid.T, game *snakes.Game, ref *referee) {
	testkit.Equal(t, "state", game.State(), ref.state())
	got, want := game.Players(), ref.players()
	if current, playing := game.Current(); playing {
		testkit.Equal(t, "whose turn it is", current.Name, want[ref.seat].Name)
	} else {
		for i := range got { // after the end, nobody counts the turns to miss
			got[i].Miss, want[i].Miss = 0, 0
		}
	}
	testkit.Equal(t, "players", got, want)
}

// referee follows a game by the rule sheet, the slow and obvious way. It shares no
// code with the engine, and takes only the rolls, answers and picks from it.
type referee struct {
	board   *snakes.Board
	variant snakes.Variant
	seats   []seat
	started bool

	seat, round int
	roller      spot // the run of sixes
	finished    int
}

type seat struct {
	name       string
	cell, owed int
	left       bool
}

// A spot is a token on a cell, perhaps in a run of sixes.
type spot struct{ cell, sixes, beforeRun int }

func (r *referee) isIn(s seat) bool { return !s.left && s.cell != r.board.Size() }

// land returns where a roll leads, or 0, and where the token is if it does not land.
func (r *referee) land(from spot, dice snakes.Dice, roll int) (landed int, movement snakes.Movement, next spot) {
	v, last := r.variant, r.board.Size()
	if next = from; from.sixes == 0 {
		next.beforeRun = from.cell
	}
	next.sixes++
	if roll != dice.Max() || v.ThreeSixes == snakes.ThreeSixesOff {
		next = spot{cell: from.cell}
	}
	switch landed = from.cell + roll; {
	case next.sixes == 3 && v.ThreeSixes == snakes.ThreeSixesCancel:
		return 0, snakes.ThirdSix, spot{cell: next.beforeRun}
	case next.sixes == 3:
		return 0, snakes.ThirdSix, spot{cell: v.Start}
	case from.cell == v.Start && v.EnterOn > 0 && roll != v.EnterOn:
		return 0, snakes.Barred, next
	case landed <= last:
		return landed, snakes.Moved, next
	case v.Overshoot == snakes.OvershootStay:
		return 0, snakes.Overshot, next
	case v.Overshoot == snakes.OvershootWin:
		return last, snakes.Moved, next
	}
	return max(1, 2*last-landed), snakes.Bounced, next
}

// ends lists where the entity on a cell may leave a token, and whether it then has turns to miss.
func (r *referee) ends(cell int) (ends []snakes.Effect) {
	if r.board.Entity(cell) == nil {
		return []snakes.Effect{{To: cell}}
	}
	effects, _ := r.board.Entity(cell).Effects(r.board.Size())
	if !r.variant.Chain || len(effects) > 1 || effects[0].To == cell {
		return effects
	}
	for _, end := range r.ends(effects[0].To) {
		ends = append(ends, snakes.Effect{To: end.To, Miss: end.Miss + effects[0].Miss})
	}
	return ends
}

func (r *referee) canFinish(from spot, seen map[spot]bool) bool {
	if from.cell == r.board.Size() || seen[from] {
		return !seen[from]
	}
	seen[from] = true
	return slices.ContainsFunc(r.variant.AllDice(), func(dice snakes.Dice) bool { return r.canFinishWith(from, dice, seen) })
}

func (r *referee) canFinishWith(from spot, dice snakes.Dice, seen map[spot]bool) bool {
	for roll := range dice.Max() + 1 {
		landed, _, stays := r.land(from, dice, roll)
		ends := r.ends(landed)
		_, isLadder := r.board.Entity(landed).(snakes.Ladder)
		if _, asked := r.board.Question(landed); landed == 0 {
			ends = []snakes.Effect{{To: stays.cell}}
		} else if asked && r.board.Entity(landed) == nil {
			ends = append(ends, snakes.Effect{To: stays.cell})
		} else if asked || isLadder && r.variant.OptionalLadders {
			ends = append(ends, snakes.Effect{To: landed})
		}
		for _, end := range ends {
			next := spot{end.To, stays.sixes, stays.beforeRun}
			if end.Miss > 0 {
				next = spot{cell: end.To}
			}
			if dice.Chance(roll) > 0 && r.canFinish(next, seen) {
				return true
			}
		}
	}
	return false
}

func (r *referee) follow(t *rapid.T, turn snakes.Turn, ruling *snakes.Effect) {
	v, last, mover := r.variant, r.board.Size(), &r.seats[r.seat]
	testkit.Equal(t, "who, when and where", []int{turn.Seat, turn.Round, turn.From}, []int{r.seat, r.round, mover.cell})
	r.roller.cell = mover.cell
	dice := testkit.Dice(t, cmp.Or(string(turn.Dice), v.Dice.String()))
	testkit.Equal(t, "dice are chosen, and show the roll", []bool{turn.Dice != "", dice.Chance(turn.Roll) > 0}, []bool{v.ChooseDice != nil, true})
	landed, movement, next := r.land(r.roller, dice, turn.Roll)
	_, asked := r.board.Question(landed)
	if ruling != nil {
		landed, movement, next, asked = ruling.To, snakes.Ruled, spot{cell: ruling.To}, false
		mover.owed = ruling.Miss
	}
	again := turn.Roll == dice.Max() && (v.SixAgain || v.ThreeSixes != snakes.ThreeSixesOff) && movement != snakes.ThirdSix
	again = again || ruling != nil && ruling.ExtraTurn

	testkit.Equal(t, "asked and answered", []bool{turn.Asked == landed && landed > 0, turn.Answer != snakes.NoAnswer}, []bool{asked, asked})
	stopped, offered := false, false
	switch r.board.Entity(landed).(type) {
	case snakes.Snake:
		stopped = turn.Answer == snakes.Right
	case snakes.Ladder:
		offered = v.OptionalLadders && turn.Answer != snakes.Wrong && ruling == nil
		stopped = turn.Answer == snakes.Wrong || turn.Ladder == snakes.Stay
	case nil:
		if turn.Answer == snakes.Wrong {
			landed, movement = 0, snakes.Mistaken
		}
	}
	testkit.Equal(t, "landed, how, and a ladder was offered", []any{turn.Landed, turn.Movement, turn.Ladder != ""}, []any{landed, movement, offered})

	captured, steps := "", slices.Collect(turn.Steps())
	if landed != 0 {
		next.cell = landed
		for goOn := !stopped && ruling == nil; goOn && r.board.Entity(next.cell) != nil; steps = steps[1:] {
			effects, _ := r.board.Entity(next.cell).Effects(last)
			if len(steps) == 0 || steps[0].Cell != next.cell || !slices.Contains(effects, steps[0].Effect) {
				t.Fatalf("cell %d should act, but the steps left are %v", next.cell, steps)
			}
			goOn = v.Chain && len(effects) == 1 && steps[0].To != next.cell
			next.cell, again, mover.owed = steps[0].To, again || steps[0].ExtraTurn, mover.owed+steps[0].Miss
		}
	}
	if landed != 0 || movement == snakes.ThirdSix { // which may lead back onto a player who has returned
		if other := r.rival(r.seat, next.cell); other >= 0 {
			r.seats[other].cell, captured = v.Start, r.seats[other].name
		}
	}
	place := 0
	if r.roller, mover.cell = next, next.cell; next.cell == last {
		r.finished++
		mover.owed, place = 0, r.finished
	}
	testkit.Equal(t, "steps too many, to, miss, place and captured",
		[]any{len(steps), turn.To, turn.Miss, turn.Place, turn.Captured}, []any{0, next.cell, mover.owed, place, captured})
	if again = again && next.cell != last && mover.owed == 0; !again {
		r.pass()
	}
	testkit.Equal(t, "extra turn and state", []any{turn.ExtraTurn, turn.State}, []any{again && r.state() == snakes.InProgress, r.state()})
}

// rival returns the other seat that a capture on a position would concern, or -1.
func (r *referee) rival(mover, position int) int {
	for i, other := range r.seats {
		if r.variant.Capture && i != mover && r.isIn(other) && other.cell == position && position != r.variant.Start && position != 0 {
			return i
		}
	}
	return -1
}

func (r *referee) pass() {
	for r.roller = (spot{}); slices.ContainsFunc(r.seats, r.isIn); {
		if r.seat = (r.seat + 1) % len(r.seats); r.seat == 0 {
			r.round++
		}
		if next := &r.seats[r.seat]; r.isIn(*next) && next.owed > 0 {
			next.owed--
		} else if r.isIn(*next) {
			return
		}
	}
}

// try takes an action if the rules allow it, and reports whether they do.
func (r *referee) try(action testkit.Attempt) bool {
	find := func(name string) int { return slices.IndexFunc(r.seats, func(s seat) bool { return s.name == name }) }
	if state := r.state(); state != snakes.InProgress && (state != snakes.NotStarted || action.Kind == snakes.Left || action.Kind == snakes.Passed) {
		return false
	}
	switch i := find(action.Player); action.Kind {
	case snakes.Joined:
		if i < 0 {
			r.seats = append(r.seats, seat{name: action.Player, cell: r.variant.Start})
			return true
		}
		if !r.seats[i].left {
			return false
		}
		if r.seats[i].left = false; r.rival(i, r.seats[i].cell) >= 0 {
			r.seats[i].cell = r.variant.Start
		}
	case snakes.Left:
		if i < 0 || !r.isIn(r.seats[i]) {
			return false
		}
		if r.seats[i].left, r.seats[i].owed = true, 0; i == r.seat {
			r.pass()
		}
	case snakes.Passed:
		r.pass()
	default:
		seats := slices.Clone(r.seats)
		for k, p := range action.Placements {
			if i = find(p.Player); i < 0 || !r.isIn(seats[i]) || p.Position == r.board.Size() || k > 0 && p.Player == action.Placements[0].Player {
				return false
			}
			seats[i].cell = p.Position
		}
		for i, a := range seats {
			if slices.ContainsFunc(seats[:i], func(b seat) bool { return r.isIn(a) && r.isIn(b) && a.cell == b.cell }) &&
				r.variant.Capture && a.cell != r.variant.Start && a.cell != 0 {
				return false
			}
		}
		r.seats, r.roller = seats, spot{}
	}
	return true
}

func (r *referee) players() (players []snakes.Player) {
	for i, s := range r.seats {
		at := spot{cell: s.cell}
		if i == r.seat {
			at.sixes, at.beforeRun = r.roller.sixes, r.roller.beforeRun
		}
		players = append(players, snakes.Player{Name: s.name, Position: s.cell, Miss: s.owed, Left: s.left, Stuck: !s.left && !r.canFinish(at, map[spot]bool{})})
	}
	return players
}

func (r *referee) state() snakes.State {
	in, hopeful := 0, false
	for i, player := range r.players() {
		if r.isIn(r.seats[i]) {
			in, hopeful = in+1, hopeful || !player.Stuck
		}
	}
	switch {
	case !r.started:
		return snakes.NotStarted
	case r.finished > 0 && (!r.variant.PlayOn || in < 2 || !hopeful):
		return snakes.Finished
	case in == 0:
		return snakes.Abandoned
	case !hopeful:
		return snakes.Stalemate
	}
	return snakes.InProgress
}
