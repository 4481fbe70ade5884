package questions_test

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/questions"
)

func TestARefusalAsASentence(t *testing.T) {
	openEnded := workbook(t, nil, sheet{"Quiz", [][]any{{"Question", "Answer"}, {nil, "Me"}}})
	keyless := workbook(t, nil, sheet{"Quiz", [][]any{{"Question", "A", "B"}, {"Who?", "Me", "You"}}})
	for file, want := range map[string]string{
		"Question,Answer\n,Me": "Line 2: the question is empty: write it, or remove its answer.",
		openEnded:              `Sheet "Quiz", row 2: the question is empty: write it, or remove its answer.`,
		keyless:                `Sheet "Quiz": columns 2 to 3 look like options, and nothing says which is right: add a column with the right one's letter, headed "Correct answer".`,
		"::Why:: Discuss. {}":  `there are no questions in it: write one to a line, or a column of them. Line 1: left out, as a board cannot ask for an essay ("Discuss.").`,
	} {
		testkit.Equal(t, "the sentence", refusal(t, file, questions.Corrections{}).In("en").Text, want)
	}
}

func TestNotesAndRefusalsInEachLanguage(t *testing.T) {
	note := read(t, "el pan - bread\nla sal - salt", questions.Corrections{}).Notes[0]
	refused := refusal(t, "Question,A,B,Oikea\nWho?,Me,You,B", questions.Corrections{})
	for _, language := range say.Languages() {
		said := note.In(narration.Language(language))
		testkit.Equal(t, "the text", said.Text, language.Say("reading.note_kept_whole", `"-"`))
		testkit.Equal(t, "the offer", said.Offer, language.Say("reading.offer_split"))
		testkit.Equal(t, "back in English", said.In("en"), note)

		said = refused.In(narration.Language(language))
		testkit.Equal(t, "the cause", strings.Contains(said.Text, language.Say("reading.keyless_headed", 2, 3)), true)
		testkit.Equal(t, "its offer", said.Offer, language.Say("reading.offer_key_column", 4))
		testkit.Equal(t, "its fix", said.Fix, refused.Fix)
	}
}

func TestOthersWordsStayAsTheyAre(t *testing.T) {
	own := questions.Note{Text: "Mine.", Offer: "keep it"}
	testkit.Equal(t, "a caller's note", own.In("es"), own)

	_, err := questions.Read(iotest.ErrReader(iotest.ErrTimeout), "slow", questions.Corrections{})
	refused, _ := errors.AsType[*questions.Error](err)
	testkit.Equal(t, "a reader's error", refused.In("en").Text, "timeout.")
}
