package questions_test

import (
	"strings"
	"testing"
	"testing/iotest"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/questions"
)

// bank has questions and answers of the greatest length.
func bank(count int) string {
	row := strings.Repeat("é", questions.MaxLetters-1) + "?," + strings.Repeat("a", questions.MaxLetters) + "\n"
	return "Question,Answer\n" + strings.Repeat(row, count)
}

func TestAFullBank(t *testing.T) {
	emptyRows := strings.Repeat(",\n", 200_000)
	testkit.Equal(t, "questions", len(read(t, bank(2000)+emptyRows, questions.Corrections{}).Questions), 2000)
}

func TestPastALimit(t *testing.T) {
	for file, limit := range map[string]string{
		bank(2001):                                     "limit of 2,000",
		strings.Repeat("Why?\n", 2001):                 "limit of 2,000",
		strings.Repeat("Why?\n", 100_001):              "limit of 100,000",
		strings.Repeat("é", 1001):                      "limit of 1,000 letters",
		strings.Repeat("\n", 32<<20+1):                 "limit of 32 MB",
		"Why? {=a ~" + strings.Repeat("b", 1001) + "}": "limit of 1,000 letters",
	} {
		testkit.Fails(t, refusal(t, file, questions.Corrections{}), snakes.ErrLimit, limit)
	}
}

func TestARefusalOffersItsCorrection(t *testing.T) {
	const file = "Question,A,B,Oikea\nWho?,Me,You,B\n"
	refused := refusal(t, file, questions.Corrections{})
	testkit.Equal(t, "the cause names no flag", strings.Contains(refused.Err.Error(), "--"), false)
	testkit.Fails(t, refused, nil, "; or to let column 4 say it, use --answer 4")
	testkit.Equal(t, "the answer", read(t, file, refused.Fix).Questions[0].Answer, "You")
}

func TestTheFirstRowIsWhatItIsSaidToBe(t *testing.T) {
	const file = "Land\tCapital\nPeru\tLima"
	testkit.Equal(t, "a heading", read(t, file, questions.Corrections{Heading: true}).Questions[0].Ask, "Peru")
	testkit.Equal(t, "no heading", read(t, file, questions.Corrections{NoHeading: true}).Questions[0].Ask, "Land")
}

func TestBadCalls(t *testing.T) {
	testkit.Fails(t, refusal(t, "Who?", questions.Corrections{Heading: true, NoHeading: true}), nil, "one of the two")
	testkit.Fails(t, refusal(t, "Who?", questions.Corrections{RightBy: "colour"}), nil, "say number, letter or text")
	_, err := questions.Read(nil, "nothing", questions.Corrections{})
	testkit.Fails(t, err, nil, "nothing: there are no questions")
	_, err = questions.Read(iotest.ErrReader(iotest.ErrTimeout), "slow", questions.Corrections{})
	testkit.Fails(t, err, iotest.ErrTimeout)
	testkit.Equal(t, "no list", (*questions.List)(nil).OnBoard(), nil)
	testkit.Equal(t, "no such option", questions.Question{Ask: "Who?", Answer: "Me", Right: []int{3}}.OnBoard(), snakes.Question{Ask: "Who?", Answer: "Me"})
}

// The baseline is a full bank, which no refusal should take much longer than.
func BenchmarkRefusal(b *testing.B) {
	const size = 30 << 20
	full := bank(questions.MaxQuestions)
	book := workbook(b, nil, sheet{"S", [][]any{{"Who?"}}})
	for name, file := range map[string]string{
		"empty lines": strings.Repeat("\n", size),
		"empty rows":  "Question,Answer\n" + strings.Repeat(",,\n", size/3),
		"questions":   strings.Repeat("Why?,So\n", size/8),
		"one line":    strings.Repeat("word ", size/5),
		"unzipped":    withSheet(b, book, strings.Repeat(" ", 500<<20)),
	} {
		reading := func(file string) func() {
			return func() { _, _ = questions.Read(strings.NewReader(file), "file", questions.Corrections{}) }
		}
		b.Run(name, func(b *testing.B) { testkit.Ratio(b, reading(full), reading(file)) })
	}
}
