package dice_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestDiceOdds(t *testing.T) {
	for _, c := range []struct {
		text, notation string
		min, max, roll int
		chance         float64
	}{
		{"d6", "d6", 1, 6, 4, 1.0 / 6},
		{" 3 D 6 ", "3d6", 3, 18, 10, 27.0 / 216},
		{"2d6:max", "2d6:max", 1, 6, 6, 11.0 / 36},
		{"2d6:min", "2d6:min", 1, 6, 6, 1.0 / 36},
		{"1-15", "1-15", 1, 15, 15, 1.0 / 15},
		{"2x3-4", "2x3-4", 6, 8, 7, 0.5},
		{"weights:1,1,1,1,1,3", "weights:1,1,1,1,1,3", 1, 6, 6, 3.0 / 8},
		{"weights: 0, .25, 0, 0.750, 0", "weights:0,0.25,0,0.75,0", 2, 4, 3, 0},
		{"100d6", "100d6", 100, 600, 599, 100 * math.Pow(6, -100)},
		{"100d2", "100d2", 100, 200, 150, 0.07958923738717877}, // 50 heads of 100 coins
	} {
		dice := testkit.Dice(t, c.text)
		testkit.Equal(t, c.text, []any{dice.String(), dice.Min(), dice.Max()}, []any{c.notation, c.min, c.max})
		testkit.Near(t, c.text, dice.Chance(c.roll), c.chance)
	}
}

func TestBadDice(t *testing.T) {
	for _, text := range []string{"", "6", "d", "d0", "0d6", "0-5", "6-1", "2d6+1", "2d6-1", "d6:", "d6:avg", "d-6", "weights:", "weights:0,0", "weights:1,-1", "weights:1e3"} {
		_, err := snakes.ParseDice(text)
		testkit.Fails(t, err, snakes.ErrDice)
	}
	for _, text := range []string{"101d6", "2d1001", "d1000001", "d99999999999999999999999"} {
		_, err := snakes.ParseDice(text)
		testkit.Fails(t, err, snakes.ErrLimit)
	}
}

func TestOneDieHasNoHighestToKeep(t *testing.T) {
	testkit.Equal(t, "the dice", testkit.Dice(t, "d6:max").Spec(), testkit.Dice(t, "d6").Spec())
}

func TestALoadedDieHasAtMostAThousandFaces(t *testing.T) {
	thousand := "weights:1" + strings.Repeat(",1", 999)
	testkit.Equal(t, "the highest roll", testkit.Dice(t, thousand).Max(), 1000)
	_, err := snakes.ParseDice(thousand + ",1")
	testkit.Fails(t, err, snakes.ErrLimit, "1,000 faces")
}

func TestRolledDiceFollowTheirOddsAndFaces(t *testing.T) {
	const turns = 20_000
	for notation, fromFaces := range map[string]func([]int) int{
		"d6": slices.Max[[]int], "3d6:max": slices.Max[[]int], "2x2-5:min": slices.Min[[]int], "weights:1,0,2,5": slices.Max[[]int],
		"2d6": func(faces []int) int { return faces[0] + faces[1] },
	} {
		dice := testkit.Dice(t, notation)
		game := testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 80_000}, snakes.Variant{Dice: dice}), 2, snakes.WithSeed(1))
		counts := map[int]float64{}
		for range turns {
			turn, err := game.PlayTurn()
			testkit.Must(t, err)
			testkit.Equal(t, "roll from faces", fromFaces(slices.Collect(turn.Faces())), turn.Roll)
			counts[turn.Roll]++
		}
		for roll := range 14 {
			if want := turns * dice.Chance(roll); math.Abs(counts[roll]-want) > 4*math.Sqrt(want) {
				t.Errorf("%s showed %d %v times, want about %.0f", notation, roll, counts[roll], want)
			}
		}
	}
}

func FuzzParseDice(f *testing.F) {
	for _, seed := range []string{"d6", "2d6:max", "1-15", "3x2-4:min", "weights:1,0,.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		dice, err := snakes.ParseDice(text)
		if err != nil {
			return
		}
		total := 0.0
		for roll := dice.Min(); roll <= dice.Max(); roll++ {
			total += dice.Chance(roll)
		}
		testkit.Near(t, "total chance", total, 1)
		testkit.Equal(t, "parsed again", testkit.Dice(t, dice.String()), dice)
	})
}
