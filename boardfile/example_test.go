package boardfile_test

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
)

// Reading a file and writing it converts any shape to our own.
func ExampleRead() {
	file, err := boardfile.Read(strings.NewReader("Snakes\n27 -> 8\nLadders\n5 to 24\n"), "typed.txt")
	if err != nil {
		log.Fatal(err)
	}
	_ = file.WriteYAML(os.Stdout)
	// Output:
	// size: 100
	// snakes:
	//   27: 8
	// ladders:
	//   5: 24
}

func ExampleReadGame() {
	file, _ := boardfile.Builtin("demo")
	rules, _ := file.Rules()
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	_ = game.Start()
	_, _ = game.PlayRoll(6)

	var save bytes.Buffer
	if err := boardfile.WriteGame(&save, game); err != nil {
		log.Fatal(err)
	}
	resumed, _ := boardfile.ReadGame(&save, "the save")
	fmt.Println(resumed.Players()[0].Position)
	// Output: 45
}

func ExampleFile_Contradicts() {
	file, _ := boardfile.Read(strings.NewReader("rules: {capture: false}"), "mine")
	other := snakes.Variant{Capture: true, Chain: true}
	fmt.Println(file.Contradicts("capture", other), file.Contradicts("chain", other))
	// Output: true false
}
