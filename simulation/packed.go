package simulation

import "context"

// A packedPlayer has a game in each of its lanes, as a lineup. It looks their quiet moves up.
// For any other it puts that game on the field, until it can be a lineup again.
type packedPlayer struct {
	packedTable
	lineups [lanes]lineup
	marks   [lanes]mark
	steps   int // so far. In each, every lane has a turn.
	onField *fieldGame

	// Most games can begin as a lineup, which saves setting them up on the field.
	opensInStep   bool
	openingLineup lineup
	openingMoment moment

	batch        *batch
	begun, ended int // of its games
}

// A mark is what a lineup leaves out of a game, as it was when the lineup was made.
type mark struct {
	game   int // its place in the batch, or noGame
	moment moment
	steps  int
}

const noGame = -1

func (t *packedTable) newPlayer() batchPlayer {
	game := newFieldGame(t.games)
	game.open()
	player := &packedPlayer{
		packedTable:   *t,
		onField:       game,
		opensInStep:   game.isInStep(),
		openingLineup: t.lineUp(&game.field),
		openingMoment: game.moment(),
	}
	return player.playBatch
}

// playBatch begins just so many games, and plays each to its end. To take the first that end would favour short ones.
func (p *packedPlayer) playBatch(ctx context.Context, random *generator, b *batch) bool {
	if len(b.games) < lanes {
		return p.onField.playBatch(ctx, random, b)
	}
	p.onField.random = random
	p.batch = b
	p.begun = 0
	p.ended = 0
	p.steps = 0
	for lane := range lanes {
		p.beginGame(ctx, lane)
	}
	stint := min(p.games.maxRounds*p.players, longestStint)
	for !p.isDone() && ctx.Err() == nil {
		for left := stint; left > 0 && !p.isDone(); left-- {
			p.step(ctx, p.fairWord(random))
		}
		p.cutOffLongGames(ctx)
	}
	return ctx.Err() == nil
}

func (p *packedPlayer) isDone() bool { return p.ended == len(p.batch.games) }

// step is the hot loop.
func (p *packedPlayer) step(ctx context.Context, word uint64) {
	p.steps++
	for lane := range lanes {
		var roll uint64
		roll, word = p.roll(word)
		before := p.lineups[lane]
		move := &p.moves[p.first(before)*p.cases+roll]
		switch {
		case move.isQuiet:
			p.lineups[lane] = p.after(before, &move.quietMove)
		case move.finishes:
			p.finish(ctx, lane)
		default:
			p.handToField(ctx, lane, move)
		}
	}
}

// finish needs no field, as the figures end at the first win.
func (p *packedPlayer) finish(ctx context.Context, lane int) {
	now := p.momentOf(lane, p.steps-1) // the present step is this move's
	ending := newOutcome(won, int64(now.round), now.seat)
	if now.round > p.games.maxRounds {
		ending = newOutcome(cutOff, int64(p.games.maxRounds+1), 0)
	}
	p.end(lane, ending, now.turns+1)
	p.beginGame(ctx, lane)
}

func (p *packedPlayer) end(lane int, ending outcome, turns int64) {
	p.batch.record(p.marks[lane].game, ending, turns)
	p.ended++
}

func (p *packedPlayer) handToField(ctx context.Context, lane int, move *packedMove) {
	p.unpack(lane, p.steps-1)
	if p.onField.isOn() {
		table := p.games.table
		turn := turnOf(table, &table.Moves[move.inTable])
		p.onField.play(&turn)
	}
	p.refill(ctx, lane)
}

// cutOffLongGames shows each game to the field, as a lineup does not know its round.
func (p *packedPlayer) cutOffLongGames(ctx context.Context) {
	for lane := range lanes {
		if p.marks[lane].game != noGame {
			p.unpack(lane, p.steps)
			p.refill(ctx, lane)
		}
	}
}

// refill gives a lane the game on the field, or the next if that one ends first.
func (p *packedPlayer) refill(ctx context.Context, lane int) {
	isPacked := p.playUntilPacked(ctx, lane)
	if !isPacked {
		p.beginGame(ctx, lane)
	}
}

func (p *packedPlayer) beginGame(ctx context.Context, lane int) {
	for p.begun < len(p.batch.games) {
		p.marks[lane].game = p.begun
		p.begun++
		if p.opensInStep {
			p.fill(lane, p.openingLineup, p.openingMoment)
			return
		}
		p.onField.open()
		isPacked := p.playUntilPacked(ctx, lane)
		if isPacked {
			return
		}
	}
	p.marks[lane].game = noGame
	p.lineups[lane] = p.allOn(p.games.table.Field.Last)
}

// playUntilPacked records the game on the field if that ends first.
func (p *packedPlayer) playUntilPacked(ctx context.Context, lane int) (isPacked bool) {
	game := p.onField
	isPaused := game.playOn(ctx, 1, game.isInStep)
	if !isPaused {
		p.end(lane, game.outcome(), game.turns)
		return false
	}
	p.fill(lane, p.lineUp(&game.field), game.moment())
	return true
}

func (p *packedPlayer) fill(lane int, tokens lineup, now moment) {
	p.lineups[lane] = tokens
	p.marks[lane].moment = now
	p.marks[lane].steps = p.steps
}

// momentOf returns how far a lane's game has come after so many steps.
func (p *packedPlayer) momentOf(lane, steps int) moment {
	mark := &p.marks[lane]
	return mark.moment.after(steps-mark.steps, p.players)
}

// unpack puts a lane's game on the field, as it is after so many steps.
func (p *packedPlayer) unpack(lane, steps int) {
	p.onField.resume(p.momentOf(lane, steps), func(place int) int {
		return p.position(p.lineups[lane], place)
	})
}
