package bridge

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

func askInSpanish[Result any](t *testing.T, name, request, file string) Result {
	t.Helper()
	var reply struct {
		Result Result
		Fault  fault
	}
	testkit.Must(t, json.Unmarshal(new(Bridge).Call(name, "es", []byte(request), []byte(file)), &reply))
	testkit.Equal(t, "the refusal", reply.Fault.Text, "")
	return reply.Result
}

func TestAGameIsToldInThePagesLanguage(t *testing.T) {
	begun := askInSpanish[view](t, "new", `{"board": {"size": 20, "language": "de"}, `+twoSeats+"}", "")
	reopened := askInSpanish[view](t, "view", about(begun.Save, ""), "")
	testkit.Equal(t, "the headings", []string{begun.Heading, reopened.Heading}, []string{"Le toca tirar a Ada", "Le toca tirar a Ada"})
}

func TestALessonWithNoLanguageIsPrintedInThePages(t *testing.T) {
	printed := askInSpanish[printout](t, "print", aboutLesson(pond, 0, ""), "")
	testkit.Equal(t, "the start", strings.Contains(printed.Pages[0], "SALIDA"), true)
}

func TestOnlyRemarksInAnotherLanguageAreIntroduced(t *testing.T) {
	english := Bridge{language: "en"}
	spanish := Bridge{language: "es"}
	testkit.Equal(t, "on an English page", english.introduce([]string{"A remark."}), []string{"A remark."})
	testkit.Equal(t, "with nothing to remark", spanish.introduce(nil), nil)
}

func TestTheBrowserDrawsTheLetters(t *testing.T) {
	printed := askInSpanish[printout](t, "print", aboutLesson(pond, 0, ""), "")
	viewed := askInSpanish[lessonView](t, "lesson", aboutLesson(pond, 0, ""), "")
	drawn := askInSpanish[drawing](t, "picture", `{"board": {"size": 20}}`, "")
	for what, svg := range map[string]string{"printed": printed.Pages[0], "in the maker": viewed.Drawing.SVG, "in a game": drawn.SVG} {
		testkit.Equal(t, what, strings.Contains(svg, "<text") && !strings.Contains(svg, "<use"), true)
	}
}
