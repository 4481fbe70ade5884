package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

// In the transcript, "> " marks what the bot hears.
const transcript = `» Say join, and then start
> SILENCE
> Ada: start
Nobody has joined yet.
> Ada: join
Ada joined the game
» Say join, and then start
> Ben: join
Ben joined the game
» Say join, and then start
> Ben: join
Ben is already in this game. Choose another name.
> Ada: start
» Ada to roll
> Ben: roll
It is Ada's turn.
> Ada: again
> Ada: roll
» Ada rolled 3 and reached 3. 6 × 7?
> Cy: join
Cy joined the game
» Ada rolled 3 and reached 3. 6 × 7?
> RESTART
» Ada rolled 3 and reached 3. 6 × 7?
> Ben: 41
> Ada: hint
Hints are only for a choice of dice or at a ladder.
> Ada: 42
Ada rolled 3, got the question at 3 right, climbed the ladder at 3 and moved to 16
» Ben to roll
> SILENCE
Ben passed
» Cy to roll
> Cy: roll
» Cy rolled 5 and reached 5. 9 + 8?
> SILENCE
Cy rolled 5, got the question at 5 wrong and stayed at the start
» Ada to roll
> Ada: leave
Ada left the game
» Ben to roll
> Ben: roll 5
» Ben rolled 5 and reached 5. 9 + 8?
> Ben: leave
Ben left the game
» Cy to roll
> Cy: leave
Cy left the game
» The game is abandoned: every player has left. Say again for another game
> Di: again
» Say join, and then start
> Di: join
Di joined the game
» Say join, and then start
`

const withChoices = `» Say join, and then start
> Ada: join
Ada joined the game
» Say join, and then start
> Ada: start
» Ada to choose and roll. Say d3 (the 1–3 die), d6 (the 1–6 die), or hint
> Ada: roll
Ada has to choose the dice first.
> Ada: d6
» Ada rolled 3 and reached 3. Say climb (climb to 8), stay (stay on 3), or hint
> RESTART
» Ada rolled 3 and reached 3. Say climb (climb to 8), stay (stay on 3), or hint
> Ada: hint
climb: best.
stay: 3.8 rounds slower on average.
> Ada: Stay
Ada rolled 3, did not climb the ladder and moved to 3 (with the 1–6 die)
» Ada to choose and roll. Say d3 (the 1–3 die), d6 (the 1–6 die), or hint
> Ada: d6 five
> Ada: roll d6
» Ada to choose and roll. Say d3 (the 1–3 die), d6 (the 1–6 die), or hint
> Ada: d6 5
Ada rolled 5 and moved to 8 (with the 1–6 die)
Ada chose best in 1 of 3 choices. The choice that cost most was in round 1: not climbing from 3 to 8. That way is 3.8 rounds slower on average. All the slips add up to 4.3 rounds.
» Ada won the game. Say again for another game
`

func TestARoom(t *testing.T) { replay(t, theQuiz(t), transcript) }

func TestARoomWithChoices(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.yaml")
	testkit.Must(t, os.WriteFile(path, []byte("{size: 8, ladders: {3: 8}, rules: {choose_dice: d3/d6, optional_ladders: true}}"), 0o600))
	board, err := readBoard([]string{path})
	testkit.Must(t, err)
	replay(t, board, withChoices)
}

func replay(t *testing.T, board *boardfile.File, transcript string) {
	folder := t.TempDir()
	var got bytes.Buffer
	start := func() *bot {
		b, err := newBot(folder, board, &got, snakes.WithRolls(3, 5, 5))
		if err != nil {
			t.Fatal(err)
		}
		return b
	}
	b := start()
	for line := range strings.Lines(transcript) {
		message, heard := strings.CutPrefix(line, "> ")
		if !heard {
			continue
		}
		switch got.WriteString(line); message {
		case "RESTART\n":
			b = start()
		case "SILENCE\n":
			said := got.Len()
			testkit.Equal(t, "the game went on", b.timeOut(), got.Len() > said)
		default:
			b.hear(message)
		}
	}
	if got.String() != transcript {
		t.Errorf("the room went:\n%s", &got)
	}
	data, _ := os.ReadFile(filepath.Join(folder, "board.png"))
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != 480 {
		t.Errorf("the picture is %v: %v", size, err)
	}
}

func TestTheScriptOfEveryFrontEnd(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(folder, "game.json"), []byte(testkit.ScriptGame), 0o600))
	var replies bytes.Buffer
	b, err := newBot(folder, theQuiz(t), &replies)
	testkit.Must(t, err)
	for _, step := range testkit.Script() {
		text := map[string]string{"real": fmt.Sprint("roll ", step.Face), "right": "42", "wrong": "0"}[step.Does]
		if step.Player == "Computer" && step.Does == "join" {
			text = "join Computer"
		}
		replies.Reset()
		b.hear(step.Player + ": " + cmp.Or(text, step.Does))
		told, _, _ := strings.Cut(replies.String(), "»")
		testkit.Equal(t, "told", strings.TrimSpace(told), strings.Join(step.Told, "\n"))
	}
}

func theQuiz(t *testing.T) *boardfile.File {
	board, err := readBoard(nil)
	testkit.Must(t, err)
	return board
}
