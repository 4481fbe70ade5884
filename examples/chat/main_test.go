package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakes/snakes"
)

// In the transcript, "> " marks what the bot hears.
const transcript = `Say join, and then start
> Ada: join
Ada joined the game
Say join, and then start
> Ben: join
Ben joined the game
Say join, and then start
> Ben: join
Sorry, cannot join: Ben has a seat and has not left: give a new player another name
> Ada: start
Ada, say roll
> Ben: roll
> Ada: roll
Ada rolled 3. 6 × 7?
> Cy: join
Cy joined the game
Ada rolled 3. 6 × 7?
> RESTART
Ada, say roll
> Ada: roll
Ada rolled 3. 6 × 7?
> Ada: 42
Ada rolled 3, got the question at 3 right, climbed the ladder at 3 and moved to 16
Ben, say roll
> SILENCE
Ben passed
Cy, say roll
> Cy: roll
Cy rolled 5. 9 + 8?
> SILENCE
Cy rolled 5, got the question at 5 wrong and stayed at the start
Ada, say roll
> Ada: leave
Ada left the game
Ben, say roll
> Ben: roll
Ben rolled 5. 9 + 8?
> Ben: leave
Ben left the game
Cy, say roll
> Cy: leave
Cy left the game
The game is abandoned: every player has left
> Di: join
Di joined the game
Say join, and then start
`

func TestARoom(t *testing.T) {
	folder := t.TempDir()
	var got bytes.Buffer
	start := func() *bot {
		b, err := newBot(folder, &got, snakes.WithRolls(3, 5, 5))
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
			b.timeOut()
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
