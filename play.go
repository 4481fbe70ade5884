package snakes

import (
	"cmp"
	"context"
	"iter"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/refusal"
)

// PlayTurn rolls for the current player and plays the turn.
func (g *Game) PlayTurn() (Turn, error) {
	return g.PlayWith(Given{})
}

// PlayRoll plays the current player's turn with a roll made on real dice.
func (g *Game) PlayRoll(roll int) (Turn, error) {
	if roll == 0 && g.State() == InProgress { // PlayWith would take it for a roll left out
		return Turn{}, g.rules.diceOf(g.withDice(decided{})).Check(roll)
	}
	return g.PlayWith(Given{Roll: roll})
}

// PlayWith plays the current player's turn with what the host gives. The rest comes from the
// seed, and from [Variant.Strategy].
func (g *Game) PlayWith(given Given) (Turn, error) {
	err := orZero(g).mustBeInProgress() // R10
	if err != nil {
		return Turn{}, err
	}
	input, err := g.accept(&given)
	if err != nil {
		return Turn{}, err
	}
	branch := g.follow(input)
	input.dice = branch.dice // the strategy's choices are kept too
	input.ladder = branch.ladder
	g.rememberTurn(input)
	return g.play(input, branch), nil
}

// play is one turn. Undo and Outcomes go through it too.
func (g *Game) play(input input, branch branch) Turn {
	from := g.roller()
	landing, move := g.rules.move(from, branch)     // R5 to R8
	result := g.field.Apply(g.rules.forField(move)) // R3, R9: captures, who is next, the end
	g.run = move.to.run
	g.turns++

	return Turn{
		Number:    g.turns,
		Round:     result.Round,
		Seat:      result.Seat,
		Player:    g.names[result.Seat],
		Roll:      branch.roll,
		From:      from.cell,
		Landed:    landing.cell,
		Pick:      branch.pick,
		To:        move.to.cell,
		Movement:  landing.movement,
		Given:     input.roll != 0,
		Asked:     landing.asked,
		Answer:    branch.answer,
		Dice:      g.rules.diceWay(branch.decided),
		Ladder:    ladderWays[branch.ladder],
		State:     g.State(),
		ExtraTurn: move.rounds == thisRound && g.State() == InProgress,
		Miss:      move.turnsToMiss(),
		Place:     result.Place,
		Captured:  g.nameOf(result.Captured),
		rules:     g.rules.rulebook,
		luck:      g.luck,
		faces:     input.faces,
		run:       from.run,
	}
}

// follow takes one way at each of the turn's forks: the one that is given, or else luck's or the strategy's.
func (g *Game) follow(input input) branch {
	from := g.roller()
	turn := g.turns + 1
	taken := branch{roll: input.roll, ruling: input.ruling}
	for {
		fork := g.rules.nextFork(from, taken)
		switch fork.kind {
		case diceFork:
			taken.dice = g.withDice(input.decided).dice
		case rollFork:
			taken.roll = fork.dice.Roll(g.luck.Dice(turn)) // R4
		case answerFork:
			right := g.luck.AnswersRightly(turn, g.rules.variant.ChanceOfRight())
			taken.answer = cmp.Or(input.answer, answerOf(right))
		case ladderFork:
			taken.ladder = cmp.Or(input.ladder, g.rules.planned(from, taken))
		case pickFork:
			taken.pick = g.luck.Pick(turn, fork.ways())
		case noFork:
			return taken
		}
	}
}

// withDice has the strategy choose the dice, if that is still to do.
func (g *Game) withDice(decided decided) decided {
	if decided.dice == 0 && g.rules.choosesDice() {
		decided.dice = g.rules.planned(g.roller(), branch{})
	}
	return decided
}

// roller returns the token of the player to roll.
func (g *Game) roller() token {
	return token{cell: g.field.Tokens[g.field.Seat].Cell, run: g.run}
}

// forField returns a move as the field takes it.
func (r *Rules) forField(move move) field.Move {
	return field.Move{To: move.to.cell, Rounds: move.rounds, Stuck: r.stuck(move.to)}
}

// Play plays a started game to its end, and yields each turn. If it has to stop
// sooner, the last thing that it yields is the error: that of the context or of
// [Game.PlayTurn], or [ErrTurnLimit]. The game can then be played on.
func (g *Game) Play(ctx context.Context) iter.Seq2[Turn, error] {
	if ctx == nil {
		ctx = context.Background()
	}
	return func(yield func(Turn, error) bool) {
		for played := 0; ; played++ {
			turn, err := orZero(g).playUnlessStopped(ctx, played)
			wanted := yield(turn, err)
			if !wanted || err != nil || g.State() != InProgress {
				return
			}
		}
	}
}

func (g *Game) playUnlessStopped(ctx context.Context, played int) (Turn, error) {
	if ctx.Err() != nil {
		return Turn{}, ctx.Err()
	}
	if played >= g.turnLimit && g.State() == InProgress {
		return Turn{}, refusal.New(ErrTurnLimit, "stopped at the limit of %d turns", g.turnLimit)
	}
	return g.PlayTurn()
}
