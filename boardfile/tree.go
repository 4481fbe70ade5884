package boardfile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// This file turns a board into the tree that both writers print.

type node = syntax.Node

func number(n int) node      { return node{Kind: syntax.Scalar, Text: strconv.Itoa(n)} }
func word(text string) node  { return node{Kind: syntax.Scalar, Text: text} }
func inQuotes(s string) node { return node{Kind: syntax.Quoted, Text: s} }

// put adds to a map.
func put(n *node, key, value node) {
	n.Kind = syntax.Map
	n.Items = append(n.Items, key, value)
}

// push adds to a list.
func push(n *node, item node) {
	n.Kind = syntax.List
	n.Items = append(n.Items, item)
}

// tree repeats a picture until the pictures have so many bytes. After that it gives the first cell that
// has it, so that a full board stays within the limit of a file.
func (f *File) tree(repeatsUpTo int) node {
	layout := f.Board.Layout()
	parts := entityTrees(layout.Entities)
	parts["labels"].Items = make([]node, 0, 2*len(layout.Labels))
	for _, cell := range slices.Sorted(maps.Keys(layout.Labels)) {
		put(parts["labels"], number(cell), inQuotes(layout.Labels[cell]))
	}
	*parts["questions"] = questionsTree(layout.Questions)
	*parts["pictures"] = picturesTree(picturesOf(layout), repeatsUpTo)
	*parts["words"] = wordsTree(layout.Words)
	*parts["rules"] = rulesTree(f.Variant)
	for _, position := range f.Positions {
		push(parts["positions"], number(position))
	}
	for _, name := range f.Players {
		push(parts["players"], inQuotes(name))
	}

	tree := f.settingsTree(layout)
	for _, key := range partKeys {
		if parts[key].Kind != syntax.Null {
			put(&tree, word(key), *parts[key])
		}
	}
	return tree
}

// settingsTree has the keys that take one value.
func (f *File) settingsTree(layout snakes.Layout) (tree node) {
	if layout.Name != "" {
		put(&tree, word("name"), inQuotes(layout.Name))
	}
	if layout.Language != "" {
		put(&tree, word("language"), inQuotes(layout.Language))
	}
	put(&tree, word("size"), number(layout.Size))
	plain, _ := snakes.NewBoard(snakes.Layout{Size: layout.Size})
	if plain.Columns() != f.Board.Columns() {
		put(&tree, word("columns"), number(layout.Columns))
	}
	if layout.AllowFirstCell {
		put(&tree, word("allow_first_cell"), word("true"))
	}
	if layout.StraightRows {
		put(&tree, word("straight_rows"), word("true"))
	}
	if f.SecondsPerTurn != 0 {
		put(&tree, word("seconds_per_turn"), word(strconv.FormatFloat(f.SecondsPerTurn, 'f', -1, 64)))
	}
	return tree
}

var partKeys = []string{
	"snakes", "ladders", "power_ups", "skips", "portals", "custom",
	"labels", "questions", "words", "players", "positions", "rules", "pictures",
}

func wordsTree(words snakes.Words) (tree node) {
	putUnlessEmpty := func(key, text string) {
		if text != "" {
			put(&tree, word(key), inQuotes(text))
		}
	}
	putUnlessEmpty("start", words.Start)
	putUnlessEmpty("finish", words.Finish)
	putUnlessEmpty("rules", words.Rules)
	return tree
}

func rulesTree(variant snakes.Variant) (tree node) {
	for _, rule := range houserule.All() {
		value := rule.Get(variant)
		switch {
		case !rule.IsSet(variant):
		case rule.Switch, text.IsNumber(value):
			put(&tree, word(rule.Key), word(value))
		default:
			put(&tree, word(rule.Key), inQuotes(value))
		}
	}
	return tree
}

func questionsTree(questions map[int]snakes.Question) (tree node) {
	for _, cell := range slices.Sorted(maps.Keys(questions)) {
		question := inQuotes(questions[cell].Ask)
		answer := questions[cell].Answer
		if answer != "" {
			question = node{Kind: syntax.Map, Items: []node{word("ask"), question, word("answer"), inQuotes(answer)}}
		}
		put(&tree, number(cell), question)
	}
	return tree
}

// picturesOf has those of the questions too.
func picturesOf(layout snakes.Layout) map[int]string {
	pictures := map[int]string{}
	maps.Copy(pictures, layout.Pictures)
	for cell, question := range layout.Questions {
		pictures[cell] = question.Picture
	}
	maps.DeleteFunc(pictures, func(_ int, picture string) bool { return picture == "" })
	return pictures
}

func picturesTree(pictures map[int]string, repeatsUpTo int) (tree node) {
	written := 0
	firstCells := map[string]int{}
	for _, cell := range slices.Sorted(maps.Keys(pictures)) {
		picture := pictures[cell]
		firstCells[picture] = cmp.Or(firstCells[picture], cell)
		if firstCells[picture] != cell && written > repeatsUpTo {
			put(&tree, number(cell), number(firstCells[picture]))
			continue
		}
		written += len(picture)
		put(&tree, number(cell), inQuotes(picture))
	}
	return tree
}

func entityTrees(entities []snakes.Entity) map[string]*node {
	parts := map[string]*node{}
	for _, key := range partKeys {
		parts[key] = &node{}
	}
	parts["snakes"].Kind = syntax.Map // these two are written even if they are empty
	parts["ladders"].Kind = syntax.Map
	var anywhere node // the portals that list no ends
	for _, entity := range entities {
		cell := number(entity.Cell())
		switch e := entity.(type) {
		case snakes.Snake:
			put(parts["snakes"], cell, number(e.Tail))
		case snakes.Ladder:
			put(parts["ladders"], cell, number(e.Top))
		case snakes.PowerUp:
			push(parts["power_ups"], cell)
		case snakes.Skip:
			put(parts["skips"], cell, number(e.Miss))
		case snakes.Portal:
			ends := node{Kind: syntax.List}
			for _, end := range e.Ends {
				push(&ends, number(end))
			}
			put(parts["portals"], cell, ends)
			if len(e.Ends) == 0 {
				push(&anywhere, cell)
			}
		case snakes.Custom:
			push(parts["custom"], customTree(e))
		}
	}
	allLeadAnywhere := 2*len(anywhere.Items) == len(parts["portals"].Items)
	if allLeadAnywhere {
		*parts["portals"] = anywhere
	}
	return parts
}

func customTree(custom snakes.Custom) (tree node) {
	var effects node
	for _, effect := range custom.OneOf {
		fields := node{Kind: syntax.Map}
		if effect.To != custom.At {
			put(&fields, word("to"), number(effect.To))
		}
		if effect.ExtraTurn {
			put(&fields, word("extra_turn"), word("true"))
		}
		if effect.Miss != 0 {
			put(&fields, word("miss"), number(effect.Miss))
		}
		push(&effects, fields)
	}
	put(&tree, word("kind"), inQuotes(custom.Name))
	put(&tree, word("cell"), number(custom.At))
	put(&tree, word("effects"), effects)
	return tree
}
