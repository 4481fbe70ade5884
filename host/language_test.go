package host_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

func TestAMatchSpeaksItsBoardsLanguageUntilItIsGivenAnother(t *testing.T) {
	layout := snakes.Layout{Size: 20, Language: "es", Questions: map[int]snakes.Question{4: {Answer: "gato", Picture: "gato.png"}}}
	match, err := host.New(testkit.Rules(t, layout, snakes.Variant{}), snakes.WithRolls(3, 4))
	testkit.Must(t, errors.Join(err, match.Join(host.Named("Ada", "Ben")...), match.Start()))
	var lines []string
	match.Listen(func(told host.Told) { lines = append(lines, told.Line) })
	testkit.Fails(t, match.Roll("Ben"), nil, "Es el turno de Ada.")
	testkit.Must(t, match.Roll("Ada"))
	testkit.Equal(t, "told", lines, []string{"Ada sacó 3 y llegó al 3"})

	match.SetLanguage("de")
	testkit.Must(t, match.Roll("Ben"))
	wanted := match.Wanted()
	testkit.Equal(t, "wanted", []any{wanted.Line, wanted.Cell, wanted.Question.Picture}, []any{"Ben würfelt 4 und kommt auf 4", 4, "gato.png"})
	again, err := match.Rematch()
	testkit.Must(t, err)
	testkit.Equal(t, "the language of a rematch", again.Language(), "de")

	var save strings.Builder
	testkit.Must(t, match.Write(&save))
	resumed, err := host.Read(strings.NewReader(save.String()), "save")
	testkit.Must(t, err)
	testkit.Equal(t, "resumed", []any{resumed.Wanted().Line, resumed.Wanted().Question.Picture}, []any{"Ben sacó 4 y llegó al 4", "gato.png"})
}

func TestColoursAreNamedInTheLanguage(t *testing.T) {
	testkit.Equal(t, "the first colour", []string{host.Colours("en")[0].Name, host.Colours("fr")[0].Name}, []string{"Blue", "Bleu"})
}
