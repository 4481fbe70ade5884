package trees

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// This file tells the constants of a board from the rest of a program.

// HasConstants reports whether a program gives snakes, ladders or a board as a literal.
// Properties count only if asked for, since YAML has those too.
func HasConstants(d *draft.Draft, program node, withProperties bool) bool {
	r := reader{Draft: d}
	for key, value := range program.Pairs() {
		counts := withProperties || !key.Is(syntax.Property)
		if counts && r.isConstantOfBoard(r.Name(key.Text), value) {
			return true
		}
	}
	return false
}

func (r *reader) isConstantOfBoard(name lexicon.Name, value node) bool {
	isList := value.IsContainer() || value.Is(syntax.Altered)
	if !isList || len(numbersIn(value)) < 2 {
		return false
	}
	isNamedForIt := name.Has(lexicon.Kinds) || name.IsJumps() || name.Key == "board"
	makesAJump := r.KindOf(value.Text) != lexicon.Either
	return isNamedForIt || makesAJump || r.holdsBoard(value)
}

// isCode passes over what is no constant of the board, and reports whether the key was such.
func (r *reader) isCode(key node, name lexicon.Name, value node) bool {
	s := statement{key: key, value: value, name: name, numbers: numbersIn(value), source: r.source}
	switch {
	case r.changesJumps(s), s.altersJumps():
		r.Refuse(key.Line(), "the code changes its snakes or ladders here, and nothing is ever run: write them out as they end up")
	case r.refuseBranch(s):
	case key.Text == "" && value.Kind == syntax.Quoted:
		r.sentence(value)
	case key.Text == "":
		r.strayLine(value, s.numbers)
	case s.worksOutListedJumps():
		r.Faultf(key.Line(), "%.40q is not a plain list of numbers, and nothing is ever run: write them out, and close each bracket", key.Text)
	case s.listsEveryCell():
		r.suspectCells(s)
	case r.definesTheSize(s):
		size, _ := text.Number(value.Items[1].Text)
		r.SuspectSize(value.Items[0], size)
		r.ignoreCode(key, s.numbers)
	case r.mayMeasureAnotherThing(s):
		size, _ := text.Number(value.Text)
		r.SuspectSize(key, size)
		r.ignoreCode(key, s.numbers)
	case s.takesJumpsFromElsewhere(), s.worksOutAMeasure():
		r.mustBeGivenElsewhere(key, name)
		r.ignoreCode(key, s.numbers)
	case s.isPlainSetting(), r.isTypedSetting(s):
		return false
	case s.callsTheBoard():
		r.boardCall(s)
	case s.hasNoLiteral(), s.listsFaces():
		r.facesOrCode(s)
	case s.onlySoundsLikeOurs():
		name.Key = ""
		if len(s.numbers) > 0 {
			r.unknown(key, name, value)
		}
	default:
		return false
	}
	return true
}

// isTypedSetting is true of `overshoot = bounce` and `players = Ada, Ben`, whose words are no variables.
func (r *reader) isTypedSetting(s statement) bool {
	if s.key.Is(syntax.Local|syntax.Adds) || s.value.Kind != syntax.Scalar || len(s.numbers) > 0 {
		return false
	}
	if houserule.Find(s.name.Key) != nil {
		return isValueOf(s.name.Key, s.value.Text)
	}
	isListOfWords := strings.Contains(s.value.Text, ",")
	return isListOfWords && (s.name.Key == "players" || s.name.Key == "name")
}

// sentence looks at a line of words among the statements.
func (r *reader) sentence(line node) {
	words := lexicon.Name{Ideas: lexicon.Words(line.Text)}
	r.PassOver(line, words.Ideas, "")
	if words.Has(ruleWords | lexicon.Dice | lexicon.Players) {
		r.Ignore(line.Line(), line.Text, "%v is not understood, and is ignored", line)
	}
}

func (r *reader) facesOrCode(s statement) {
	faces := len(s.value.Items)
	if s.value.Kind == syntax.Map {
		faces /= 2
	}
	isListOfFaces := s.name.Key == "dice_sides" && s.value.IsContainer() && !s.isMadeByACall()
	if isListOfFaces && faces > 0 && faces != draft.UsualSides {
		r.Faultf(s.key.Line(), "%.40q sounds like the dice, but is not understood: write it as in `dice = \"d8\"`, or remove it", s.key.Text)
	}
	if s.hidesASetting() {
		r.Ignore(s.key.Line(), s.key.Text, "code is not run, so %v is ignored", s.key)
	}
	r.ignoreCode(s.key, s.numbers)
}

// boardCall reads board.put(27, 8), and takes Board(100) for a hint of the size.
func (r *reader) boardCall(s statement) {
	addsToTheBoard := s.key.Is(syntax.Adds) && s.name.Has(lexicon.Code)
	isPair := len(s.value.Items) == 2 && len(s.numbers) == 2
	switch {
	case addsToTheBoard && isPair:
		r.listedJump(s.value, lexicon.Either)
	case addsToTheBoard && len(s.value.Items) > 1: // the 40 of board.put(40, token) is a cell
		r.ignoreCode(s.key, s.numbers)
	case len(s.numbers) > 0:
		r.PassOver(s.key, s.name.Ideas|lexicon.Words(s.value.Text), s.numbers[0])
		r.ignoreCode(s.key, s.numbers)
	}
}

func (r *reader) ignoreCode(key node, numbers []string) {
	if len(numbers) > 0 {
		r.Ignore(key.Line(), r.Source(key.Line()), "code is not run, so its numbers are ignored")
	}
}

func (r *reader) strayLine(line node, numbers []string) {
	words := lexicon.Name{Ideas: lexicon.Words(line.Text[:min(len(line.Text), mostBytesALine)])}
	isHarmless := words.Has(lexicon.Harmless)
	jumps, _ := phrase.Jumps(line.Text, lexicon.Either)
	speaksOfJumps := jumps != nil || words.Has(lexicon.Kinds) && !isHarmless
	if speaksOfJumps && len(cellsIn(numbers)) > 1 {
		r.Faultf(line.Line(), "%v seems to hold a jump, but is no constant, and nothing is ever run: "+
			"put the jump in a list, or remove the line", line)
	}
	if len(numbers) == 1 && !isHarmless {
		about := syntax.At(line.Line(), syntax.Scalar, strings.TrimSpace(line.Text))
		r.PassOver(about, words.Ideas&draft.SizeWords|lexicon.Unknown, numbers[0])
	}
	r.ignoreCode(line, numbers)
}

// mustBeGivenElsewhere refuses a size, or jumps, that only running the program would give.
func (r *reader) mustBeGivenElsewhere(key node, name lexicon.Name) {
	if key.Is(syntax.Adds) {
		return
	}
	r.Later(func(d *draft.Draft) {
		usualSizeFits := 2*d.Highest() > d.Size()
		lacking := d.Layout.Size == 0 && !usualSizeFits && !key.Is(syntax.Local)
		if name.IsJumps() {
			lacking = d.Count(name.Ideas.Kind()) == 0
		}
		if lacking && len(d.Faults) == 0 {
			d.Faultf(key.Line(), "%.40q is worked out by code, and nothing is ever run: write its numbers out", key.Text)
		}
	})
}

// cellsIn returns the different numbers that could be where a jump starts or ends. Code is full of 0 and 1.
func cellsIn(numbers []string) (cells []int) {
	for _, number := range numbers {
		n, err := text.Number(number)
		if err == nil && n > 1 && !slices.Contains(cells, n) {
			cells = append(cells, n)
		}
	}
	return cells
}

// mayBeEnds is false of numbers that could all be rolls.
func mayBeEnds(cells []int) bool { return len(cells) > 1 && slices.Max(cells) > draft.UsualSides }

// refuseIfCells refuses a constant whose numbers could all be cells of the board.
func (r *reader) refuseIfCells(key node, numbers []string) {
	cells := cellsIn(numbers)
	if !mayBeEnds(cells) || slices.Contains(numbers, "0") {
		return
	}
	r.Later(func(d *draft.Draft) {
		if slices.Max(cells) <= d.Size() && len(d.Faults) == 0 {
			r.refuseKeyIn(d, key)
		}
	})
}
