package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

// startedBot plays on a board whose every roll is a 2.
func startedBot(t *testing.T, layout snakes.Layout, messages string) (*bot, *strings.Builder) {
	t.Helper()
	rules := testkit.Rules(t, layout, snakes.Variant{Dice: testkit.Dice(t, "2-2")})
	var replies strings.Builder
	b, err := newBot(t.TempDir(), &boardfile.File{Board: rules.Board(), Variant: rules.Variant()}, &replies)
	testkit.Must(t, err)
	b.run(linesOf(strings.NewReader(messages)))
	replies.Reset()
	return b, &replies
}

func TestOnlyAMessageThatCountsWinsMoreTime(t *testing.T) {
	b, replies := startedBot(t, snakes.Layout{Size: 8}, "Ada: join\nBen: join\nAda: start")
	synctest.Test(t, func(*testing.T) {
		messages := make(chan string)
		go func() {
			for _, message := range []string{"Ada: roll", "Ada: hurry up", "Ada: at last"} {
				time.Sleep(40 * time.Second)
				messages <- message
			}
			close(messages)
		}()
		b.run(messages)
	})
	testkit.Equal(t, "replies", replies.String(), "Ada rolled 2 and moved to 2\n» Ben to roll\nBen passed\n» Ada to roll\n")
}

func TestEachTurnHasItsOwnMinute(t *testing.T) {
	b, replies := startedBot(t, snakes.Layout{Size: 8}, "Ada: join\nBen: join\nAda: start")
	synctest.Test(t, func(*testing.T) {
		messages := make(chan string)
		go func() {
			for _, message := range []string{"Ada: roll", "Ben: roll"} {
				time.Sleep(40 * time.Second)
				messages <- message
			}
			close(messages)
		}()
		b.run(messages)
	})
	testkit.Equal(t, "replies", replies.String(), "Ada rolled 2 and moved to 2\n» Ben to roll\nBen rolled 2 and moved to 2\n» Ada to roll\n")
}

func TestAComputerPlaysOnAfterAnUndoOnceTimeIsUp(t *testing.T) {
	b, replies := startedBot(t, snakes.Layout{Size: 2}, "Ada: join Computer\nAda: start\nAda: undo")
	b.timeOut()
	testkit.Equal(t, replies.String(), strings.HasPrefix(replies.String(), "Computer rolled 2"), true)
}

func TestAPictureAndAFailedSaveAreToldOf(t *testing.T) {
	question := snakes.Question{Ask: "Who?", Picture: testkit.PictureURL(testkit.Cyan)}
	b, replies := startedBot(t, snakes.Layout{Size: 4, Questions: map[int]snakes.Question{2: question}}, "Ada: join\nAda: start")
	testkit.Must(t, os.RemoveAll(b.folder))
	b.hear("Ada: roll")
	lines := strings.Split(replies.String(), "\n")
	testkit.Equal(t, lines[0], strings.HasPrefix(lines[0], "Sorry, cannot write "+filepath.Join(b.folder, saveName)), true)
	testkit.Equal(t, "the question", lines[1], "» Ada rolled 2 and reached 2. (This question has a picture, which I cannot show.) Who?")
}

func TestChatterIsNoCommand(t *testing.T) {
	b, replies := startedBot(t, snakes.Layout{Size: 8}, "Ada: join\nBen: join\nAda: start")
	for _, message := range []string{"Cy: join us tomorrow", "Cy: my computer", "Ada: again"} {
		testkit.Equal(t, message+" moves the game on", b.hear(message), false)
	}
	testkit.Equal(t, "replies", replies.String(), "")
}
