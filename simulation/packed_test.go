package simulation

import (
	"cmp"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

func gamesOf(rules *snakes.Rules, options Options) *wholeGames {
	table := markov.Unseal(rules.Table())
	_ = options.fillAndCheck()
	return newWholeGames(table, openingOf(table, options), options.MaxRounds)
}

// A lineup that is given the same quiet moves as a field must come to that very field.
func TestALineupPlaysAsTheFieldDoes(t *testing.T) {
	setups, captures := 0, 0
	testkit.Check(t, func(t *rapid.T) {
		games := gamesOf(testkit.DrawRules(t), Options{Players: rapid.IntRange(1, 9).Draw(t, "players")})
		packed := newPackedTable(games)
		if packed == nil {
			t.Skip("the chances need too many cases")
		}
		setups++
		game, unpacked := newFieldGame(games), newFieldGame(games)
		game.random = newGenerator(rapid.Uint64().Draw(t, "seed"), 0)
		game.open()
		for game.playOn(t.Context(), 1, game.isInStep) && game.turns < 300 {
			line, then := packed.lineUp(&game.field), game.moment()
			for turns := 1; turns < 40; turns++ {
				roll, _ := packed.roll(game.random.word())
				move := packed.moves[packed.first(line)*packed.cases+roll]
				turn := turnOf(games.table, &games.table.Moves[move.inTable])
				if move.isQuiet && game.field.Meets(game.field.Seat, turn.To) >= 0 {
					captures++
				}
				game.play(&turn)
				if !move.isQuiet {
					break
				}
				line = packed.after(line, &move.quietMove)
				unpacked.resume(then.after(turns, packed.players), func(place int) int { return packed.position(line, place) })
				got := []any{unpacked.field.Tokens, unpacked.moment(), unpacked.next, unpacked.field.End}
				testkit.Equal(t, "the game", got, []any{game.field.Tokens, game.moment(), game.next, game.field.End})
			}
		}
	})
	many := 500
	if testing.Short() { // which tries a fifth of the setups
		many = setups
	}
	testkit.Equal(t, "many tokens were captured", captures > many, true)
}

func TestTokensFitWhileEachHasASpareBit(t *testing.T) {
	for _, c := range []struct{ cells, mostPlayers int }{{2, 21}, {63, 9}, {127, 8}, {128, 7}, {400, 6}, {32_767, 4}, {32_768, 3}} {
		_, fits := newPacking(c.mostPlayers, c.cells)
		_, oneMoreFits := newPacking(c.mostPlayers+1, c.cells)
		testkit.Equal(t, "fit", []any{c.cells, fits, oneMoreFits}, []any{c.cells, true, false})
	}
}

func TestWhichGamesArePacked(t *testing.T) {
	isPacked := func(layout snakes.Layout, variant snakes.Variant, options Options) bool {
		return packedTableIfFaster(gamesOf(testkit.Rules(t, layout, variant), options), cmp.Or(options.Games, 1e6)) != nil
	}
	classic := testkit.Classic()
	twoDice := snakes.Variant{Dice: testkit.Dice(t, "2d6")}
	deserted := testkit.Game(t, testkit.Rules(t, classic, snakes.Variant{}), 3)
	_, err := deserted.Leave("B")
	testkit.Must(t, err)

	suited := []bool{
		isPacked(classic, snakes.Variant{}, Options{Players: 8}),
		isPacked(classic, twoDice, Options{}),
		isPacked(snakes.Layout{Size: 8}, snakes.Variant{}, Options{}),
		isPacked(snakes.Layout{Size: 7000}, twoDice, Options{}),
	}
	unsuited := []bool{
		isPacked(classic, snakes.Variant{}, Options{Players: 9}),
		isPacked(classic, snakes.Variant{}, Options{MaxRounds: 5}),
		isPacked(classic, snakes.Variant{}, Options{From: deserted}),
		isPacked(classic, snakes.Variant{SixAgain: true, Dice: testkit.Dice(t, "d3")}, Options{}),
		isPacked(classic, snakes.Variant{Dice: testkit.Dice(t, "4d6")}, Options{}),
		isPacked(classic, snakes.Variant{}, Options{Games: 100}),
		isPacked(snakes.Layout{Size: 4}, snakes.Variant{Dice: testkit.Dice(t, "2-3")}, Options{}), // half get stuck
		isPacked(snakes.Layout{Size: 8000}, twoDice, Options{}),
	}
	testkit.Equal(t, "suited", suited, slices.Repeat([]bool{true}, len(suited)))
	testkit.Equal(t, "unsuited", unsuited, make([]bool, len(unsuited)))
}

// With three dice there are 3.9 words to each way in which the lanes can roll. Unless the
// excess is drawn again, most ways have four words and the others three.
func TestEachWayToRollHasAsManyWords(t *testing.T) {
	const cases = 216
	words := new(big.Int).Lsh(big.NewInt(1), 64)
	ways := new(big.Int).Exp(big.NewInt(cases), big.NewInt(lanes), nil)
	r := newRoller(cases)
	random := newGenerator(1, 1)
	var counts [4]int // by a word's distance below the last word of its way
	for range 3000 {
		word := new(big.Int).SetUint64(r.fairWord(random))
		way := new(big.Int).Div(new(big.Int).Mul(word, ways), words)

		rolled, rest := uint64(0), word.Uint64()
		for range lanes {
			var roll uint64
			roll, rest = r.roll(rest)
			rolled = rolled*cases + roll
		}
		testkit.Equal(t, "the rolls, as digits", rolled, way.Uint64())

		end := new(big.Int).Mul(way.Add(way, big.NewInt(1)), words)
		last := end.Div(end.Sub(end, big.NewInt(1)), ways)
		counts[last.Sub(last, word).Int64()]++
	}
	testkit.Equal(t, "a third word, and a fourth", []bool{counts[2] > 900, counts[3] > 0}, []bool{true, false})
	testkit.Equal(t, "of 256 cases, every word is fair", newRoller(256).excess, 0)
}
