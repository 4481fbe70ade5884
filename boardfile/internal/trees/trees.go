// Package trees finds a board in a tree, whichever syntax that came from.
package trees

import (
	"fmt"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

type node = syntax.Node

// A Source says how much of a tree is meant as a board.
type Source int

// The sources of a tree.
const (
	Data        Source = iota // all of it
	Assignments               // all of it, but a value may refer to another
	Program                   // only some constants
)

type reader struct {
	*draft.Draft
	source  Source
	wrapped []wrappedBoard

	lists        map[string]node             // by our own key, the first that lists such jumps
	unknownLists [lexicon.LadderKind + 1]int // by kind, those under names such as EASY_SNAKES
	blocks       map[string]block            // by our own key
	looks        int                         // for the owner of a size
}

// A wrappedBoard is an unknown key whose value holds a whole board.
type wrappedBoard struct{ key, board node }

// Read reads a whole tree.
func Read(d *draft.Draft, root node, source Source) {
	r := reader{Draft: d, source: source, lists: map[string]node{}, blocks: map[string]block{}}
	r.unknownLists = r.countUnknownLists(root)
	before := d.Entities()
	switch {
	case root.Kind == syntax.Map:
		r.keys(root)
	case len(root.Items) == 1 && root.Items[0].Kind == syntax.Map && !r.isJumpObject(root.Items[0]):
		r.keys(root.Items[0])
	case r.refuseBoards(node{}, root):
	case len(root.Items) > 0:
		r.jumps(root, lexicon.Either)
	}
	// A board may stand under any name, if it is the only one.
	for len(r.wrapped) == 1 && d.Entities() == before {
		board := r.wrapped[0].board
		r.wrapped = nil
		r.keys(board)
	}
	switch len(r.wrapped) {
	case 0:
	case 1:
		r.refuseKey(r.wrapped[0].key)
	default:
		first, second := r.wrapped[0].key, r.wrapped[1].key
		r.RefuseSeveral(second.Line(), fmt.Sprintf("both %v and %v have jumps", first, second))
	}
}

// Setting reads one key and its value.
func Setting(d *draft.Draft, key, value node) {
	Read(d, syntax.At(key.Line(), syntax.Map, "", key, value), Data)
}

func (r *reader) keys(from node) {
	seen := map[string]int{}
	var heading node // a key with no value: in a typed list, the lines under it are not indented
	for key, value := range from.Pairs() {
		above := r.Name(heading.Text)
		switch {
		case r.Stopped:
			return
		case !text.IsNumber(key.Text):
			r.refuseRepeated(key, value, seen)
			heading = node{}
			if value.Kind == syntax.Null {
				heading = key
			}
			r.key(key, value)
		case heading.Kind == syntax.Null, above.IsJumps():
			r.keyedJump(key, value, above.Ideas.Kind())
		default:
			r.Stopf(key.Line(), "%.40q seems to belong to %.40q: indent it", key.Text, heading.Text)
		}
	}
}

// refuseRepeated takes the lines on which the keys of one map were seen.
func (r *reader) refuseRepeated(key, value node, seen map[string]int) {
	name := r.Name(key.Text)
	isGiven := value.IsContainer() && !key.Is(syntax.Adds)
	isListed := isGiven && (r.source == Data || name.IsJumps() && len(numbersIn(value)) > 1)
	first, isRepeated := seen[key.Text]
	if isRepeated && isListed {
		r.RefuseRepeated(key, first)
		return
	}
	if name.Key != "" && (r.source == Data || isListed) {
		seen[key.Text] = key.Line()
	}
	r.noteList(key, name, value)
}

func (r *reader) key(key, value node) {
	name := r.Name(key.Text)
	if !key.Is(syntax.Adds) || !name.IsJumps() {
		r.CountOther(key.Line())
	}
	isFlatList := value.Kind == syntax.List && !value.HoldsContainer()
	switch {
	case r.source != Program && SetsChoice(key, value):
		r.SetRule(lexicon.ChoiceKey(key.Text), value.Line(), choiceText(value))
	case r.source == Data && ownform.IsOnlyOurs(key, value):
		ownform.Key(r.Draft, key.Text, key, value)
	case r.refuseBoards(key, value):
	case r.source != Data && r.isCode(key, name, value):
	case r.column(name, value, lexicon.Either):
	case name.Key != "" && value.Kind == syntax.Null:
	case !r.isKnown(name, value):
		r.unknown(key, name, value)
	case name.IsJumps() && isFlatList && (key.Is(syntax.Adds) || name.Numbered):
		r.listedJump(value, name.Ideas.Kind())
	case name.IsJumps():
		r.jumps(value, name.Ideas.Kind())
	default:
		r.setting(key, name, value)
	}
}

// isKnown reports whether a key is ours, or another name for it with a value to match.
func (r *reader) isKnown(name lexicon.Name, value node) bool {
	return name.Key != "" && (name.IsOurKey || r.canBe(name, value))
}

// canBe reports whether a value can be the setting that its name suggests.
func (r *reader) canBe(name lexicon.Name, value node) bool {
	const fewestSides, mostSides, mostColumns = 4, 30, 100
	n, notNumber := text.Number(value.Text)
	_, notSwitch := houserule.ParseSwitch(value.Text)
	switch name.Key {
	case "name", "players", "rules", "board", "snakes", "ladders", "positions":
		return true
	case "jumps":
		return !name.Has(lexicon.Items) || r.holdsJumps(value)
	case "exact", "bounce", "six_again", "capture":
		return notSwitch == nil
	case "overshoot":
		return notSwitch == nil || isValueOf(name.Key, value.Text)
	case "dice_keep":
		return keepOf(value.Text) != ""
	case "dice_sides":
		isTooMany := n > mostSides && !name.Has(lexicon.Sides)
		isTooFew := n < fewestSides && !name.Has(lexicon.Dice)
		return notNumber == nil && !isTooMany && !isTooFew
	case "start":
		return notNumber == nil
	case "rows", "columns": // a window has a width and a height too
		if r.source == Program && name.Has(lexicon.Width|lexicon.Height) && n > mostColumns {
			return false
		}
	}
	return len(numbersIn(value)) > 0
}

func keepOf(word string) string {
	switch lexicon.Fold(word) {
	case "sum":
		return "sum"
	case "max", "maximum", "highest":
		return "max"
	case "min", "minimum", "lowest":
		return "min"
	}
	return ""
}

func (r *reader) setting(key node, name lexicon.Name, value node) {
	switch name.Key {
	case "size":
		r.size(key, value)
	case "side":
		r.SetMeasure("rows", value)
		r.SetMeasure("columns", value)
	case "rows", "columns":
		r.SetMeasure(name.Key, value)
		if name.Has(lexicon.Width | lexicon.Height) {
			r.MayBePixels(name.Key)
		}
	case "board":
		r.board(key, name, value)
	case "snake_count", "ladder_count":
		r.Announce(value, name.Ideas.Kind())
	case "dice_count", "dice_sides":
		n, ok := r.Number(value, name.Key)
		if ok {
			r.Understood = r.Set(name.Key, value.Line(), n)
		}
	case "dice_keep":
		r.Set(name.Key, value.Line(), keepOf(value.Text))
	case "exact", "bounce":
		on, isSwitch := r.Switch(value, name.Key)
		if isSwitch {
			r.Set(name.Key, key.Line(), on)
		}
	case "players":
		r.players(key, value)
	case "rules":
		r.rules(value)
	case "name", "allow_first_cell", "straight_rows", "positions", "seconds_per_turn", "questions", "words",
		"power_ups", "skips", "portals", "custom", "labels":
		ownform.Key(r.Draft, name.Key, key, value)
	default:
		r.rule(key, name, value)
	}
}

// board reads a key such as "board", which may hold the size, a name, a grid or the whole board.
func (r *reader) board(key node, name lexicon.Name, value node) {
	mayBeAnotherNumber := text.IsNumber(value.Text) && !name.Has(lexicon.Board) // such as "game: 2"
	switch {
	case value.Kind == syntax.Map:
		r.keys(value)
	case value.Kind == syntax.List && value.HoldsContainer():
		r.jumps(value, lexicon.Either)
	case value.Kind == syntax.List && len(numbersIn(value)) > 0, draft.IsSize(value.Text) && !mayBeAnotherNumber:
		r.size(key, value)
	default:
		r.unknown(key, name, value)
	}
}

// size reads 100, "10x10", [10, 10] or {rows: 10, columns: 10}; or the cells themselves.
func (r *reader) size(key, value node) {
	switch {
	case !value.IsContainer():
		r.SetSize(value.Line(), value.Text)
	case len(value.Items) == 2 && value.Kind == syntax.Map && value.Items[1].Kind == syntax.List: // <tiles><tile/>…</tiles>
		r.size(key, value.Items[1])
	case value.Kind == syntax.Map:
		r.keys(value)
	case len(value.Items) == 2 && !value.HoldsContainer():
		r.SetMeasure("rows", value.Items[0])
		r.SetMeasure("columns", value.Items[1])
		r.MayBePixels("rows", "columns")
	case r.isTiles(value) && r.tiles(value):
	case IsGrid(value):
		Grid(r.Draft, value)
	default:
		r.Stopf(value.Line(), "the file's shape is not known: %.40q should be a number of cells, or list them all with their numbers; %s",
			key.Text, draft.OurShape)
	}
}

// numbersIn returns the first few numbers anywhere in a value, within text too.
func numbersIn(value node) (numbers []string) {
	const enough = 100
	value.Any(func(n node) bool {
		if !n.IsContainer() && text.HasDigit(n.Text) {
			found, _ := text.SplitNumbers(n.Text[:min(len(n.Text), mostBytesALine)])
			numbers = append(numbers, found...)
		}
		return len(numbers) >= enough
	})
	return numbers
}
