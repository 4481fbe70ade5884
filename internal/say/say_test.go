package say_test

import (
	"io/fs"
	"testing"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/testkit"
)

func TestAnUnknownKeyIsGivenBack(t *testing.T) {
	testkit.Equal(t, "the sentence", say.Language("es").Say("no.such_key", 3), "no.such_key")
}

func TestOnePhraseServesEveryLanguage(t *testing.T) {
	phrase := say.New("now.needs", "Ada", say.Or([]int{2, 5}))
	testkit.Equal(t, "in Spanish", phrase.In("es"), say.Language("es").Say("now.needs", "Ada", "2 o 5"))
	testkit.Equal(t, "and then in English", phrase.Error(), "Ada can finish with a roll of 2 or 5")
}

func TestAPhraseMatchesAnErrorThatItQuotes(t *testing.T) {
	testkit.Fails(t, say.New("lesson.at_table", 2, fs.ErrNotExist), fs.ErrNotExist)
}

func TestPlacesInARace(t *testing.T) {
	for place, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 21: "21st"} {
		testkit.Equal(t, "in English", say.English.Ordinal(place), want)
	}
	testkit.Equal(t, "in Hindi, whose file has one form for all", say.Language("hi").Ordinal(2), "नंबर 2")
}
