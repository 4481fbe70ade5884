package simulation_test

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

// baseline is a fast simulator of the usual kind, for one die: a table of moves, one
// game at a time, 20 fair rolls from each random word, and each later seat playing
// only while it could still win. It returns the games won in each round.
func baseline(table *markov.Table, players, games int) (histogram [1024]int) {
	const sixToThe20 = 3656158440062976
	const unfair = (1 << 64) % sixToThe20
	var next [256][8]uint8
	for state := range table.Len() {
		for i, move := range table.From(state) {
			next[state][i] = uint8(move.Next)
		}
	}
	random, last := rand.NewPCG(1, 2), uint8(table.Len()-1)
	var word, roll uint64
	rolls := 0
	for range games {
		best := len(histogram) - 1
		for range players {
			state, round := uint8(table.Start), 0
			for state != last && round+1 < best {
				for rolls == 0 {
					if word = random.Uint64(); word*sixToThe20 >= unfair {
						rolls = 20
					}
				}
				roll, word = bits.Mul64(word, 6)
				state = next[state][roll&7]
				rolls--
				round++
			}
			if state == last {
				best = round
			}
		}
		histogram[best]++
	}
	return histogram
}

func measure(b *testing.B, name string, rules *snakes.Rules, options simulation.Options) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		var result *simulation.Result
		for b.Loop() {
			result = simulate(b, rules, options)
		}
		game := float64(b.Elapsed()) / float64(b.N) / float64(options.Games)
		b.ReportMetric(game, "ns/game")
		b.ReportMetric(game/result.MeanRounds().Value/float64(options.Players), "ns/player-round")
	})
}

func BenchmarkClassic(b *testing.B) {
	const games = 2_000_000
	rules := testkit.Rules(b, testkit.Classic(), snakes.Variant{})
	for players := 1; players <= 2; players++ {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprint(players, " players, ", workers, " workers"), func(b *testing.B) {
				testkit.Ratio(b, func() { baseline(markov.Unseal(rules.Table()), players, games) },
					func() { simulate(b, rules, simulation.Options{Games: games, Players: players, Workers: workers}) })
			})
		}
	}
}

func BenchmarkSetups(b *testing.B) {
	dice := func(notation string) snakes.Variant { return snakes.Variant{Dice: testkit.Dice(b, notation)} }
	for _, c := range []struct {
		name    string
		layout  snakes.Layout
		variant snakes.Variant
		games   int64
	}{
		{"classic", testkit.Classic(), snakes.Variant{}, 1e6},
		{"bounce and three sixes", testkit.Classic(), snakes.Variant{Overshoot: snakes.OvershootBounce, ThreeSixes: snakes.ThreeSixesCancel}, 1e6},
		{"2d6", testkit.Classic(), dice("2d6"), 1e6},
		{"4d6", testkit.Classic(), dice("4d6"), 1e6},
		{"portal to anywhere", testkit.Classic(snakes.Portal{At: 40}), snakes.Variant{}, 1e6},
		{"capture", testkit.Classic(), snakes.Variant{Capture: true}, 1e6},
		{"100000 cells", testkit.Jumps(100_000, testkit.RandomJumps(100_000, 10_000, 50)), snakes.Variant{}, 2e3},
		{"10000 cells", testkit.Jumps(10_000, testkit.RandomJumps(10_000, 1000, 50)), snakes.Variant{}, 1e5},
	} {
		measure(b, c.name, testkit.Rules(b, c.layout, c.variant), simulation.Options{Games: c.games, Players: 2, Workers: 1})
	}
}

// byHand is the classic board under capture as one would write it: an array of cells, one
// random word a roll, and a scan for the captured token. It returns the wins by seat and by round.
func byHand(players, games int) (wins [8]int64, rounds [1024]int64) {
	var leadsTo [101]int
	for cell := range leadsTo {
		leadsTo[cell] = cell
	}
	for _, entity := range testkit.Classic().Entities {
		effects, _ := entity.Effects(100)
		leadsTo[entity.Cell()] = effects[0].To
	}
	random, cells := rand.NewPCG(1, 2), make([]int, players)
	for range games {
		clear(cells)
		round := 1
		for seat := 0; ; seat++ {
			if seat == players {
				seat = 0
				round++
			}
			roll, _ := bits.Mul64(random.Uint64(), 6)
			to := cells[seat] + 1 + int(roll)
			if to > 100 {
				continue
			}
			if to = leadsTo[to]; to == 100 {
				wins[seat]++
				rounds[min(round, len(rounds)-1)]++
				break
			}
			for other, cell := range cells {
				if cell == to {
					cells[other] = 0
				}
			}
			cells[seat] = to
		}
	}
	return wins, rounds
}

func BenchmarkCapture(b *testing.B) {
	rules := testkit.Rules(b, testkit.Classic(), snakes.Variant{Capture: true})
	for players := 2; players <= 8; players += 2 {
		b.Run(fmt.Sprint("simulate ", players, " players"), func(b *testing.B) {
			options := simulation.Options{Games: 50_000, Players: players, Workers: 1}
			testkit.Ratio(b, func() { byHand(players, 50_000) }, func() { simulate(b, rules, options) })
		})
	}
	for players := 2; players <= 3; players++ {
		b.Run(fmt.Sprint("analyse ", players, " players, to a million games"), func(b *testing.B) {
			testkit.Ratio(b, func() { byHand(players, 1e6) }, func() { exact(b, rules, players) })
		})
	}
}

// BenchmarkAgainstTheField shows that no setup loses by the choice of path: its baseline hands every move to the field.
func BenchmarkAgainstTheField(b *testing.B) {
	lesson := testkit.Classic()
	lesson.Questions = map[int]snakes.Question{}
	for cell := 2; cell < 100; cell += 2 {
		lesson.Questions[cell] = snakes.Question{Ask: "Why?"}
	}
	skips := testkit.Classic()
	for _, cell := range []int{7, 15, 25, 35, 45, 55, 65, 85} {
		skips.Entities = append(skips.Entities, snakes.Skip{At: cell, Miss: 3})
	}
	for _, c := range []struct {
		name    string
		layout  snakes.Layout
		variant snakes.Variant
		options simulation.Options
	}{
		{"classic", testkit.Classic(), snakes.Variant{}, simulation.Options{}},
		{"questions", lesson, snakes.Variant{}, simulation.Options{}},
		{"2d6", testkit.Classic(), snakes.Variant{Dice: testkit.Dice(b, "2d6")}, simulation.Options{}},
		{"3d6", testkit.Classic(), snakes.Variant{Dice: testkit.Dice(b, "3d6")}, simulation.Options{}},
		{"enter on 6", testkit.Classic(), snakes.Variant{EnterOn: 6}, simulation.Options{}},
		{"six again", testkit.Classic(), snakes.Variant{SixAgain: true}, simulation.Options{}},
		{"three sixes of 1-12", testkit.Classic(), snakes.Variant{Dice: testkit.Dice(b, "d12"), ThreeSixes: snakes.ThreeSixesCancel}, simulation.Options{}},
		{"skips", skips, snakes.Variant{}, simulation.Options{}},
		{"portal to anywhere", testkit.Classic(snakes.Portal{At: 40}), snakes.Variant{}, simulation.Options{}},
		{"12 cells", snakes.Layout{Size: 12}, snakes.Variant{}, simulation.Options{Games: 100_000}},
		{"30 cells", snakes.Layout{Size: 30}, snakes.Variant{}, simulation.Options{Players: 2, Games: 100_000}},
		{"10000 cells", testkit.Jumps(10_000, testkit.RandomJumps(10_000, 1000, 50)), snakes.Variant{}, simulation.Options{Games: 1000}},
		{"10000 cells, 9 games", testkit.Jumps(10_000, testkit.RandomJumps(10_000, 1000, 50)), snakes.Variant{}, simulation.Options{Games: 9}},
		{"12 players", testkit.Classic(), snakes.Variant{}, simulation.Options{Players: 12, Games: 5000}},
		{"20 rounds", testkit.Classic(), snakes.Variant{}, simulation.Options{MaxRounds: 20}},
	} {
		c.variant.Capture = true
		c.options.Games = cmp.Or(c.options.Games, 20_000)
		c.options.Players = cmp.Or(c.options.Players, 4)
		c.options.Workers = 1
		rules := testkit.Rules(b, c.layout, c.variant)
		b.Run(c.name, func(b *testing.B) {
			testkit.Ratio(b, func() { simulation.OnTheField(rules, c.options) }, func() { simulate(b, rules, c.options) })
		})
	}
}
