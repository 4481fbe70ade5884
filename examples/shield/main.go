// Shield plays a game with a rule that the engine does not have: a player who rolls a 1
// gains a shield, which stops the next snake that bites them.
//
// An entity cannot do that, as it has no memory. So the host remembers the shields, lets
// the snake bite, and puts the token back with Place.
package main

import (
	"context"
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
	if err := play(file); err != nil {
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
	if err := game.Start(); err != nil {
		return err
	}
	shielded := map[string]bool{}
	for turn, err := range game.Play(context.Background()) {
		if err != nil {
			return err
		}
		fmt.Println(narration.Turn(turn, rules))
		_, bitten := rules.Board().Entity(turn.Landed).(snakes.Snake)
		switch {
		case bitten && shielded[turn.Player]:
			if _, err := game.Place(snakes.Placement{Player: turn.Player, Position: turn.Landed}); err != nil {
				return err
			}
			shielded[turn.Player] = false
			fmt.Printf("%s's shield breaks, and %[1]s is back on %d\n", turn.Player, turn.Landed)
		case turn.Roll == 1 && turn.State == snakes.InProgress && !shielded[turn.Player]:
			shielded[turn.Player] = true
			fmt.Println(turn.Player, "gains a shield")
		}
	}
	for _, line := range narration.Ending(game) {
		fmt.Println(line)
	}
	return nil
}
