package trees

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/boardfile/internal/syntax"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/text"
)

// This file tells the constants of a board from the rest of a program.

// HasConstants reports whether a program gives snakes, ladders or a board as a literal.
// Properties count only if asked for, since YAML has those too.
func HasConstants(d *draft.Draft, program node, properties bool) bool {
	r := reader{Draft: d}
	for key, value := range program.Pairs() {
		name := d.Name(key.Text)
		if value.IsContainer() && (properties || !key.Is(syntax.Property)) && len(numbersIn(value)) > 1 &&
			(name.Has(lexicon.Snake|lexicon.Ladder) || name.IsJumps() || name.Key == "board" || r.holdsBoard(value) || d.KindOf(value.Text) != lexicon.Either) {
			return true
		}
	}
	return false
}

// isCode passes over what is no constant of the board, and reports whether the key was such.
func (r *reader) isCode(key node, name lexicon.Name, value node) bool {
	numbers := numbersIn(value)
	_, notSwitch := houserule.ParseSwitch(value.Text)
	isText := value.Any(func(n node) bool { return n.Kind == syntax.Quoted }) || notSwitch == nil || r.source == Assignments && value.Kind != syntax.Expression
	isMeasure := slices.Contains([]string{"size", "side", "rows", "columns"}, name.Key)
	switch {
	case key.Text == "":
		r.strayLine(value, numbers)
	case name.IsJumps() && value.Kind == syntax.Expression && len(cellsIn(numbers)) > 1:
		r.Faultf(key.Line(), "%.40q is not a plain list of numbers, and nothing is ever run: write them out, and close each bracket", key.Text)
	case name.IsJumps() && len(numbers) < 2 && !isNumber(value) && (!isText || !value.IsContainer()) && (len(value.Items) > 0 || value.Text != ""),
		isMeasure && !draft.IsSize(value.Text) && (!value.IsContainer() || value.Text != "") && (r.source == Program || !text.HasDigit(value.Text)):
		r.mustBeGivenElsewhere(key, name)
		r.ignoreCode(key, numbers)
	case r.source == Assignments && value.Kind != syntax.Expression && !name.Has(lexicon.Sides):
		return false
	case name.Key == "board" && (key.Is(syntax.Adds) || value.Text != "") && value.Kind == syntax.List && !value.HoldsContainer():
		return r.boardCall(key, name, value, numbers)
	case len(numbers) == 0 && !isText, value.Kind == syntax.Expression, name.Has(lexicon.Dice) && value.Kind != syntax.Scalar && value.Kind != syntax.Quoted && !r.isDiceObject(value):
		r.facesOrCode(key, name, value, numbers)
	case key.Is(syntax.Adds) && !name.IsJumps() && name.Key != "board",
		key.Is(syntax.Local) && !countsAnywhere(name),
		name.IsJumps() && value.Text == "0", name.Key == "players" && value.Any(func(n node) bool { return n.IsContainer() && n.Text != "" && len(n.Items) != 1 }):
		if name.Key = ""; len(numbers) > 0 {
			r.unknown(key, name, value)
		}
	default:
		return false
	}
	return true
}

// countsAnywhere reports whether a name is the board's even as a variable of a function,
// which "start", "name" or "length" would not be.
func countsAnywhere(name lexicon.Name) bool {
	role, kind := name.Role()
	return name.IsJumps() || name.Key == "board" || name.Key == "dice_count" || role.IsEnd() && kind != lexicon.Either ||
		name.Has(lexicon.Size|lexicon.Rows|lexicon.Columns) || name.Key == "size" && name.Has(lexicon.Cell|lexicon.Cells)
}

func (r *reader) isDiceObject(value node) bool {
	return value.Kind == syntax.Map && len(value.Items) > 0 && !isNumber(value.Items[0])
}

// facesOrCode refuses a list of a die's faces, unless they are the usual six.
func (r *reader) facesOrCode(key node, name lexicon.Name, value node, numbers []string) {
	faces := len(value.Items)
	if value.Kind == syntax.Map {
		faces /= 2
	}
	if name.Key == "dice_sides" && value.IsContainer() && value.Text == "" && faces != 6 && faces > 0 {
		r.Faultf(key.Line(), "%.40q sounds like the dice, but is not understood: write it as in `dice = \"d8\"`, or remove it", key.Text)
	}
	r.ignoreCode(key, numbers)
}

// boardCall reads board.put(27, 8), and takes Board(100) for a hint of the size.
func (r *reader) boardCall(key node, name lexicon.Name, value node, numbers []string) bool {
	switch {
	case key.Is(syntax.Adds) && name.Has(lexicon.Code) && len(value.Items) == 2 && len(numbers) == 2:
		r.listedJump(value, lexicon.Either)
	case len(numbers) > 0:
		r.PassOver(key, name.Ideas|lexicon.Words(value.Text), numbers[0])
		r.ignoreCode(key, numbers)
	}
	return true
}

func (r *reader) ignoreCode(key node, numbers []string) {
	if len(numbers) > 0 {
		r.Ignore(key.Line(), r.Source(key.Line()), "code is not run, so its numbers are ignored")
	}
}

func (r *reader) strayLine(line node, numbers []string) {
	ideas := lexicon.Words(line.Text[:min(len(line.Text), 1000)])
	if jumps, _ := phrase.Jumps(line.Text, lexicon.Either); len(cellsIn(numbers)) > 1 && (jumps != nil || ideas&(lexicon.Snake|lexicon.Ladder) != 0 && ideas&lexicon.Harmless == 0) {
		r.Faultf(line.Line(), "%v seems to hold a jump, but is no constant, and nothing is ever run: put the jump in a list, or remove the line", line)
	}
	if len(numbers) == 1 && ideas&lexicon.Harmless == 0 {
		r.PassOver(syntax.At(line.Line(), syntax.Scalar, strings.TrimSpace(line.Text)), ideas&draft.SizeWords|lexicon.Unknown, numbers[0])
	}
	r.ignoreCode(line, numbers)
}

// mustBeGivenElsewhere refuses a size, or jumps, that only running the program would give.
func (r *reader) mustBeGivenElsewhere(key node, name lexicon.Name) {
	r.Later(func(d *draft.Draft) {
		lacking := d.Layout.Size == 0 && 2*d.Highest() <= d.Size() && !key.Is(syntax.Local)
		if name.IsJumps() {
			lacking = d.Count(name.Ideas.Kind()) == 0
		}
		if lacking && !key.Is(syntax.Adds) && len(d.Faults) == 0 {
			d.Faultf(key.Line(), "%.40q is worked out by code, and nothing is ever run: write its numbers out", key.Text)
		}
	})
}

// cellsIn returns the different numbers that could be where a jump starts or ends. Code is full of 0 and 1.
func cellsIn(numbers []string) (cells []int) {
	for _, number := range numbers {
		if n, err := text.Number(number); err == nil && n > 1 && !slices.Contains(cells, n) {
			cells = append(cells, n)
		}
	}
	return cells
}

// refuseIfCells refuses a constant whose numbers could all be cells of the board.
func (r *reader) refuseIfCells(key node, numbers []string, isConstant bool) {
	const mostPips = 6
	if cells := cellsIn(numbers); isConstant && len(cells) > 1 && slices.Max(cells) > mostPips && !slices.Contains(numbers, "0") {
		r.Later(func(d *draft.Draft) {
			if slices.Max(cells) <= d.Size() && len(d.Faults) == 0 {
				refuseKey(d, key)
			}
		})
	}
}
