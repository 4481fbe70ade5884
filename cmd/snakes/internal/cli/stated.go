package cli

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
)

// A statedBoard is what a BOARD beside --resume says of the game, and no more.
type statedBoard struct {
	name      string
	size      int // 0 if it is left unsaid
	entities  string
	rules     []houserule.Rule // those that no flag overrides
	file      *boardfile.File  // without its board
	questions map[int]snakes.Question
}

// readStated returns nil if there is no BOARD.
func (a *app) readStated(cmd *cobra.Command, args []string) (*statedBoard, error) {
	if len(args) == 0 {
		return nil, nil
	}
	stated := &statedBoard{name: args[0]}
	file, err := a.read(cmd, args, func(layout *snakes.Layout) { stated.size = layout.Size })
	if err != nil {
		return nil, err
	}
	layout := file.Board.Layout()
	stated.entities = fingerprint(layout.Entities)
	stated.questions = layout.Questions
	for _, rule := range houserule.All() {
		isImpliedByAFlag := rule.Key == "six_again" && changed(cmd, "three-sixes")
		isReplacedByAFlag := rule.Key == "dice" && changed(cmd, "choose-dice") || rule.Key == "choose_dice" && changed(cmd, "dice")
		if !changed(cmd, rule.Flag()) && !isImpliedByAFlag && !isReplacedByAFlag {
			stated.rules = append(stated.rules, rule)
		}
	}
	a.tellOfReading(file)
	file.Board = nil
	stated.file = file
	return stated, nil
}

// contradiction returns what the board has and what the save has in its place, or nothing.
func (b *statedBoard) contradiction(rules *snakes.Rules) (given, saved string) {
	inBoard := " in the board " + b.name
	layout := rules.Board().Layout()
	if b.entities != fingerprint(layout.Entities) {
		return "the board " + b.name, "a board of its own"
	}
	if b.size != 0 && b.size != layout.Size {
		return fmt.Sprint("size ", b.size, inBoard), words.Count(layout.Size, "cell")
	}
	for _, rule := range b.rules {
		if b.file.Contradicts(rule.Key, rules.Variant()) {
			return "the rule " + rule.Key + inBoard, rule.Key + " " + rule.Get(houserule.WithImplied(rules.Variant()))
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(b.questions)) {
		ours := b.questions[cell]
		theirs, isAsked := layout.Questions[cell]
		where := fmt.Sprint(" on cell ", cell, inBoard)
		switch {
		case !isAsked:
			return "the question" + where, "no question there"
		case ours.Ask != theirs.Ask:
			return "the question" + where, fmt.Sprintf("%.60q there", theirs.Ask)
		case ours.Picture != theirs.Picture:
			return "the picture" + where, "another there, or none"
		case ours.Answer != "" && ours.Answer != theirs.Answer:
			return "the answer" + where, fmt.Sprintf("the answer %.60q there", theirs.Answer)
		}
	}
	return "", ""
}

func fingerprint(entities []snakes.Entity) string {
	hash := sha256.New()
	for _, entity := range entities {
		_, _ = fmt.Fprintf(hash, "%#v\n", entity) // a hash never fails
	}
	return string(hash.Sum(nil))
}
