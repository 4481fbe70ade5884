package cli

import (
	"fmt"
	"os"
	"syscall"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func TestTwoGamesOnOneSaveKeepEachOthersTurns(t *testing.T) {
	t.Chdir(t.TempDir())
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{})
	games := []*snakes.Game{testkit.Game(t, rules, 2), testkit.Game(t, rules, 2)}
	outputs := []*output{{path: "save", expendable: isGameOver}, {path: "save", expendable: isGameOver}}
	var noted []bool
	for _, i := range []int{0, 0, 1, 0} {
		testkit.Roll(t, games[i], 1)
		note, err := saveGame(outputs[i], boardfile.Saved{Game: games[i]}.Write)
		testkit.Must(t, err)
		noted = append(noted, note != "")
	}
	testkit.Equal(t, "notes", noted, []bool{false, false, true, true})
	for name, turns := range map[string]int{"save.bak": 2, "save.bak2": 1, "save": 3} {
		game, err := boardfile.LoadGame(name)
		testkit.Must(t, err)
		testkit.Equal(t, name, game.Turns(), turns)
	}
}

func TestAClosedPipeOnWindows(t *testing.T) {
	for _, number := range []syscall.Errno{109, 232} {
		err := fmt.Errorf("write: %w", number)
		testkit.Equal(t, "on Windows and on Linux", []bool{isClosedPipeOn("windows", err), isClosedPipeOn("linux", err)}, []bool{true, false})
	}
	testkit.Equal(t, "another error", isClosedPipeOn("windows", os.ErrPermission), false)
}
