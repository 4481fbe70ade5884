package picture_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/picture"
)

func ExampleBoard() {
	mini, _ := boardfile.Builtin("mini")
	rules, _ := mini.Rules()
	var out bytes.Buffer
	if err := picture.Board(context.Background(), &out, rules, picture.Options{Format: picture.PNG, Paper: picture.Letter}); err != nil {
		log.Fatal(err)
	}
	page, _ := png.DecodeConfig(&out)
	fmt.Println(page.Width, "by", page.Height)
	// Output: 1700 by 2200
}
