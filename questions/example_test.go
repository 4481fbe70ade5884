package questions_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/questions"
)

func Example() {
	const file = "Question,Option 1,Option 2,Correct\nWhich is a metal?,Neon,Tin,2\n"
	list, _ := questions.Read(strings.NewReader(file), "quiz.csv", questions.Corrections{})
	fmt.Println(list.Questions[0].Answer)
	onBoard := list.OnBoard() // for lesson.Order, or snakes.Layout
	fmt.Printf("%q %q\n", onBoard[0].Ask, onBoard[0].Answer)
	// Output:
	// Tin
	// "Which is a metal?\nA) Neon\nB) Tin" "B) Tin"
}

// A note that offers a correction can become a button.
func ExampleNote() {
	const file = "el pan - bread\nla sal - salt\n"
	list, _ := questions.Read(strings.NewReader(file), "words.txt", questions.Corrections{})
	note := list.Notes[0]
	fmt.Printf("%s [%s]\n", note.Text, note.Offer)

	list, _ = questions.Read(strings.NewReader(file), "words.txt", note.Fix)
	fmt.Println(list.Questions[0].Ask, "means", list.Questions[0].Answer)
	// Output:
	// Lines are kept whole, though an answer may follow the "-" in them. [split them there]
	// el pan means bread
}
