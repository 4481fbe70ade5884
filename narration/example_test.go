package narration_test

import (
	"encoding/json"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

func ExampleEvent() {
	board, _ := snakes.NewBoard(snakes.Layout{
		Size:      20,
		Entities:  []snakes.Entity{snakes.Ladder{Bottom: 2, Top: 12}, snakes.Snake{Head: 15, Tail: 4}},
		Questions: map[int]snakes.Question{2: {Ask: "2 + 2?"}, 5: {Ask: "5 + 5?"}, 15: {Ask: "7 × 8?"}},
	})
	rules, _ := snakes.NewRules(board, snakes.Variant{PlayOn: true})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	_, _ = game.PlayWith(snakes.Given{Roll: 2, Answer: snakes.Right})
	_, _ = game.PlayWith(snakes.Given{Roll: 2, Answer: snakes.Wrong})
	_, _ = game.PlayWith(snakes.Given{Roll: 3, Answer: snakes.Right})
	_, _ = game.PlayWith(snakes.Given{Roll: 3, Answer: snakes.Wrong})
	_, _ = game.Join("Cy")
	_, _ = game.Pass()
	_, _ = game.Place(snakes.Placement{Player: "Ben", Position: 19}, snakes.Placement{Player: "Cy", Position: 3})
	_, _ = game.PlayRoll(1)
	_, _ = game.Leave("Cy")
	for event := range game.Events() {
		fmt.Println(narration.Event(event, rules))
	}
	fmt.Println(narration.Ending(game), narration.Status(game.Players()[2]))
	// Output:
	// Ada rolled 2, got the question at 2 right, climbed the ladder at 2 and moved to 12
	// Ben rolled 2, got the question at 2 wrong, missed the ladder and moved to 2
	// Ada rolled 3, got the question at 15 right, dodged the snake and moved to 15
	// Ben rolled 3, got the question at 5 wrong and stayed on 2
	// Cy joined the game
	// Ada passed
	// Ben was put on 19 and Cy was put on 3
	// Ben rolled 1 and moved to 20; Ben finishes 1st
	// Cy left the game
	// [Order of finishing: 1st Ben Ben won the game] has left
}

func ExampleEvent_fromJSON() {
	board, _ := snakes.NewBoard(snakes.Layout{Entities: []snakes.Entity{snakes.Ladder{Bottom: 2, Top: 12}}})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	turn, _ := game.PlayRoll(2)
	sent, _ := json.Marshal(turn.Detail())

	var received snakes.TurnDetail
	_ = json.Unmarshal(sent, &received)
	fmt.Println(narration.Event(received, rules))
	// Output: Ada rolled 2, climbed the ladder at 2 and moved to 12
}

func ExampleRules() {
	dice, _ := snakes.ParseDice("2d8:max")
	board, _ := snakes.NewBoard(snakes.Layout{Questions: map[int]snakes.Question{5: {Ask: "5 + 5?"}}})
	rules, _ := snakes.NewRules(board, snakes.Variant{Dice: dice, Overshoot: snakes.OvershootBounce, SixAgain: true})
	for _, sentence := range narration.Rules(rules) {
		fmt.Println(sentence)
	}
	// Output:
	// Roll 2 dice of 8 sides and take the highest.
	// A roll past the last cell bounces back.
	// A roll of 8 earns an extra turn.
	// Land on a question and answer it: if you are right you stay there, and if not you go back to where you were.
}

func ExampleDice() {
	for _, notation := range []string{"d6", "d4", "3d6", "1-15", "2x3-8:min", "weights:0,1,2.5"} {
		dice, _ := snakes.ParseDice(notation)
		fmt.Println("Roll", narration.Dice(dice))
	}
	// Output:
	// Roll one die
	// Roll one die of 4 sides
	// Roll 3 dice and add them up
	// Roll a spinner of 1 to 15
	// Roll 2 spinners of 3 to 8 and take the lowest
	// Roll a loaded die, whose faces from 1 up weigh 0, 1, 2.5
}

func ExampleEntity() {
	fmt.Println(narration.Entity(snakes.Skip{At: 30, Miss: 2}, 100))
	fmt.Println(narration.Entity(snakes.Snake{Head: 8, Tail: 27}, 100))
	// Output:
	// skip on 30: miss 2 turns
	// snake on 8: do nothing
}

func ExampleSymbols() {
	fmt.Println(narration.Symbols([]snakes.Player{{Name: "Mum"}, {Name: "Dad"}, {Name: "Mia"}, {Name: "Max"}, {Name: "Ada"}, {Name: "Computer 2"}}))
	// Output: [M D I X A 2]
}

func ExampleLanguage() {
	board, _ := snakes.NewBoard(snakes.Layout{Size: 20, Entities: []snakes.Entity{snakes.Ladder{Bottom: 3, Top: 15}}})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	turn, _ := game.PlayRoll(3)
	for _, language := range []narration.Language{"es", "de", "zh"} {
		fmt.Println(language.Name()+":", language.Turn(turn, rules))
	}
	// Output:
	// Español: Ada sacó 3, subió por la escalera del 3 y llegó al 15
	// Deutsch: Ada würfelt 3, klettert bei 3 die Leiter hinauf und landet auf 15
	// 简体中文: Ada 掷出3点，爬上第3格的梯子，来到第15格
}
