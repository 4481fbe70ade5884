package bridge

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
)

func asJSON(file *boardfile.File) json.RawMessage {
	var out bytes.Buffer
	_ = file.WriteJSON(&out) // it has a board
	return out.Bytes()
}

// A writtenQuestion is written as its text, or as that and its answer.
type writtenQuestion snakes.Question

func (q *writtenQuestion) UnmarshalJSON(text []byte) error {
	if bytes.HasPrefix(text, []byte("{")) {
		return json.Unmarshal(text, (*snakes.Question)(q))
	}
	return json.Unmarshal(text, &q.Ask)
}

// picturesOf takes, by cell, a picture or the number of a cell that has the same.
func picturesOf(written map[int]any) map[int]string {
	pictures := map[int]string{}
	for cell, value := range written {
		first, isRepeat := value.(float64)
		if isRepeat {
			value = written[int(first)]
		}
		pictures[cell], _ = value.(string)
	}
	return pictures
}

// fileOf reads a board that the page holds. Its size, questions and pictures go to the engine as they
// are: a file's reader would make allowances, and word a fault for someone who has the file.
func fileOf(board json.RawMessage) (*boardfile.File, error) {
	var keys map[string]json.RawMessage
	var exact struct {
		Size      int
		Questions map[int]writtenQuestion
		Pictures  map[int]any
	}
	err := errors.Join(json.Unmarshal(board, &keys), json.Unmarshal(board, &exact))
	if err != nil {
		return nil, err
	}
	delete(keys, "questions")
	delete(keys, "pictures")
	rest, _ := json.Marshal(keys) // they were JSON
	var refused error
	file, err := boardfile.ReadOwn(bytes.NewReader(rest), "the board", func(layout *snakes.Layout) {
		layout.Size = exact.Size
		layout.Questions = map[int]snakes.Question{}
		layout.Pictures = picturesOf(exact.Pictures)
		for cell, question := range exact.Questions {
			question.Picture = layout.Pictures[cell]
			layout.Questions[cell] = snakes.Question(question)
			delete(layout.Pictures, cell)
		}
		_, refused = snakes.NewBoard(*layout)
	})
	if refused != nil {
		return nil, refused
	}
	if err != nil {
		return nil, err
	}
	return file, checkSize(file.Board)
}

func checkSize(board *snakes.Board) error {
	if board.Size() > maxCells {
		return tooLarge(board.Size())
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

func asYAML(r struct{ Board json.RawMessage }) (string, error) {
	file, err := fileOf(r.Board)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = file.WriteYAML(&out)
	return out.String(), err
}

// houseRules are the rules of a board file, by their keys.
type houseRules map[string]any

func (rules houseRules) variant() (snakes.Variant, error) {
	board, err := json.Marshal(map[string]any{"size": maxCells, "rules": rules})
	if err != nil {
		return snakes.Variant{}, err
	}
	file, err := fileOf(board)
	if err != nil {
		return snakes.Variant{}, err
	}
	return file.Variant, nil
}

func houseRulesOf(variant snakes.Variant) houseRules {
	plain, _ := snakes.NewBoard(snakes.Layout{})
	board := struct{ Rules houseRules }{Rules: houseRules{}}
	_ = json.Unmarshal(asJSON(&boardfile.File{Board: plain, Variant: variant}), &board) // we wrote it
	return board.Rules
}
