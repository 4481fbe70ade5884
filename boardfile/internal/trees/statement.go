package trees

import (
	"slices"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// A statement is a name in a program, and what is assigned to it or what it is called with.
type statement struct {
	key, value node
	name       lexicon.Name
	numbers    []string // in the value
	source     Source
}

func (s statement) isExpression() bool { return s.value.Kind == syntax.Expression }

// isMadeByACall is true of `load(1, 2)`, and false of what only makes a list, such as `listOf(1, 2)`.
func (s statement) isMadeByACall() bool { return s.value.IsContainer() && s.value.Text != "" }

func (s statement) isMeasure() bool {
	return slices.Contains([]string{"size", "side", "rows", "columns"}, s.name.Key)
}

// isText is false of a bare word in a program, which is a variable.
func (s statement) isText() bool {
	_, notSwitch := houserule.ParseSwitch(s.value.Text)
	hasQuotes := s.value.Any(func(n node) bool { return n.Kind == syntax.Quoted })
	isSetting := s.source == Assignments && !s.isExpression()
	return hasQuotes || notSwitch == nil || isSetting
}

// altersJumps is true of MATLAB's `snakes = [27 33; 8 4]'`.
func (s statement) altersJumps() bool { return s.worksOutListedJumps() && s.value.Is(syntax.Altered) }

// worksOutListedJumps is true of `snakes = zip([27, 33], [8, 4])[1:]`.
func (s statement) worksOutListedJumps() bool {
	return s.name.IsJumps() && s.isExpression() && len(cellsIn(s.numbers)) > 1
}

// takesJumpsFromElsewhere is true of `snakes = levels.load()`.
func (s statement) takesJumpsFromElsewhere() bool {
	givesNumbers := len(s.numbers) > 1 || s.value.IsNumber()
	listsText := s.value.IsContainer() && s.isText()
	isEmpty := len(s.value.Items) == 0 && s.value.Text == ""
	return s.name.IsJumps() && !givesNumbers && !listsText && !isEmpty
}

// worksOutAMeasure is true of `size = rows * columns`.
func (s statement) worksOutAMeasure() bool {
	isWrittenOut := draft.IsSize(s.value.Text) || s.value.IsContainer() && !s.isMadeByACall()
	isMistyped := s.source == Assignments && text.HasDigit(s.value.Text)
	return s.isMeasure() && !isWrittenOut && !isMistyped
}

var makesARun = lazy.Compile(`\b(a?range|seq)\(|\] *\*|\bnew \w+\[`)

// listsEveryCell is true of `board = range(1, 51)` and `cells = [0] * 51`.
func (s statement) listsEveryCell() bool {
	isTheBoard := s.name.Key == "board" || s.name.Key == "size" && s.name.Has(lexicon.Cells)
	isCode := s.isExpression() || s.isMadeByACall()
	return isTheBoard && isCode && makesARun.MatchString(s.value.Text+"(")
}

const ruleWords = lexicon.Bounce | lexicon.Overshoot | lexicon.Capture | lexicon.Again | lexicon.Exact

// hidesASetting is true of `capture = options.capture`. What has numbers in it is warned of anyway.
func (s statement) hidesASetting() bool {
	isRule := s.name.Key != "" && s.name.Has(ruleWords) || houserule.Find(s.name.Key) != nil
	isBareWord := s.value.Kind == syntax.Scalar && (s.name.Key == "players" || s.name.Key == "name")
	return (isRule || isBareWord) && len(s.numbers) == 0 && !s.key.Is(syntax.Local|syntax.Adds)
}

// isPlainSetting is true of nearly all in a file of nothing but assignments.
func (s statement) isPlainSetting() bool {
	return s.source == Assignments && !s.isExpression() && !s.name.Has(lexicon.Sides)
}

// callsTheBoard is true of `board.put(27, 8)` and `board = Board(100)`.
func (s statement) callsTheBoard() bool {
	isCall := s.key.Is(syntax.Adds) || s.isMadeByACall()
	hasPlainArguments := s.value.Kind == syntax.List && !s.value.HoldsContainer()
	return s.name.Key == "board" && isCall && hasPlainArguments
}

func (s statement) hasNoLiteral() bool {
	return s.isExpression() || len(s.numbers) == 0 && !s.isText()
}

// listsFaces is true of `dice = [1, 2, 3]`, and false of `dice = {count: 2}`.
func (s statement) listsFaces() bool {
	isOneValue := s.value.Kind == syntax.Scalar || s.value.Kind == syntax.Quoted
	hasNamedParts := s.value.Kind == syntax.Map && len(s.value.Items) > 0 && !s.value.Items[0].IsNumber()
	return s.name.Has(lexicon.Dice) && !isOneValue && !hasNamedParts
}

// onlySoundsLikeOurs is true of a call, a function's variable, a counter, or objects for players.
func (s statement) onlySoundsLikeOurs() bool {
	isOtherCall := s.key.Is(syntax.Adds) && !s.name.IsJumps() && s.name.Key != "board"
	isVariable := s.key.Is(syntax.Local) && !countsAnywhere(s.name)
	isCounter := s.name.IsJumps() && s.value.Text == "0"
	makesPlayers := s.name.Key == "players" && s.value.Any(isCallWithMoreThanAName)
	return isOtherCall || isVariable || isCounter || makesPlayers
}

func isCallWithMoreThanAName(n node) bool {
	return n.IsContainer() && n.Text != "" && len(n.Items) != 1
}

// countsAnywhere reports whether a name is the board's even as a variable of a function,
// which "start", "name" or "length" would not be.
func countsAnywhere(name lexicon.Name) bool {
	role, kind := name.Role()
	isEndOfJumps := role.IsEnd() && kind != lexicon.Either
	countsCells := name.Key == "size" && name.Has(lexicon.Cell|lexicon.Cells)
	isMeasure := countsCells || name.Has(lexicon.Size|lexicon.Rows|lexicon.Columns)
	return name.IsJumps() || name.Key == "board" || name.Key == "dice_count" || isEndOfJumps || isMeasure
}
