// Chat is a bot that runs a quiz game for a chat room. Each line of its input is a
// message, such as "Ada: join", and each line of its output is a reply.
//
//	go run ./examples/chat FOLDER
//
// It keeps the game and a picture of it in the folder, and goes on from there if it is restarted.
package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

const quiz = `
size: 30
columns: 6
snakes: {17: 7, 27: 15}
ladders: {3: 16, 11: 23}
questions: {3: {ask: "6 × 7?", answer: "42"}, 5: {ask: "9 + 8?", answer: "17"}, 27: {ask: "81 ÷ 9?", answer: "9"}}
`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give a folder to keep the game in")
	}
	b, err := newBot(os.Args[1], os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
	messages := make(chan string)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			messages <- lines.Text()
		}
		close(messages)
	}()
	for deadline := time.After(time.Minute); ; {
		var changed bool
		select {
		case <-deadline:
			changed = b.timeOut()
		case message, open := <-messages:
			if !open {
				return
			}
			changed = b.hear(message)
		}
		if changed {
			deadline = time.After(time.Minute)
		}
	}
}

type bot struct {
	folder  string
	out     io.Writer
	options []snakes.Option
	rules   *snakes.Rules
	game    *snakes.Game          // nil until someone joins
	asked   *snakes.QuestionError // the question that waits for its answer
}

func newBot(folder string, out io.Writer, options ...snakes.Option) (*bot, error) {
	b := &bot{folder: folder, out: out, options: append(options, snakes.WithSolo(), snakes.WithQuestions())}
	file, err := boardfile.Read(strings.NewReader(quiz), "the quiz")
	if err != nil {
		return nil, err
	}
	if b.rules, err = file.Rules(); err != nil {
		return nil, err
	}
	if b.game, err = boardfile.LoadGame(filepath.Join(folder, "game.json"), b.options...); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	b.prompt()
	return b, os.MkdirAll(folder, 0o750)
}

// hear takes a message, and reports whether the game went on.
func (b *bot) hear(message string) bool {
	name, text, _ := strings.Cut(message, ":")
	name, text = strings.TrimSpace(name), strings.TrimSpace(text)
	current, _ := b.game.Current()
	switch {
	case text == "join" && (b.game == nil || narration.Ending(b.game) != nil):
		game, err := snakes.NewGame(b.rules, []string{name}, b.options...)
		if err == nil {
			b.game = game
		}
		return b.report(snakes.Action{Kind: snakes.Joined, Player: name}, err)
	case b.game == nil:
	case text == "join":
		return b.report(b.game.Join(name))
	case text == "start":
		return b.report(nil, b.game.Start())
	case text == "leave":
		return b.report(b.game.Leave(name))
	case name == current.Name && b.asked != nil:
		return b.report(b.game.Answer(b.asked, text == b.asked.Question.Answer))
	case name == current.Name && text == "roll":
		return b.report(b.game.PlayTurn())
	}
	return false
}

// timeOut counts silence as a wrong answer. A pass would let a player dodge a snake.
func (b *bot) timeOut() bool {
	switch {
	case b.asked != nil:
		return b.report(b.game.Answer(b.asked, false))
	case b.game.State() == snakes.InProgress:
		return b.report(b.game.Pass())
	}
	return true
}

// report tells what came of a call to the game, and stores the game if it changed.
func (b *bot) report(event snakes.Event, err error) bool {
	if asked, ok := errors.AsType[*snakes.QuestionError](err); ok {
		b.asked = asked
	} else if err != nil {
		b.say("Sorry, " + err.Error())
		return false
	} else if event != nil {
		b.say(narration.Event(event, b.rules))
	}
	current, _ := b.game.Current()
	if _, played := event.(snakes.Turn); played && err == nil || b.asked != nil && b.asked.Player != current.Name {
		b.asked = nil
	}
	if err := b.store(); err != nil {
		b.say("Sorry, " + err.Error())
	}
	b.prompt()
	return true
}

func (b *bot) store() error {
	var png bytes.Buffer
	if err := picture.Game(context.Background(), &png, b.game, picture.Options{Format: picture.PNG, Width: 480}); err != nil {
		return err
	}
	return errors.Join(boardfile.SaveGame(filepath.Join(b.folder, "game.json"), b.game), os.WriteFile(filepath.Join(b.folder, "board.png"), png.Bytes(), 0o600))
}

func (b *bot) prompt() {
	switch current, playing := b.game.Current(); {
	case b.asked != nil:
		b.say(fmt.Sprintf("%s rolled %d. %s", b.asked.Player, b.asked.Roll, b.asked.Question.Ask))
	case playing:
		b.say(current.Name + ", say roll")
	case b.game.State() == snakes.NotStarted:
		b.say("Say join, and then start")
	default:
		b.say(strings.Join(narration.Ending(b.game), ". "))
	}
}

func (b *bot) say(reply string) { _, _ = fmt.Fprintln(b.out, reply) }
