package quiz_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/testkit"
)

func ExampleDraft() {
	draft := &quiz.Draft{MaxQuestions: 10, MaxLetters: 100}
	_ = draft.Add(quiz.Question{Ask: "A metal?", Options: []string{"Neon", "Tin"}, Right: []int{1}})
	for _, line := range []int{4, 5, 6, 9} {
		draft.LeaveOut(line, say.New("reading.left_out_only_number"), "")
	}
	fmt.Println(draft.Questions[0].Answer)
	fmt.Println(draft.Notes()[0])
	// Output:
	// Tin
	// Lines 4 to 6 and 9: left out, as there is only a number.
}

func TestHeadings(t *testing.T) {
	for cell, want := range map[string]quiz.Heading{
		"QUESTION:": {Role: quiz.Asks}, "**Question**": {Role: quiz.Asks}, "Problem statement": {Role: quiz.Asks},
		"Question #": {Role: quiz.Numbers}, "Sr. No.": {Role: quiz.Numbers}, "Question type": {Role: quiz.TellsKind},
		"correctAnswer": {Role: quiz.AnswersRight}, "Correct\nanswer": {Role: quiz.AnswersRight}, "Answer key": {Role: quiz.Answers},
		"OptionB": {Role: quiz.Offers, Label: "b"}, "optionb": {Role: quiz.Offers, Label: "b"}, "विकल्प २": {Role: quiz.Offers, Label: "2"},
		"Answer explanation": {Role: quiz.Explains}, "Wrong answer": {Role: quiz.AnswersWrong},
		"Problem (" + strings.Repeat("a long story ", 40) + ")": {},
		"Q: name a nut": {}, "Question time": {}, "1066": {}, "山": {}, "Questions and answers": {}, "Front word": {Role: quiz.ShowsFront},
	} {
		testkit.Equal(t, cell, quiz.HeadingOf(cell), want)
	}
}

func TestAFlawInEachWording(t *testing.T) {
	for question, want := range map[snakes.Question]string{
		{Answer: "Me"}:    "is empty: write it, or remove its answer",
		{Ask: "Whoever?"}: `"Whoever?", or its answer, is past the limit of 5 letters: shorten it`,
		{Ask: "Who\a"}:    `"Who\a" holds a control character: type it again`,
	} {
		testkit.Equal(t, "alone", quiz.CheckQuestion(5, question).Error(), "the question "+want)
		testkit.Equal(t, "numbered", quiz.CheckNumbered(5, 3, question).Error(), "question 3 "+want)
	}
	testkit.Must(t, quiz.CheckQuestion(5, snakes.Question{Picture: "a cat.png"}))
	testkit.Must(t, quiz.CheckNumbered(5, 3, snakes.Question{Ask: "Whom?"}))
}

func TestAdviceCanBePastedIntoAShell(t *testing.T) {
	fix := quiz.Corrections{Sheet: "Week 1", Separator: "$", Ask: "2", Answer: `it's "so"`, NoHeading: true}
	testkit.Equal(t, "advice", quiz.Advice("mend it", fix), `to mend it, use --sheet "Week 1" --separator '$' --ask 2 --answer 'it'\''s "so"' --no-heading`)
	fix = quiz.Corrections{Picture: "3", RightBy: "text", Heading: true}
	testkit.Equal(t, "advice", quiz.Advice("mend it", fix), `to mend it, use --picture 3 --right-by text --heading`)
}

func TestANoteOnManyLinesStaysShort(t *testing.T) {
	var lines []int
	for line := 1; line < 50; line += 2 {
		lines = append(lines, line)
	}
	want := "Lines 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37, 39 and 5 more"
	testkit.Equal(t, "the place", new(quiz.Draft).Place(lines...).In(say.English), want)
}

func TestEveryEndingOfAJPEGNamesAPicture(t *testing.T) {
	for _, name := range []string{"cat.jpg", "cat.JPEG", "cat.jfif"} {
		testkit.Equal(t, name, quiz.IsPicture(name), true)
	}
}

func TestWhatNamesNoPicture(t *testing.T) {
	for _, content := range []string{".png", ".jpg or .png", strings.Repeat("a long story ", 80) + "about cat.png"} {
		testkit.Equal(t, content, quiz.IsPicture(content), false)
	}
}

func TestAQuestionMayEndInAQuoteOrAGap(t *testing.T) {
	for content, want := range map[string]bool{`Who said "why?"`: true, "3 + 4 = ___": true, "Who? …": true, "Who? Me.": false} {
		testkit.Equal(t, content, quiz.PlainlyAsks(content), want)
	}
}

func TestAQuotedTextIsOneShortLine(t *testing.T) {
	fifty := strings.Repeat("é", 50)
	for content, want := range map[string]string{"Who\n  is it?": `"Who is it?"`, fifty: `"` + fifty + `"`, fifty + "s": `"` + fifty + `…"`} {
		testkit.Equal(t, content, quiz.Quoted(content), want)
	}
}

func TestARefusalWithNoOfferIsOnlyItsCause(t *testing.T) {
	testkit.Equal(t, "the words", quiz.AsRefusal(quiz.ErrNoQuestions).Error(), quiz.ErrNoQuestions.Error())
}

func TestOnlyEmptyRowsAreDroppedWhenTheyRepeat(t *testing.T) {
	lines, err := quiz.Lines(" Who?  \nWho?\n,,\n,,\nWhy?\t")
	testkit.Must(t, err)
	testkit.Equal(t, "the lines", lines, []quiz.Line{
		{Number: 1, Text: "Who?"}, {Number: 2, Text: "Who?"}, {Number: 3, Text: ",,"}, {Number: 5, Text: "Why?\t", AfterBlank: true},
	})
}

func TestTheLimitOfLines(t *testing.T) {
	_, err := quiz.Lines(strings.Repeat("a\n", quiz.MaxLines+1))
	testkit.Fails(t, err, quiz.ErrManyLines)
}
