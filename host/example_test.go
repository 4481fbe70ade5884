package host_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/host"
)

func quizRules() *snakes.Rules {
	board, _ := snakes.NewBoard(snakes.Layout{
		Size:      20,
		Entities:  []snakes.Entity{snakes.Ladder{Bottom: 3, Top: 17}, snakes.Snake{Head: 19, Tail: 2}},
		Questions: map[int]snakes.Question{3: {Ask: "6 × 7?", Answer: "42"}},
	})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	return rules
}

func Example() {
	rules := quizRules()
	reply := func(string) string { return "42" }
	pick := func(offers []host.Offer) host.Offer { return offers[0] } // where the rules leave a choice

	match, _ := host.New(rules, snakes.WithSeed(7))
	match.Listen(func(told host.Told) { fmt.Println(told.Line) })
	_ = match.Join(host.Seat{Name: "Ada"}, host.Seat{Name: "Robot", Computer: true})
	_ = match.Start()
	for wanted := match.Wanted(); wanted.Kind != host.WantNothing; wanted = match.Wanted() {
		switch {
		case wanted.Seat.Computer:
			_ = match.PlayComputer()
		case wanted.Kind == host.WantVerdict:
			_ = match.Answer(wanted.Seat.Name, reply(wanted.Question.Ask) == wanted.Question.Answer)
		case wanted.Kind == host.WantChoice:
			_ = match.Choose(wanted.Seat.Name, pick(match.Offers()).Way)
		default:
			_ = match.Roll(wanted.Seat.Name)
		}
	}
	fmt.Println(match.Wanted().Line)
	// Output:
	// Ada joined the game
	// Robot joined the game
	// Ada rolled 3, got the question at 3 right, climbed the ladder at 3 and moved to 17
	// Robot rolled 4 and moved to 4
	// Ada rolled 3 and moved to 20
	// Ada wins!
}

func ExampleMatch_SetRuling() {
	match, _ := host.New(quizRules())
	_ = match.Join(host.Named("Ada", "Ben")...)
	_ = match.Start()
	match.Listen(func(told host.Told) { fmt.Println(told.Line) })

	const stop = 2
	match.SetRuling(func(preview snakes.Turn) *snakes.Effect {
		mayWalk := preview.Movement != snakes.Barred && preview.Movement != snakes.ThirdSix
		wouldPass := preview.From < stop && stop < preview.From+preview.Roll
		if mayWalk && wouldPass {
			return &snakes.Effect{To: stop}
		}
		return nil
	})
	_ = match.RollReal("Ada", 5)
	fmt.Println(match.RollReal("Ada", 1))
	// Output:
	// Ada rolled 5 and moved to 2 by the host's ruling
	// It is Ben's turn.
}

func ExampleMatch_ExactChances() {
	match, _ := host.New(quizRules())
	_ = match.Join(host.Named("Ada", "Ben")...)
	var tracker analysis.Tracker // one for all the game
	ctx, done := context.Background(), make(chan host.Chances)

	fmt.Println(match.Chances().Estimate)
	work := match.ExactChances(&tracker)
	go func() {
		chances, _ := work(ctx)
		done <- chances
	}()
	fmt.Println((<-done).Estimate)
	// Output:
	// true
	// false
}

func ExampleRead() {
	match, _ := host.New(quizRules())
	_ = match.Join(host.Seat{Name: "Mia", Animal: "🦊"}, host.Seat{Name: "Max", Computer: true, Colour: "#b3123a"})
	var save strings.Builder
	_ = match.Write(&save)

	match, _ = host.Read(strings.NewReader(save.String()), "the save")
	for _, player := range match.Players() {
		fmt.Println(player.Seat, player.Where)
	}
	// Output:
	// {Mia false false #1454c4 M 🦊} at the start
	// {Max true false #b3123a A } at the start
}
