package cli_test

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/cmd/snakes/internal/cli"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

func neverSays(t *testing.T, line, pattern string) {
	t.Helper()
	printed := run(t, 0, line)
	if regexp.MustCompile(pattern).MatchString(printed) {
		t.Errorf("%s has %q:\n%s", line, pattern, printed)
	}
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	testkit.Must(t, err)
	return string(content)
}

func TestFlagsAndFilesReachTheFigures(t *testing.T) {
	inFolderWith(t, map[string]string{
		"slow.yaml":   "{size: 3, seconds_per_turn: 60, rules: {dice: d1}}",
		"choice.yaml": "{size: 4, rules: {choose_dice: d1/d2}}",
		"skip.yaml":   "{size: 9, skips: {4: 2}}",
	})
	leave := append(strings.Fields("play slow.yaml --players Ada,Ben,Cy --save left.json --script"), "leave Cy")
	testkit.Equal(t, "the status", cli.Run(t.Context(), leave, nil, io.Discard, io.Discard), 0)
	easy, err := host.New(testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{ChooseDice: testkit.AllDice(t, "d1", "d2")}))
	testkit.Must(t, err)
	testkit.Must(t, easy.Join(host.Seat{Name: "Ada"}, host.Seat{Name: "Ben", Computer: true, Easy: true}))
	testkit.Must(t, easy.Save("easy.json"))
	for line, pattern := range map[string]string{
		"analyze slow.yaml":                                  `5.0 rolls: 5.0 minutes at 60 seconds`,
		"analyze slow.yaml --seconds-per-turn 6":             `5.0 rolls: 0.5 minutes at 6 seconds`,
		"analyze slow.yaml --cells":                          `turns left from it\n +cell +visits +turns left\n +0 +\S+ +3.00\n`,
		"analyze --resume left.json":                         `(?m)^Two players usually finish in 3 rounds`,
		"analyze choice.yaml":                                `Best play, which all these figures assume\n`,
		"analyze choice.yaml --dice d1":                      `Rules: dice d1, base rules`,
		"analyze slow.yaml --choose-dice off":                `Rules: dice d1, base rules`,
		"simulate slow.yaml --players 3 --games 4":           `(?s)A game of 3 players.*Player 3 won.*The round in which the game is won\n +3 +4 █`,
		"simulate slow.yaml --positions 0,2 --games 4":       `(?m)^ +4 +100.* Player 2 won`,
		"draw --resume left.json --lang es --live-text -o -": `>SALIDA<`,
		"play slow.yaml --lang es --save -":                  `"language": ?"es"`,
		"play --resume easy.json":                            `Ben is easy only in the full-screen game`,
		"check skip.yaml":                                    `Others: +skip on 4: miss 2 turns`,
		"play slow.yaml --solo --lang es":                    `Ficha 1 ganó`,
		"draw slow.yaml --lang es --live-text -o -":          `>SALIDA<`,
		"draw slow.yaml --live-text -o slow.svg":             `Wrote slow.svg\.`,
		"draw --resume left.json --live-text -o -":           `<svg[^>]* width="800`,
	} {
		says(t, 0, line, pattern)
	}
	neverSays(t, "analyze slow.yaml", "entity")
	neverSays(t, "check --size 9 --json", "allow_first_cell")
	neverSays(t, "check mini", "for the file of that name")
}

func TestTwoOutputsEachNeedAPlace(t *testing.T) {
	inFolderWith(t, nil)
	says(t, 2, "analyze --size 3 --plot - --matrix /dev/stdout", "give each a file of its own")
	run(t, 0, "analyze --size 3 --plot plot.svg --matrix moves.csv")
	testkit.Equal(t, "the matrix", strings.HasPrefix(contentOf(t, "moves.csv"), "from,to"), true)
}

func TestAFlagBesideASaveStandsInForOnlyItsOwnRule(t *testing.T) {
	inFolderWith(t, map[string]string{
		"choice.yaml":  "{size: 9, rules: {choose_dice: d3/d6}}",
		"capture.yaml": "{size: 9, rules: {capture: true}}",
	})
	run(t, 0, "play --size 9 --dice d4 --rolls 1 --save g.json")
	run(t, 0, "play choice.yaml --resume g.json --dice d4 --rolls 1")
	says(t, 1, "play choice.yaml --resume g.json", "the rule choose_dice in the board")
	says(t, 1, "play capture.yaml --resume g.json --dice d4", "the rule capture in the board")
}

func TestASaveThatWasResumedIsReplacedWithoutACopy(t *testing.T) {
	inFolderWith(t, nil)
	run(t, 0, "play --size 9 --rolls 1 --save g.json")
	neverSays(t, "play --resume g.json --rolls 1 --save g.json", "is kept as|not saved")
	says(t, 0, "play --resume g.json --rolls 1", "these turns are not saved")
	neverSays(t, "play --resume g.json --max-turns 0", "not saved")
}

func TestAScriptsSlipsAreWarnedOf(t *testing.T) {
	for script, want := range map[string]string{
		"1":                         "the rolls have run out",
		"1 stay":                    "no ladder was optional",
		"join Cy 3":                 "is taken as one name",
		"join \u0410da":             "look the same",
		"leave Ben, join Ben Smith": `to bring back "Ben"`,
		"2 to 7, again":             "again and miss end a ruling",
		"7":                         "which d6 cannot show: use its totals",
		"join Mary Ann, join Ben Smith, leave Ada, join Ada, 2": "",
	} {
		var printed bytes.Buffer
		args := append(strings.Fields("play demo --players Ada,Ben --script"), script)
		cli.Run(t.Context(), args, nil, &printed, &printed)
		notes := printed.String()
		if want == "" {
			testkit.Equal(t, "a warning in "+notes, strings.Contains(notes, "warning") || strings.Contains(notes, "step"), false)
		} else {
			testkit.Equal(t, want+" in "+notes, strings.Contains(notes, want), true)
		}
	}
}

func TestWhatADesignTellsOfItsOrder(t *testing.T) {
	inFolderWith(t, nil)
	const small = "design --size 20 --snakes 1 --ladders 1 --seed 1"
	says(t, 0, small+" --players 3 --dice 2d6", `(?ms)^# At 10 seconds a turn, a game of 3 players.*^# labels:.*^With these dice, .* stalemate`)
	says(t, 0, small+" --allow-first-cell", `allow_first_cell: true`)
	says(t, 0, small+" -o b.yaml", `on average, and usually .*\nWrote b.yaml`)
	says(t, 1, small+" --turns 1.5", `\(seed 1\)`)
}

func TestRefusalsNameWhereTheInputCameFrom(t *testing.T) {
	says(t, 2, "questions", "name one file of questions")
	says(t, 1, "play --players 3 --positions 1,2", "but --positions are for 2")
	var notes bytes.Buffer
	cli.Run(t.Context(), []string{"questions", "-"}, strings.NewReader("\n"), &notes, &notes)
	testkit.Equal(t, notes.String(), strings.Contains(notes.String(), "standard input"), true)
}
