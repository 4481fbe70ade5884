package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/snakes/snakes/cmd/snakes/internal/cli"
	"github.com/snakes/snakes/internal/testkit"
)

// run checks a command's exit status, and returns its output and its notes together.
func run(t *testing.T, status int, line string) string {
	t.Helper()
	var printed bytes.Buffer
	got := cli.Run(t.Context(), strings.Fields(line), nil, &printed, &printed)
	testkit.Equal(t, "the status of "+line+"\n"+printed.String(), got, status)
	return printed.String()
}

func says(t *testing.T, status int, line, pattern string) {
	t.Helper()
	printed := run(t, status, line)
	if !regexp.MustCompile(pattern).MatchString(printed) {
		t.Errorf("%s lacks %q:\n%s", line, pattern, printed)
	}
}

func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(testkit.WriteFiles(t, t.TempDir(), files))
}

// The boards are small enough to work out by hand.
func TestTheWordsForUnusualOdds(t *testing.T) {
	inFolderWith(t, map[string]string{
		"needed.yaml": "{size: 5, ladders: {2: 5, 3: 4}, rules: {dice: 2-2}}",
		"traps.yaml":  "{size: 20, ladders: {2: 5, 3: 6, 4: 20}, rules: {dice: d1, optional_ladders: true}}",
	})
	run(t, 0, "play --size 4 --dice 2-3 --rolls 3,3 --save stuck.json")
	for line, pattern := range map[string]string{
		"analyze --size 2 --dice d2 --after 1":               `after 1 round\n +cell +chance\n +1 +50.00%\n +2 +50.00%\n`,
		"analyze --size 2 --dice d2 --players 1":             `(?m)^A lone player usually finishes in 1 to 4 rounds.*\n.*\n\nBoard`,
		"analyze --size 2 --dice d2 --players 13":            `(?ms)^13 players usually finish in 1 round .*Player 5\n  … \(--json lists all\)\n.{10}  Player 9\n`,
		"analyze --size 2 --dice d2 --six-again --mean-only": `takes 2.0000 turns on average, in 1.5000 rounds\.`,
		"analyze --size 4 --dice 2-3 --mean-only":            `takes 3.0000 turns on average\.\n.* get stuck: 50.00% of all`,
		"analyze --size 30 --dice d1 --what-if":              `30 rolls: (1,){20}…\n\nThere is no entity to take away\.\n$`,
		"analyze needed.yaml --what-if":                      `ladder on 3 +1.00 +it changes nothing\n +ladder on 2 +without it, the game cannot end\n$`,
		"analyze traps.yaml":                                 `Pass by the ladders at 2–3, and climb any other`,
		"analyze --resume stuck.json":                        `  on 3  Player 1\n +on 3  Player 2\n\nNobody can win any more`,
		"analyze mini --positions 3,9":                       `to roll, on 3  Player 1\n +on 9  Player 2\n`,
		"simulate mini --games 5 --max-rounds 1":             `(?m)^No game was won`,
	} {
		says(t, 0, line, pattern)
	}
}

func TestWhatSmallCommandsPrint(t *testing.T) {
	var labels []string
	for cell := 2; cell <= 104; cell++ {
		labels = append(labels, fmt.Sprint(cell, ": Hop"))
	}
	inFolderWith(t, map[string]string{
		"mini":         "size: 9",
		"labels.yaml":  "{size: 200, labels: {" + strings.Join(labels, ", ") + "}}",
		"pets/cat.png": testkit.PNG(testkit.Cyan, 8),
		"mono.ttf":     string(gomono.TTF),
	})
	for line, pattern := range map[string]string{
		"boards":                             `\nmini +36 cells, 3 snakes.* 3 ladders\n`,
		"check mini":                         `for the file of that name, write ./mini`,
		"check labels.yaml":                  `101: Hop\n +and 3 more`,
		"draw --size 4 -o four.svg --json":   `(?m)^\{\s*"file": "four.svg",\s*"format": "svg",\s*"paper": "a4"\s*\}\n$`,
		"licenses --json":                    `(?m)^\{\s*"notices": "`,
		"completion":                         `Available Commands`,
		"questions pets --answer none":       `Found 1 question and 0 answers`,
		"play --rolls 1,1,1 --max-turns 2":   `Player 2 rolled 1.*\n.*turn limit of 2 turns`,
		"play --rolls 1 --save Ada's.json":   `--resume 'Ada'\\''s.json'`,
		"play --size 9 --max-turns 20000000": `won the game`,
	} {
		says(t, 0, line, pattern)
	}
	const draw = "draw --size 4 -o -"
	testkit.Equal(t, "--font changes nothing", run(t, 0, draw+" --font mono.ttf") == run(t, 0, draw), false)
}

func TestEachRefusalHasItsStatusAndCause(t *testing.T) {
	inFolderWith(t, map[string]string{"empty/notes.txt": "", "bad.yaml": "{snakes: {5: 500}}"})
	run(t, 0, "play mini --rolls 1 --save g.json")
	for _, test := range []struct {
		status        int
		line, pattern string
	}{
		{2, "boards --dice x", "--dice"},
		{2, "design --timeout 0s", "--timeout cannot be 0s"},
		{2, "design --turns NaN", "--turns cannot be NaN"},
		{1, "design --size 10 --columns 11", "11 columns for 10 cells"},
		{2, "draw --width 0 -o b.svg", "--width cannot be 0"},
		{1, "draw --font missing.ttf -o b.svg", "--font: .*missing.ttf"},
		{1, "draw --font empty -o b.svg", "empty is not a plain file"},
		{2, "lesson --times 2 --tables -1 --json", "--tables cannot be -1"},
		{1, "lesson --times 2 --players 0 --json", "--players 0"},
		{1, "lesson empty --json", "empty"},
		{1, "lesson empty/notes.txt --json", "notes.txt"},
		{2, "play --max-turns -1", "give 0 or more"},
		{1, "play --max-turns 10000001 --json", "past the limit of 10,000,000"},
		{2, "play --rolls 1,x", `"x" is not a roll`},
		{1, "play --choose-dice d3/d6 --rolls 0", `roll 1, "0"`},
		{1, "play --resume g.json --allow-first-cell", "which has allow_first_cell false"},
		{1, "play --resume g.json --positions 1,2", "positions of its own"},
		{1, "play --resume g.json --players 0", "--players 0"},
		{2, "play --resume g.json --dice x", "--dice"},
		{1, "play bad.yaml --resume g.json", "500"},
	} {
		says(t, test.status, test.line, test.pattern)
	}
}

func TestTheNotesOfALesson(t *testing.T) {
	inFolderWith(t, nil)
	says(t, 0, "lesson --times 2 --size 100 --minutes 60 --seed 1 -o long.lesson", "makes the boards cruel")
	says(t, 0, "design --turns 80 --tolerance 5 --seed 1", "makes this board cruel")

	kept := contentOf(t, "long.lesson")
	withStarts := regexp.MustCompile(`(?m)^( +)snakes:`).ReplaceAllString(kept, "${1}positions: [0, 1, 0, 0]\n$0")
	testkit.WriteFiles(t, ".", map[string]string{
		"starts.lesson":  withStarts,
		"windows.lesson": strings.ReplaceAll(kept, "×", "\xd7"),
	})
	says(t, 0, "lesson windows.lesson --json", "note: The file is not UTF-8")
	says(t, 0, "lesson starts.lesson --json", `"positions": \[\s*0,\s*1,`)
	says(t, 1, "lesson starts.lesson --players 3 --json", "table 1 has head starts for 4 players")
}

func TestALessonHasTheDefaultsThatItsHelpGives(t *testing.T) {
	inFolderWith(t, nil)
	run(t, 0, "lesson --times 2 --seed 1 -o two.lesson")
	kept := contentOf(t, "two.lesson")
	for _, flag := range []string{"minutes", "seconds-per-turn"} {
		used := regexp.MustCompile(strings.ReplaceAll(flag, "-", "_") + `: (\d+)`).FindStringSubmatch(kept)
		says(t, 0, "lesson --help", fmt.Sprintf(`  --%s .*\(default %s\)`, flag, used[1]))
	}
	testkit.Equal(t, "a switch is on in "+kept, strings.Contains(kept, ": true"), false)
}

func TestPartialFiguresAreCalledSo(t *testing.T) {
	var printed bytes.Buffer
	cli.Run(&lateCancel{Context: t.Context()}, strings.Fields("simulate --size 2 --games 1e12 --workers 1"), nil, &printed, io.Discard)
	testkit.Equal(t, printed.String(), strings.HasPrefix(printed.String(), "Partial figures"), true)
}
