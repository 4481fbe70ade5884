package picture_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

var live = picture.Options{LiveText: true}

func TestWhatIsMissingIsRefused(t *testing.T) {
	rules := table(t, "", nil)
	testkit.Fails(t, picture.Board(t.Context(), nil, rules, live), picture.ErrOptions, "nothing to write to")
	testkit.Fails(t, picture.Match(t.Context(), io.Discard, nil, live), snakes.ErrNotMade)
	testkit.Fails(t, picture.Chart(io.Discard, rules, nil, live), snakes.ErrNotMade)
	testkit.Fails(t, picture.Chart(io.Discard, nil, &analysis.Report{}, live), snakes.ErrNotMade)
	_, err := picture.Measure(nil, live)
	testkit.Fails(t, err, snakes.ErrNotMade)
	_, err = picture.Measure(rules, picture.Options{Paper: "a5"})
	testkit.Fails(t, err, picture.ErrOptions)
	testkit.Equal(t, "too long on unknown paper", len(picture.TooLong(t.Context(), []*snakes.Rules{rules}, picture.Options{Paper: "a5"})), 0)
	_, err = picture.FormatOf("board.gif")
	testkit.Fails(t, err, picture.ErrOptions, "board.gif")
	testkit.Fails(t, picture.CheckEmbed([]byte("GIF89a")), nil, "PNG")
}

func TestAClassSetThatCannotBeDrawnIsRefused(t *testing.T) {
	one := []*snakes.Rules{table(t, "", nil)}
	for _, c := range []struct {
		tables  []*snakes.Rules
		players int
		options picture.Options
		want    error
	}{
		{nil, 2, live, picture.ErrOptions},
		{one, 0, live, picture.ErrOptions},
		{one, picture.MaxCounters + 1, live, picture.ErrOptions},
		{one, 2, picture.Options{Width: 500}, picture.ErrOptions},
		{one, 2, picture.Options{Paper: "a5"}, picture.ErrOptions},
		{append(one, nil), 2, live, snakes.ErrNotMade},
		{[]*snakes.Rules{table(t, "", asked{3: {Ask: "Which?", Answer: "\u0378"}})}, 2, picture.Options{}, picture.ErrFont},
	} {
		_, err := picture.ClassSet(t.Context(), c.tables, c.players, c.options)
		testkit.Fails(t, err, c.want)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := picture.ClassSet(ctx, one, 2, live)
	testkit.Fails(t, err, context.Canceled)
	testkit.Fails(t, picture.Board(ctx, io.Discard, one[0], picture.Options{Heat: true}), context.Canceled)
}

func TestWordsThatLeaveNoRoomAreRefused(t *testing.T) {
	wide := snakes.Layout{Name: strings.Repeat("W", 6000)}
	_, err := draw(t, wide, live)
	testkit.Fails(t, err, picture.ErrTooLarge, "the name")
	report := &analysis.Report{Game: &analysis.Game{Players: 2, MeanRounds: 5, Distribution: bell(5, 3)}}
	testkit.Fails(t, picture.Chart(io.Discard, testkit.Rules(t, wide, snakes.Variant{}), report, live), picture.ErrTooLarge, "the heading")

	var kinds snakes.Layout
	for cell := 2; cell < 50; cell++ {
		kinds.Entities = append(kinds.Entities, snakes.Custom{Name: fmt.Sprint("kind ", cell), At: cell, OneOf: []snakes.Effect{{To: 60}}})
	}
	_, err = draw(t, kinds, live)
	testkit.Fails(t, err, picture.ErrTooLarge, "a legend of")
}

func TestAFinishWordThatDoesNotFitIsLeftOut(t *testing.T) {
	svg, err := draw(t, snakes.Layout{Size: 400, Words: snakes.Words{Finish: strings.Repeat("Hurrah ", 12)}}, live)
	testkit.Must(t, err)
	testkit.Equal(t, "the word is drawn", bytes.Contains(svg, []byte("Hur")), false)
}

func TestAMatchsTokensLookAsTheirSeatsSay(t *testing.T) {
	match, err := host.New(table(t, "", nil))
	testkit.Must(t, err)
	testkit.Must(t, match.Join(host.Seat{Name: "Ada", Colour: "#123456", Symbol: "Z"}, host.Seat{Name: "Ben"}))
	var svg bytes.Buffer
	testkit.Must(t, picture.Match(t.Context(), &svg, match, picture.Options{Width: 400}))
	lines, _ := linesOf(t, svg.Bytes())
	symbols := []string{lines[len(lines)-2].text, lines[len(lines)-1].text}
	testkit.Equal(t, "symbols", symbols, []string{"Z", "B"})
	testkit.Equal(t, "discs of Ada's colour", bytes.Count(svg.Bytes(), []byte("#123456")), 1)
}
