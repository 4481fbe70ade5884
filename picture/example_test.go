package picture_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"log"
	"strings"

	"github.com/snakes/snakes"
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

func ExampleEmbed() {
	var photo bytes.Buffer // as a file would give it
	_ = png.Encode(&photo, image.NewGray(image.Rect(0, 0, 1600, 1200)))

	url, _ := picture.Embed(photo.Bytes())
	board, _ := snakes.NewBoard(snakes.Layout{Size: 20, Language: "es", Pictures: map[int]string{4: url}})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	var svg strings.Builder
	_ = picture.Board(context.Background(), &svg, rules, picture.Options{})
	fmt.Println(strings.Count(svg.String(), "<image"), strings.Contains(svg.String(), "SALIDA"))
	// Output: 1 true
}
