package lesson_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
)

// Each file, and its title and questions with a | between and a = before each answer.
var sheets = [][2]string{
	{"Name a fruit\n\nIf x is 3, what is 2x?\n", "|Name a fruit|If x is 3, what is 2x?"},
	{"In Spain, what is hola?\nIn France, what is oui?\nIn Wales, what is ie?\n", "|In Spain, what is hola?|In France, what is oui?|In Wales, what is ie?"},
	{"Write 1,000 in words\nWhat is half of 2,500?\n", "|Write 1,000 in words|What is half of 2,500?"},
	{"Plot (1,2)\nPlot (3,4)\n", "|Plot (1,2)|Plot (3,4)"},
	{"What is |-3|?\nWhat is |4|?\n", "|What is |-3|?|What is |4|?"},
	{"\"If so, why?\"\n\"Two\nlines\"\n\"Oui\" means what?\n# of legs?\n", "|If so, why?|Two\nlines|\"Oui\" means what?|# of legs?"},
	{"Questions\nOne?\nTwo?\n", "|One?|Two?"},
	{"Fractions\n1. One, or two?\n2) Two?\n3. 1.5 + 2\n", "Fractions|One, or two?|Two?|1.5 + 2"},
	{"Questions\n- One?\n- Two?\n", "|One?|Two?"},
	{"1.5 + 2\n2.5 + 2\n3.5 + 2\n", "|1.5 + 2|2.5 + 2|3.5 + 2"},
	{"7 × 8,56\n50 + 50,100\n", "|7 × 8,56|50 + 50,100"}, // it may be 8.56, so a note offers the split
	{"Q: Which?\na) This\nb) That\nAnswer: b\n", "|Which?\nA) This\nB) That=B) That"},
	{"What is 7 × 8?, 56\nWho?, Me\n", "|What is 7 × 8?=56|Who?=Me"},
	{"Spell cat,\n\"If so, why?\",Because\nWho?,\n", "|Spell cat|If so, why?=Because|Who?"},
	{"Year 4,\nWho?,Me\nWhy?,So\n", "Year 4|Who?=Me|Why?=So"},
	{"Who?,Me\n\"If so, why?\",Because\nWhere?,\n", "|Who?=Me|If so, why?=Because|Where?"},
	{"1,Who?\n2,Why?\n3,\n", "|Who?|Why?"},
	{"Nr;Kysymys;Vastaus\n1;Mitä on 1,5 + 1?;2,5\n2;Kuka?;Minä\n", "|Mitä on 1,5 + 1?=2,5|Kuka?=Minä"},
	{"Year 4,,,\n,,,\nNo.,Answer,Topic,Question\n1,56,Sums,7 × 8\n2,Me,Life,Who?\n", "Year 4|7 × 8=56|Who?=Me"},
	{"Title,Question\nRivers,Longest?\n,Widest?\n", "Rivers|Longest?|Widest?"},
	{"Sum\tCorrect answer\n1, 2, 3\t4\n", "|1, 2, 3=4"},
	{"```csv\nWho\u00a0is it?,Me\n```\n", "|Who is it?=Me"},
	{"1|Who?|Me\n2|Why?|So\n", "|Who?=Me|Why?=So"},
	{"sep=;\nA, b;c\n", "|A, b=c"},
	{"| Question | Answer |\n|---|---|\n| Who? | Me |\n", "|Who?=Me"},
	{"السؤال,الجواب\n\u202bمن؟\u202c,أنا\n", "|من؟=أنا"},
	{"Give another word for reply,answer\nOpposite of answer,question\nOpposite of up,down\n", "|Give another word for reply=answer|Opposite of answer=question|Opposite of up=down"},
}

func TestQuestionsAsTeachersKeepThem(t *testing.T) {
	for _, c := range sheets {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(c[0])
		for _, saved := range []string{c[0], "\ufeff" + strings.ReplaceAll(c[0], "\n", "\r\n"), wide, strings.TrimSuffix(c[0], "\n")} {
			sheet, err := lesson.Read(strings.NewReader(saved), "q.csv")
			testkit.Must(t, err)
			got := sheet.Title
			for _, q := range sheet.Questions {
				got += "|" + strings.TrimSuffix(q.Ask+"="+q.Answer, "=")
			}
			testkit.Equal(t, c[0], got, c[1])
		}
	}
}

func TestRefusedFiles(t *testing.T) {
	for source, words := range map[string]string{
		"PK\x03\x04":                             "save it as CSV",
		"\n \n":                                  "no questions",
		"Question,Answer\n":                      "no questions",
		"Question,Answer\n,4":                    "q.csv:2: the question is empty",
		"Question,Answer\nIf so, why?,Because\n": "q.csv:2: this row has more",
		"Question,Answer\n\"Who?,Me\nWhy?,So\n":  "never closed",
	} {
		_, err := lesson.Read(strings.NewReader(source), "q.csv")
		testkit.Fails(t, err, nil, words)
	}
	longWithItsOptions := "Which?\nA) " + strings.Repeat("a", 100) + "\nB) " + strings.Repeat("b", 100) + "\nANSWER: A"
	for _, source := range []string{strings.Repeat("Why?\n", 61), strings.Repeat("Why?,So\n", 9000), strings.Repeat("long ", 41), strings.Repeat("x", 2<<20), "Why?" + strings.Repeat("\n", 1<<20) + "Who?", longWithItsOptions} {
		_, err := lesson.Read(strings.NewReader(source), "q.csv")
		testkit.Fails(t, err, snakes.ErrLimit)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range sheets {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		if sheet, err := lesson.Read(strings.NewReader(source), "q.csv"); err == nil {
			for _, question := range sheet.Questions {
				_, err := snakes.NewBoard(snakes.Layout{Questions: map[int]snakes.Question{1: question}})
				testkit.Must(t, err)
			}
		}
	})
}

func TestTheNotesComeWithTheQuestions(t *testing.T) {
	sheet, err := lesson.Read(strings.NewReader("caf\xe9 - coffee\nth\xe9 - tea\n"), "q.txt")
	testkit.Must(t, err)
	testkit.Equal(t, "notes", sheet.Notes, []string{
		"The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as CSV UTF-8.",
		`Lines are kept whole, though an answer may follow the "-" in them. To split them there, use --separator "-".`,
		"There are no answers.",
	})
}

func TestALessonReadsPicturesAsText(t *testing.T) {
	sheet, err := lesson.Read(strings.NewReader("picture,answer\ncat.png,gato"), "file")
	testkit.Must(t, err)
	testkit.Equal(t, "the questions", sheet.Questions, []snakes.Question{{Ask: "cat.png", Answer: "gato"}})
}
