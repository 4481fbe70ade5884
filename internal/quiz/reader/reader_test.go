package reader_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/quiztest"
	"github.com/snakes/snakes/internal/quiz/reader"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/text"
)

func ExampleText() {
	draft := &quiz.Draft{MaxQuestions: 10, MaxLetters: 100}
	_ = reader.Text(draft, "Ice is cold. {T}")
	fmt.Println(draft.Questions[0].Ask, draft.Questions[0].Answer)
	// Output: Ice is cold. True
}

func TestWhatIsNoListIsRefused(t *testing.T) {
	var cases []quiztest.Case
	for _, data := range []string{
		`{"quiz": [{"question": "Who?", "answer": "Me"}]}`, "[\n  {\n    \"q\": \"Who?\"", `["Who?", "Why?"]`, "{\"q\": \"Who?\"}\n{\"q\": \"Why?\"}",
		"<?xml version=\"1.0\"?>\n<quiz/>", "<!DOCTYPE html>\n<p>Who?", "%PDF-1.4\n", `{\rtf1 Who?}`, "\\documentclass{exam}\n",
		"\n  [\"Who?\", \"Why?\"]",
	} {
		cases = append(cases, quiztest.Case{Text: data, Says: "this is JSON, XML or a document's own code"})
	}
	for _, code := range []string{
		"- question: Who?\n  answer: Me\n- question: Why?\n  answer: So", "size: 30\nsnakes: {17: 4}", "questions = [\n  (\"Who?\", \"Me\"),\n]",
	} {
		cases = append(cases, quiztest.Case{Text: code, Says: "this looks like a program"})
	}
	quiztest.Check(t, cases)
}

func TestWhatOnlyLooksLikeDataOrATable(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "<html> starts what?\n<p> starts what?", Want: "<html> starts what? ¦ <p> starts what?"},
		{Text: "[1, 2] is what type?\nimport os", Want: "[1, 2] is what type? ¦ import os"},
		{Text: "Add [1,2] and [3,4]\nSize of {a,b}\nPlot (x,y)", Want: "Add [1,2] and [3,4] ¦ Size of {a,b} ¦ Plot (x,y)"},
		{Text: "2,4,6,__\n5,?,15", Want: "2,4,6,__ ¦ 5,?,15"},
		{Text: "2,4,__,eight\n5,?,15,ten", Want: "2,4,__ → eight ¦ 5,?,15 → ten"},
		{Text: "Next: 1,2,3,4\nNext: 2,4,6", Want: "Next: 1,2,3,4 ¦ Next: 2,4,6"},
		{Text: "Who?,,\nWhy?,,\n,,\n,,", Want: "Who? ¦ Why?"},
		{Text: ".\n,\n;", Want: ". ¦ , ¦ ;"},
		{Text: "What is $x^2$ at 3?\nIs $5 more than $3?", Want: "What is $x^2$ at 3? ¦ Is $5 more than $3?", Says: "Line 1: LaTeX prints as it is typed"},
		{Text: "Who\u0085?", Says: "file:1: the question \"Who\\u0085?\" holds a control character"},
	})
}

func TestWhatATextSaysOfItself(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "sep=;\nWho, then?;Me\nWhy?;So", Want: "Who, then? → Me ¦ Why? → So", IsQuiet: true},
		{Text: "kind: " + text.LessonKind + "\ntitle: Ours", Says: "this is a whole lesson"},
		{Text: "Who?|Me\nWhy?|So", Want: "Who? → Me ¦ Why? → So"},
		{Text: "What is |-3|?\nWhat is |x| at 2?", Want: "What is |-3|? ¦ What is |x| at 2?"},
	})
}

func TestAGuessedEncodingIsNoted(t *testing.T) {
	draft, err := quiztest.Read("Caf\xe9?\tcoffee", quiz.Corrections{})
	testkit.Must(t, err)
	testkit.Equal(t, "the question", quiztest.Show(draft), "Café? → coffee")
	testkit.Equal(t, "the note", strings.Contains(draft.Notes()[0].String(), "Windows-1252"), true)
}

// Each of these has a fault further down, which a reader that went on would name instead.
func TestFarTooMuchIsRefusedBeforeItIsRead(t *testing.T) {
	for _, source := range []string{
		"Question,Answer\n" + strings.Repeat("Who?,Me\n", 4) + "Why?,So,there",
		strings.Repeat("Who?\n", 6) + "Answer: Me\nAnswer: You",
		"Who?\n" + strings.Repeat("Answer: Me\n", 60),
		"#separator:tab\n" + strings.Repeat("\tMe\n", 5),
	} {
		err := reader.Text(&quiz.Draft{MaxQuestions: 2, MaxLetters: 100}, source)
		testkit.Fails(t, err, snakes.ErrLimit, "more questions than the limit of 2")
	}
}

func TestAListHasNoColumnToName(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "Who?\nWhy?", Told: quiz.Corrections{Ask: "Question"}, Says: "no columns"},
		{Text: "Question\nWho?\nWhy?", Told: quiz.Corrections{Ask: "Topic"}, Says: "no columns"},
		{Text: "Question\nWho?\nWhy?", Told: quiz.Corrections{Ask: "Question"}, Want: "Who? ¦ Why?"},
	})
}

func TestWhatPartsTheCellsOfATableWithNoHeading(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "Who? | Me\nWhy? | So", Want: "Who? → Me ¦ Why? → So"},
		{Text: "\"Name a nut, please\",pecan\n\"Name a pea, please\",snap", Want: "Name a nut, please → pecan ¦ Name a pea, please → snap"},
		{Text: "Who?\tMe\nWhy?\tSo\nHow?\tThus\nWhen?\tNow\nSolution: salt and water\tbrine", Want: "Who? → Me ¦ Why? → So ¦ How? → Thus ¦ When? → Now ¦ Solution: salt and water → brine"},
		{Text: "Stop; look\nWait; listen", Want: "Stop; look ¦ Wait; listen"},
		{Text: "Which are vowels?\na) x,y\nb) e,o\nc) s,t", Want: "Which are vowels? [x,y, e,o, s,t]"},
		{Text: "Who?\nAnswer: Me", Told: quiz.Corrections{Separator: "tab"}, Says: `no line has the separator "tab"`},
	})
}

func TestACellOfTwoLinesLeavesNoGapBelowIt(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "\"1. Name a nut\nthat is red\"\nand round\n2. Name a pea", Want: "Name a nut\nthat is red\nand round ¦ Name a pea"},
	})
}

func TestATypedListIsNoExportFromAnki(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{{Text: "Which tag breaks a line?\nAnswer: <br>", Want: "Which tag breaks a line? → <br>", IsQuiet: true}})
}
