package lesson_test

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
)

func Example() {
	sheet, _ := lesson.Read(strings.NewReader("Question,Answer\n7 × 8,56\nHalf of 86,43\n"), "sums.csv")
	made, _ := lesson.Make(context.Background(), lesson.Order{Questions: sheet.Questions, Tables: 2, Minutes: 10})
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
