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
	player := &packedPlayer{packedTable: *t, onField: newFieldGame(t.games)}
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
		if move.isQuiet {
			p.lineups[lane] = p.after(before, &move.quietMove)
		} else {
			p.handToField(ctx, lane, move)
		}
	}
}

func (p *packedPlayer) handToField(ctx context.Context, lane int, move *packedMove) {
	p.unpack(lane, p.steps-1) // the present step is this move's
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
	mark := &p.marks[lane]
	isPaused := game.playOn(ctx, 1, game.isInStep)
	if !isPaused {
		p.batch.record(mark.game, game.outcome(), game.turns)
		p.ended++
		return false
	}
	p.lineups[lane] = p.lineUp(&game.field)
	mark.moment = game.moment()
	mark.steps = p.steps
	return true
}

// unpack puts a lane's game on the field, as it is after so many steps.
func (p *packedPlayer) unpack(lane, steps int) {
	mark := &p.marks[lane]
	p.onField.resume(mark.moment.after(steps-mark.steps, p.players), func(place int) int {
		return p.position(p.lineups[lane], place)
	})
}
