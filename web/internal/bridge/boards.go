package bridge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/lesson"
)

// opened is a file or an order's result: a saved game, or else boards.
type opened struct {
	Game   *view `json:",omitempty"`
	Boards []json.RawMessage
	Notes  []string
}

func asJSON(file *boardfile.File) json.RawMessage {
	var out bytes.Buffer
	_ = file.WriteJSON(&out) // it has a board
	return out.Bytes()
}

func fileOf(board json.RawMessage) (*boardfile.File, error) {
	file, err := boardfile.Read(bytes.NewReader(board), "the board")
	// The maker's file is not one that anybody sees, so its lines are left out.
	if bad, ok := errors.AsType[*boardfile.Error](err); ok {
		return nil, errors.Join(bad.Unwrap()...)
	} else if err != nil {
		return nil, err
	}
	if len(file.Warnings) > 0 { // such as a question that would be dropped
		return nil, errors.New(strings.Join(file.Warnings, "\n"))
	}
	return file, checkSize(file.Board)
}

func checkSize(board *snakes.Board) error {
	if board.Size() > maxCells {
		return fmt.Errorf("a board of %d cells is past this page's limit of %d: use a smaller one, or the snakes command", board.Size(), maxCells)
	}
	return nil
}

func rulesOf(board json.RawMessage) (*boardfile.File, *snakes.Rules, error) {
	file, err := fileOf(board)
	if err != nil {
		return nil, nil, err
	}
	rules, err := snakes.NewRules(file.Board, file.Variant)
	return file, rules, err
}

func (b *Bridge) open(r struct{ Name string }) (opened, error) {
	match, err := host.Read(bytes.NewReader(b.file), r.Name)
	if errors.Is(err, boardfile.ErrNotASave) {
		return openBoard(b.file, r.Name)
	}
	if err == nil {
		err = checkSize(match.Rules().Board())
	}
	if err != nil {
		return opened{}, err
	}
	v, err := started(match)
	return opened{Game: v}, err
}

func openBoard(content []byte, name string) (opened, error) {
	file, err := boardfile.Read(bytes.NewReader(content), name)
	if err == nil {
		err = checkSize(file.Board)
	}
	if err != nil {
		return opened{}, err
	}
	return opened{Boards: []json.RawMessage{asJSON(file)}, Notes: slices.Concat(file.Warnings, file.Notes, file.Assumptions)}, nil
}

func asYAML(r struct{ Board json.RawMessage }) (string, error) {
	file, err := fileOf(r.Board)
	var out strings.Builder
	if err == nil {
		err = file.WriteYAML(&out)
	}
	return out.String(), err
}

type orderRequest struct {
	Board            json.RawMessage
	Name             string
	Seats, Tables    int
	Minutes, Seconds float64
	Questions        []snakes.Question
	Seed             uint64 // below 2^53
}

// order makes a lesson, or with no questions a plain board, for the rules of the request's board.
func order(r orderRequest) (opened, error) {
	old, err := fileOf(r.Board)
	if err != nil {
		return opened{}, err
	}
	var made opened
	add := func(result *design.Result) {
		made.Boards = append(made.Boards, asJSON(&boardfile.File{Board: result.Rules.Board(), Variant: old.Variant, SecondsPerTurn: r.Seconds}))
	}
	if len(r.Questions) == 0 {
		const cellsForARound, rowLength = 4.5, 10
		size := rowLength * min(max(math.Round(r.Minutes*60/r.Seconds/float64(r.Seats)*cellsForARound/rowLength), 3), 12)
		for table := range uint64(min(max(r.Tables, 1), lesson.MaxTables)) {
			result, err := design.Board(context.Background(), design.Order{
				Size: int(size), Variant: old.Variant, Players: r.Seats, Minutes: r.Minutes, SecondsPerTurn: r.Seconds, Tolerance: 0.5, Seed: r.Seed + table,
			})
			if err != nil {
				return opened{}, err
			}
			add(result)
		}
		return made, nil
	}
	class, err := lesson.Make(context.Background(), lesson.Order{
		Questions: r.Questions, Title: r.Name, Variant: old.Variant,
		Players: r.Seats, Tables: r.Tables, Minutes: r.Minutes, SecondsPerTurn: r.Seconds, Seed: r.Seed,
	})
	if err != nil {
		return opened{}, err
	}
	for _, table := range class.Boards {
		add(table)
	}
	return made, nil
}
