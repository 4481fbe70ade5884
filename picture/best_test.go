package picture_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

func drawBestPlay(t *testing.T, rules *snakes.Rules) ([]line, string) {
	var svg bytes.Buffer
	testkit.Must(t, picture.Board(t.Context(), &svg, rules, picture.Options{BestPlay: true}))
	return linesOf(t, svg.Bytes())
}

func TestBestPlayIsMarkedOnItsCells(t *testing.T) {
	layout := testkit.Jumps(9, map[int]int{1: 4, 3: 9})
	layout.Labels = map[int]string{1: "Name as many kinds of fruit as you can think of, and then as many kinds of vegetable, and then of trees, and then of birds"}
	rules := testkit.Rules(t, layout, snakes.Variant{ChooseDice: testkit.AllDice(t, "d1", "weights:0,1"), OptionalLadders: true})
	lines, all := drawBestPlay(t, rules)
	geometry, err := picture.Measure(rules, picture.Options{BestPlay: true})
	testkit.Must(t, err)
	tags, tagTop, labelFoot := map[int]string{}, math.NaN(), 0.0
	for _, l := range lines {
		position := slices.IndexFunc(geometry.Cells, func(cell picture.Rect) bool {
			return cell.X <= l.x && l.x <= cell.X+cell.Width && cell.Y <= l.y && l.y <= cell.Y+cell.Height
		})
		switch {
		case l.text == "B" && position == 1:
			tags[position], tagTop = l.text, l.y-12
		case l.text == "d1":
			tags[position] = l.text
		case position == 1:
			labelFoot = max(labelFoot, l.y)
		}
	}
	testkit.Equal(t, "the tags, and the label is above its own", []any{tags[0], tags[1], tags[2], labelFoot < tagTop}, []any{"d1", "B", "d1", true})
	for _, sentence := range []string{"d1 is the 1–1 die and B is the loaded die (0, 1).", "a cross, on 1.", "you may climb it or stay there."} {
		testkit.Equal(t, sentence, strings.Contains(all, sentence), true)
	}
}

func TestBestPlayWithNothingToMark(t *testing.T) {
	_, all := drawBestPlay(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{OptionalLadders: true}))
	testkit.Equal(t, all, []bool{strings.Contains(all, "Best play climbs every ladder."), strings.Contains(all, "tag")}, []bool{true, false})

	_, all = drawBestPlay(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{OptionalLadders: true, ThreeSixes: snakes.ThreeSixesCancel}))
	testkit.Equal(t, all, strings.Contains(all, "choose otherwise"), true)

	lines, _ := drawBestPlay(t, testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{ChooseDice: testkit.AllDice(t, "2d2", "2d3")}))
	isNoTag := func(l line) bool { return l.text != "2d2" && l.text != "2d3" }
	testkit.Equal(t, "tags on 0 and 2, and none where a token is stuck", len(slices.DeleteFunc(lines, isNoTag)), 2)

	_, err := draw(t, testkit.Classic(), picture.Options{BestPlay: true})
	testkit.Fails(t, err, picture.ErrOptions, "no choice")
}

func TestAClassGetsASpinnerForEachKindOfDie(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 20}, snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6", "2d6")})
	pages, err := picture.ClassSet(t.Context(), []*snakes.Rules{rules}, 2, picture.Options{})
	testkit.Must(t, err)
	_, all := linesOf(t, pages[len(pages)-1])
	_, pieces, _ := strings.Cut(all, "choose the 1–3 die, the 1–6 die or the sum of 2 dice. ")
	testkit.Equal(t, "a spinner, two counters and a spinner", pieces, "1 2 3 1 2 1 2 3 4 5 6 ")
}
