package snakes_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/snakes/snakes"
)

func Example() {
	jumps := []snakes.Entity{snakes.Snake{Head: 17, Tail: 4}, snakes.Ladder{Bottom: 6, Top: 15}}
	board, _ := snakes.NewBoard(snakes.Layout{Size: 20, Entities: jumps})
	rules, _ := snakes.NewRules(board, snakes.Variant{}) // the base game, with one die
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"}, snakes.WithSeed(7))
	_ = game.Start()
	for turn, err := range game.Play(context.Background()) {
		if err == nil {
			fmt.Println(turn.Player, "rolled", turn.Roll, "and is on", turn.To)
		}
	}
	// Output:
	// Ada rolled 3 and is on 3
	// Ben rolled 4 and is on 4
	// Ada rolled 3 and is on 15
	// Ben rolled 3 and is on 7
	// Ada rolled 5 and is on 20
}

// A Trampoline throws a token ten cells on and earns another roll, or else the
// player falls off and misses a turn.
type Trampoline struct{ At int }

func (Trampoline) Kind() string { return "trampoline" }
func (t Trampoline) Cell() int  { return t.At }
func (t Trampoline) Effects(size int) ([]snakes.Effect, error) {
	return []snakes.Effect{
		{To: min(t.At+10, size), ExtraTurn: true},
		{To: t.At, Miss: 1},
	}, nil
}

// A new kind of entity needs no change to the engine.
func ExampleEntity() {
	board, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{Trampoline{At: 3}}})
	if err != nil {
		log.Fatal(err)
	}
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"}, snakes.WithSeed(2))
	_ = game.Start()
	turn, _ := game.PlayRoll(3)
	for step := range turn.Steps() {
		fmt.Printf("%s met a %s: %+v\n", turn.Player, step.Kind, step.Effect)
	}
	// Output: Ada met a trampoline: {To:13 ExtraTurn:true Miss:0}
}

func ExampleBoardError() {
	_, err := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{
		snakes.Snake{Head: 8, Tail: 27},
		snakes.Ladder{Bottom: 1, Top: 38},
	}})
	fmt.Println(err)
	fmt.Println(errors.Is(err, snakes.ErrFirstCell))
	// Output:
	// the snake on cell 8: its tail 27 is not below its head 8; swap the two, or make it a ladder
	// the ladder on cell 1 starts on the first cell: move it, or set allow_first_cell
	// true
}

func ExampleGame_Undo() {
	board, _ := snakes.NewBoard(snakes.Layout{})
	rules, _ := snakes.NewRules(board, snakes.Variant{SixAgain: true})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	first, _ := game.PlayTurn()
	_ = game.Undo(1)
	again, _ := game.PlayTurn()
	fmt.Println(first == again)
	// Output: true
}

func ExampleParseDice() {
	dice, _ := snakes.ParseDice("2d6")
	fmt.Printf("%v shows %d to %d, and 7 with a chance of %.3f\n", dice, dice.Min(), dice.Max(), dice.Chance(7))
	// Output: 2d6 shows 2 to 12, and 7 with a chance of 0.167
}

func ExampleGame_Place() {
	board, _ := snakes.NewBoard(snakes.Layout{})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_, _ = game.Place(snakes.Placement{Player: "Ben", Position: 10}) // a head start
	_ = game.Start()
	fmt.Println(game.Players()[0].Position, game.Players()[1].Position)
	// Output: 0 10
}

func ExampleGame_Join() {
	board, _ := snakes.NewBoard(snakes.Layout{})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	_, _ = game.PlayRoll(4)
	_, _ = game.Leave("Ada")
	_, _ = game.Join("Cy")  // a new seat
	_, _ = game.Join("Ada") // her own again
	for _, player := range game.Players() {
		fmt.Println(player.Name, "is on", player.Position)
	}
	// Output:
	// Ada is on 4
	// Ben is on 0
	// Cy is on 0
}

// Everyone must stop on cell 4, even with a roll that would win or overshoot.
func ExampleGame_Preview_mustStop() {
	board, _ := snakes.NewBoard(snakes.Layout{Size: 6})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	for _, roll := range []int{6, 3, 1, 5, 1} {
		const stop = 4
		given := snakes.Given{Roll: roll} // or nothing, for the seed's dice
		peek := given
		peek.Answer = snakes.Right // so that no question holds the preview up
		preview, _ := game.Preview(peek)
		mayWalk := preview.Movement != snakes.Barred && preview.Movement != snakes.ThirdSix
		wouldPass := preview.From < stop && stop < preview.From+preview.Roll
		if mayWalk && wouldPass {
			given.Ruling = &snakes.Effect{To: stop}
		}
		turn, _ := game.PlayWith(given)
		fmt.Println(turn.Player, "rolled", turn.Roll, "and is on", turn.To)
	}
	// Output:
	// Ada rolled 6 and is on 4
	// Ben rolled 3 and is on 3
	// Ada rolled 1 and is on 5
	// Ben rolled 5 and is on 4
	// Ada rolled 1 and is on 6
}

// Doubles earn another turn. The ruling repeats what the board would do, and adds that:
// Ada climbs her ladder, while Ben answers wrongly and misses his.
func ExampleGame_Preview_doubles() {
	dice, _ := snakes.ParseDice("2d6")
	board, _ := snakes.NewBoard(snakes.Layout{
		Entities:  []snakes.Entity{snakes.Ladder{Bottom: 6, Top: 15}, snakes.Ladder{Bottom: 4, Top: 20}},
		Questions: map[int]snakes.Question{4: {Ask: "6 × 7?"}},
	})
	rules, _ := snakes.NewRules(board, snakes.Variant{Dice: dice})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"}, snakes.WithQuestions())
	_ = game.Start()
	judge := func(snakes.Question) snakes.Answer { return snakes.Wrong }
	for _, thrown := range [][]int{{3, 3}, {1, 2}, {2, 2}, {4, 1}} {
		given := snakes.Given{Faces: thrown} // or nothing, for the seed's dice
		preview, err := game.Preview(given)
		if asked, ok := errors.AsType[*snakes.QuestionError](err); ok {
			given.Answer = judge(asked.Question)
			preview, _ = game.Preview(given)
		}
		faces := slices.Collect(preview.Faces())
		isDouble := len(faces) == 2 && faces[0] == faces[1] // a roll given as a total has no faces
		isSettled := preview.ExtraTurn || preview.Movement == snakes.ThirdSix
		if isDouble && !isSettled {
			given.Ruling = &snakes.Effect{To: preview.To, ExtraTurn: true, Miss: preview.Miss}
		}
		turn, _ := game.PlayWith(given)
		fmt.Println(turn.Player, "rolled", faces, "and is on", turn.To)
	}
	// Output:
	// Ada rolled [3 3] and is on 15
	// Ada rolled [1 2] and is on 18
	// Ben rolled [2 2] and is on 4
	// Ben rolled [4 1] and is on 9
}

// Whoever would land on cell 5 changes places with the other player instead. The ruling keeps
// the token where it is, so that nobody is captured, and Place moves both in one step.
func ExampleGame_Preview_swap() {
	board, _ := snakes.NewBoard(snakes.Layout{})
	rules, _ := snakes.NewRules(board, snakes.Variant{Capture: true})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	for _, roll := range []int{2, 6, 3} {
		given := snakes.Given{Roll: roll}
		preview, _ := game.Preview(given)
		if preview.Landed == 5 {
			other := game.Players()[1-preview.Seat]
			given.Ruling = &snakes.Effect{To: preview.From}
			_, _ = game.PlayWith(given)
			_, _ = game.Place(
				snakes.Placement{Player: preview.Player, Position: other.Position},
				snakes.Placement{Player: other.Name, Position: preview.From},
			)
		} else {
			_, _ = game.PlayWith(given)
		}
		fmt.Println(game.Players()[0].Position, game.Players()[1].Position)
	}
	// Output:
	// 2 0
	// 2 6
	// 6 2
}

func ExampleGame_Answer() {
	board, _ := snakes.NewBoard(snakes.Layout{Questions: map[int]snakes.Question{3: {Ask: "6 × 7?", Answer: "42"}}})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"}, snakes.WithQuestions(), snakes.WithSeed(7))
	_ = game.Start()
	reply := func(string) string { return "42" }

	turn, err := game.PlayTurn()
	if asked, ok := errors.AsType[*snakes.QuestionError](err); ok {
		turn, err = game.Answer(asked, reply(asked.Question.Ask) == asked.Question.Answer)
	}
	fmt.Println(turn.Answer, turn.To, err)
	// Output: right 3 <nil>
}

func ExampleGame_Outcomes() {
	board, _ := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{snakes.Snake{Head: 4, Tail: 1}}})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()

	risk := 0.0
	for turn, chance := range game.Outcomes() {
		if turn.To < turn.Landed {
			risk += chance
		}
	}
	fmt.Printf("%.3f\n", risk)
	// Output: 0.167
}

func ExampleGame_Choice() {
	d3, _ := snakes.ParseDice("d3")
	d6, _ := snakes.ParseDice("d6")
	board, _ := snakes.NewBoard(snakes.Layout{Size: 20, Entities: []snakes.Entity{snakes.Ladder{Bottom: 3, Top: 9}}})
	rules, _ := snakes.NewRules(board, snakes.Variant{ChooseDice: []snakes.Dice{d3, d6}, OptionalLadders: true})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"}, snakes.WithSeed(7))
	_ = game.Start()
	ask := func(choice snakes.Choice) snakes.Way {
		fmt.Println("one of", choice.Ways)
		return choice.Ways[1]
	}

	var given snakes.Given
	for choice, isDue := game.Choice(given); isDue; choice, isDue = game.Choice(given) {
		if choice.AtLadder() {
			given.Ladder = ask(choice)
		} else {
			given.Dice = ask(choice)
		}
	}
	turn, _ := game.PlayWith(given)
	fmt.Println(turn.Dice, turn.Roll, turn.Ladder, turn.To)
	// Output:
	// one of [d3 d6]
	// one of [climb stay]
	// d6 3 stay 3
}
