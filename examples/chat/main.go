// Chat is a bot that runs a quiz game for a chat room. Each line of its input is a
// message, such as "Ada: join", and each line of its output is a reply.
//
//	go run ./examples/chat FOLDER [BOARD]
//
// It understands join, join Computer, start, roll, roll 4 (on a real die), undo, leave and again.
// Where a board file's rules leave choices, also d4, d4 3 (on a real die), climb, stay, hint and join Easy Computer.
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
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/picture"
)

const quiz = `
size: 30
columns: 6
snakes: {17: 7, 27: 15}
ladders: {3: 16, 11: 23}
questions: {3: {ask: "6 × 7?", answer: "42"}, 5: {ask: "9 + 8?", answer: "17"}, 27: {ask: "81 ÷ 9?", answer: "9"}}
`

const (
	saveName     = "game.json"
	pictureName  = "board.png"
	pictureWidth = 480
	patience     = time.Minute // for a player who says nothing
)

func main() {
	if len(os.Args) < 2 || len(os.Args) > 3 {
		log.Fatal("give a folder to keep the game in, and a board file if you like")
	}
	board, err := readBoard(os.Args[2:])
	if err != nil {
		log.Fatal(err)
	}
	b, err := newBot(os.Args[1], board, os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
	b.run(linesOf(os.Stdin))
}

func linesOf(input io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		scanner := bufio.NewScanner(input)
		for scanner.Scan() {
			lines <- scanner.Text()
		}
		close(lines)
	}()
	return lines
}

func readBoard(paths []string) (*boardfile.File, error) {
	if len(paths) == 0 {
		return boardfile.Read(strings.NewReader(quiz), "the quiz")
	}
	return boardfile.Load(paths[0])
}

type bot struct {
	folder string
	out    io.Writer
	match  *host.Match
}

func newBot(folder string, board *boardfile.File, out io.Writer, options ...snakes.Option) (*bot, error) {
	match, err := host.Load(filepath.Join(folder, saveName), options...)
	if errors.Is(err, fs.ErrNotExist) {
		match, err = newLobby(board, options)
	}
	if err != nil {
		return nil, err
	}
	b := &bot{folder: folder, out: out, match: match}
	match.Listen(func(told host.Told) { b.say(told.Line) })
	b.prompt()
	return b, os.MkdirAll(folder, 0o750)
}

func newLobby(board *boardfile.File, options []snakes.Option) (*host.Match, error) {
	rules, err := board.Rules()
	if err != nil {
		return nil, err
	}
	return host.New(rules, options...)
}

// run takes messages until they end. Those that change nothing win a player no more time.
func (b *bot) run(messages <-chan string) {
	deadline := time.After(patience)
	for {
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
			deadline = time.After(patience)
		}
	}
}

// hear takes a message, and reports whether the game went on.
func (b *bot) hear(message string) bool {
	name, typed, _ := strings.Cut(message, ":")
	name, typed = strings.TrimSpace(name), strings.TrimSpace(typed)
	text := strings.ToLower(typed)
	word, rest, _ := strings.Cut(typed, " ")
	word = strings.ToLower(word)
	faces, areFaces := numbersIn(rest)
	newcomer := host.Named(rest)[0]
	isOffered := slices.ContainsFunc(b.match.Offers(), func(offer host.Offer) bool { return offer.Way == snakes.Way(word) })
	wanted := b.match.Wanted()
	switch {
	case text == "join":
		return b.goOn(b.match.Join(host.Seat{Name: name}))
	case word == "join" && newcomer.Computer:
		return b.goOn(b.match.Join(newcomer))
	case text == "start":
		return b.goOn(b.match.Start())
	case text == "leave":
		return b.goOn(b.match.Leave(name))
	case text == "undo":
		return b.report(b.match.Undo()) // a computer would play its turn again at once
	case text == "again" && b.match.Ending() != nil:
		return b.report(b.playAgain())
	case text == "roll":
		return b.goOn(b.match.Roll(name))
	case word == "roll" && areFaces:
		return b.goOn(b.match.RollReal(name, faces...))
	case isOffered && areFaces:
		return b.goOn(b.match.Choose(name, snakes.Way(word), faces...))
	case text == "hint":
		b.hint()
	case wanted.Kind == host.WantVerdict && name == wanted.Seat.Name:
		return b.goOn(b.match.Answer(name, typed == wanted.Question.Answer))
	case word == "roll" && name == wanted.Seat.Name:
		b.prompt()
	}
	return false
}

func (b *bot) hint() {
	offers := b.match.Offers()
	if offers == nil {
		b.say("Hints are only for a choice of dice or at a ladder.")
	}
	for _, offer := range offers {
		b.say(strings.TrimSpace(fmt.Sprintf("%s: %s. %s", offer.Way, offer.Hint, offer.Why)))
	}
}

func numbersIn(text string) (numbers []int, areAll bool) {
	for field := range strings.FieldsSeq(text) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

func (b *bot) playAgain() error {
	lobby, err := b.match.Rematch()
	if err == nil {
		b.match = lobby
	}
	return err
}

// timeOut moves a silent game on, and reports whether it did.
func (b *bot) timeOut() bool {
	wanted := b.match.Wanted()
	switch {
	case wanted.Kind == host.WantNothing:
		return false
	case wanted.Seat.Computer:
		return b.goOn(nil)
	default:
		return b.goOn(b.match.Pass(wanted.Seat.Name))
	}
}

// goOn lets the computer play whatever a call has made due.
func (b *bot) goOn(err error) bool {
	for err == nil && b.match.Wanted().Seat.Computer {
		err = b.match.PlayComputer()
	}
	return b.report(err)
}

// report tells of a refusal, or else stores the match and says what is wanted next.
func (b *bot) report(refusal error) bool {
	if refusal != nil {
		b.say(refusal.Error())
		return false
	}
	err := b.store()
	if err != nil {
		b.say("Sorry, " + err.Error())
	}
	b.prompt()
	return true
}

func (b *bot) store() error {
	err := b.match.Save(filepath.Join(b.folder, saveName))
	if err != nil {
		return err
	}
	var png bytes.Buffer
	err = picture.Match(context.Background(), &png, b.match, picture.Options{Format: picture.PNG, Width: pictureWidth})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(b.folder, pictureName), png.Bytes(), 0o600)
}

func (b *bot) prompt() {
	wanted := b.match.Wanted()
	switch {
	case wanted.Kind == host.WantVerdict && wanted.Question.Picture != "":
		b.say("» " + wanted.Line + ". (This question has a picture, which I cannot show.) " + wanted.Question.Ask)
	case wanted.Kind == host.WantVerdict:
		b.say("» " + wanted.Line + ". " + wanted.Question.Ask)
	case wanted.Kind == host.WantChoice:
		line := "» " + wanted.Line + ". Say "
		for _, offer := range b.match.Offers() {
			line += fmt.Sprintf("%s (%s), ", offer.Way, offer.Label)
		}
		b.say(line + "or hint")
	case wanted.Kind == host.WantRoll:
		b.say("» " + wanted.Line)
	case b.match.State() == snakes.NotStarted:
		b.say("» Say join, and then start")
	default:
		for _, paragraph := range b.match.Review() {
			b.say(paragraph)
		}
		b.say("» " + strings.Join(b.match.Ending(), ". ") + ". Say again for another game")
	}
}

func (b *bot) say(reply string) { _, _ = fmt.Fprintln(b.out, reply) }
