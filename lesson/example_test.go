package lesson_test

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/questions"
)

func Example() {
	list, _ := questions.Read(strings.NewReader("Question,Answer\n7 × 8,56\nHalf of 86,43\n"), "sums.csv", questions.Corrections{})
	made, _ := lesson.Make(context.Background(), lesson.Order{Questions: list.OnBoard(), Tables: 2, Minutes: 10})
	for _, table := range made.Boards {
		fmt.Println(table.Rules.Board().Name(), math.Round(table.Report.Game.MeanMinutes), "minutes")
	}
	pages, _ := made.Draw(context.Background(), picture.Options{LiveText: true})
	fmt.Println(len(pages), "pages")
	// Output:
	// Snakes and Ladders (1) 10 minutes
	// Snakes and Ladders (2) 10 minutes
	// 4 pages
}

func ExampleDocument() {
	sevens, _ := lesson.Times(narration.English, 7)
	made, _ := lesson.Make(context.Background(), lesson.Order{Questions: sevens.Questions, Tables: 2, OnJumps: true, Fill: true})
	var file strings.Builder
	_ = made.Document().Write(&file)

	document, _ := lesson.Open(strings.NewReader(file.String()), "sevens.lesson")
	order := document.Order()
	order.Title = "Sevens"
	order.Questions[0].Ask = "One seven"
	document, _ = document.Correct(order)
	for _, table := range document.Boards() {
		first, _ := table.Board.Question(1)
		fmt.Println(table.Board.Name(), first.Ask, first.Answer)
	}
	// Output:
	// Sevens (1) One seven 7
	// Sevens (2) One seven 7
}
