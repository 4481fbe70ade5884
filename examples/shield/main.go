// Shield plays a game with a rule that the engine does not have: a player who rolls a 1
// gains a shield, which stops the next snake that bites them.
//
// An entity cannot do that, as it has no memory. So the host remembers the shields, previews
// each turn, and where a snake would bite rules that the token rests on its head. The bite never
// happens, so under capture nobody on the snake's tail is sent back.
package main

import (
	"fmt"
	"log"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/narration"
)

func main() {
	file, err := boardfile.Builtin("mini")
	if err != nil {
		log.Fatal(err)
	}
	file.Variant.Capture = true
	err = play(file)
	if err != nil {
		log.Fatal(err)
	}
}

func play(file *boardfile.File, options ...snakes.Option) error {
	rules, err := file.Rules()
	if err != nil {
		return err
	}
	game, err := snakes.NewGame(rules, []string{"Ada", "Ben"}, options...)
	if err != nil {
		return err
	}
	err = game.Start()
	if err != nil {
		return err
	}
	shielded := map[string]bool{}
	for game.State() == snakes.InProgress {
		err := playTurn(game, shielded)
		if err != nil {
			return err
		}
	}
	for _, line := range narration.Ending(game) {
		fmt.Println(line)
	}
	return nil
}

func playTurn(game *snakes.Game, shielded map[string]bool) error {
	var given snakes.Given
	preview, err := game.Preview(given)
	if err != nil {
		return err
	}
	head, bitten := firstSnake(preview)
	if bitten && shielded[preview.Player] {
		given.Ruling = &snakes.Effect{To: head}
	}
	turn, err := game.PlayWith(given)
	if err != nil {
		return err
	}
	fmt.Println(narration.Turn(turn, game.Rules()))

	switch {
	case turn.Movement == snakes.Ruled:
		shielded[turn.Player] = false
		fmt.Printf("%s's shield stops the snake, and breaks\n", turn.Player)
	case turn.Roll == 1 && turn.State == snakes.InProgress && !shielded[turn.Player]:
		shielded[turn.Player] = true
		fmt.Println(turn.Player, "gains a shield")
	}
	return nil
}

// firstSnake returns the head of the first snake that acts on a turn.
func firstSnake(turn snakes.Turn) (head int, found bool) {
	for step := range turn.Steps() {
		if step.Kind == "snake" {
			return step.Cell, true
		}
	}
	return 0, false
}
