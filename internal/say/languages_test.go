package say

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

func TestEveryLanguageHasEverySentence(t *testing.T) {
	for _, code := range []Language{"ar", "de", "en", "es", "fr", "hi", "pt", "zh"} {
		if !slices.Contains(Languages(), code) {
			t.Errorf("there is no file for %s", code)
		}
	}
	for _, code := range Languages() {
		text, _ := files.ReadFile("languages/" + string(code) + ".yaml")
		for _, problem := range problemsIn(code, text) {
			t.Errorf("%s.yaml: %s", code, problem)
		}
	}
}

func TestWhatIsWrongWithAFileIsFound(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{`list.and: "{others} y {last}"`, "list.or is missing"},
		{`list.and: "{others} y"`, "list.and lacks {last}"},
		{`list.and: "{others} y {last} {ultimo}"`, "list.and has {ultimo}, which the English has not"},
		{`list.und: "y"`, "list.und is no key"},
		{`list.more: {other: "otros {count}"}`, ""},
		{`list.more: {one: "otro"}`, "list.more has the forms [one], and needs"},
		{`list.more: {one: "otro", other: "otros"}`, "list.more lacks {count}"},
		{`list.more: {two: "dos", other: "otros {count}"}`, "not supported"},
		{`list.and: {one: "{others} e {last}", other: "{others} y {last}"}`, "list.and has plural forms, but no {count}"},
		{`rule.exact: "It takes the exact roll to reach the last cell."`, "rule.exact is still in English"},
		{`keys.in_play: "` + strings.Repeat("x", 81) + `"`, "keys.in_play is wider than 80 columns"},
		{`language.direction: "izquierda"`, "language.direction is neither"},
		{`list.and: [`, "yaml"},
		{`"list.and": "{others} y {last}"`, "list.and must begin its line"},
	} {
		key, _, _ := strings.Cut(c.text, ":")
		found := strings.Join(problemsIn("es", []byte(c.text)), "\n")
		if !strings.Contains(found, c.want) || c.want == "" && strings.Contains(found, key) {
			t.Errorf("%s: want %q among\n%.300s", c.text, c.want, found)
		}
	}
}

func problemsIn(code Language, text []byte) (problems []string) {
	var own map[string]pluralForms
	err := yaml.Unmarshal(text, &own)
	if err != nil {
		problems = append(problems, err.Error())
	}
	english := English.Sentences()
	b := newBook(code, string(text))
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if own[key] == nil {
			problems = append(problems, key+" is missing")
			continue
		}
		alone, err := b.read(key)
		if err != nil {
			problems = append(problems, key+": "+err.Error())
		} else if !maps.Equal(alone.forms, own[key]) {
			problems = append(problems, key+" must begin its line, with no quotes")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(own)) {
		for _, problem := range problemsWith(code, key, own[key], english[key]["other"]) {
			problems = append(problems, key+" "+problem)
		}
	}
	return problems
}

func problemsWith(code Language, key string, forms pluralForms, english string) (problems []string) {
	wanted := placeholdersIn(english)
	given, needed := slices.Sorted(maps.Keys(forms)), formsOf(code)
	hasPlurals := !slices.Equal(given, []string{"other"}) && key != "number.ordinal"
	wordsInEnglish := len(strings.Fields(placeholder.ReplaceAllString(english, "")))
	switch {
	case English.book().sentence(key) == nil:
		return []string{"is no key"}
	case hasPlurals && !slices.Contains(wanted, "{count}"):
		return []string{"has plural forms, but no {count}"}
	case hasPlurals && !slices.Equal(given, needed):
		return []string{fmt.Sprintf("has the forms %v, and needs %v, or one wording for all", given, needed)}
	case code != English && forms["other"] == english && wordsInEnglish > 3:
		return []string{"is still in English"}
	case key == "language.direction" && forms["other"] != "ltr" && forms["other"] != "rtl":
		return []string{"is neither ltr nor rtl"}
	}
	for form, text := range forms {
		has := placeholdersIn(text)
		tellsItsCount := form == "zero" || form == "one" || form == "two"
		for _, name := range wanted {
			if !slices.Contains(has, name) && (name != "{count}" || !tellsItsCount) {
				problems = append(problems, "lacks "+name)
			}
		}
		for _, name := range has {
			if !slices.Contains(wanted, name) {
				problems = append(problems, "has "+name+", which the English has not")
			}
		}
		for line := range strings.Lines(placeholder.ReplaceAllString(text, "6")) {
			if strings.HasPrefix(key, "keys.") && ansi.StringWidth(line) > 80 {
				problems = append(problems, "is wider than 80 columns")
			}
		}
	}
	return problems
}

// formsOf lists the plural forms of a language's whole numbers, and "other".
func formsOf(code Language) []string {
	names := map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}
	forms := []string{"other"}
	for count := range 200 {
		forms = append(forms, names[plural.Cardinal.MatchPlural(language.Make(string(code)), count, 0, 0, 0, 0)])
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

func TestATranslationMayReorderItsValuesAndFallsBackOnEnglish(t *testing.T) {
	b := newBook("es", `list.and: "{last}, tras {others}"`)
	got := b.sentence("list.and").printer.Sprintf("list.and", "uno", "dos") + " | " + b.sentence("list.or").printer.Sprintf("list.or", "uno", "dos")
	if got != "dos, tras uno | uno or dos" {
		t.Error(got)
	}
}
