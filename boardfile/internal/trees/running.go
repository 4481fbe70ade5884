package trees

import (
	"fmt"
	"slices"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// This file refuses a board that depends on what a program does when it runs.

// changer matches a call or a keyword that changes a list, and the list's name.
var changer = lazy.Compile(`(\w+)(?:\.|->)(?:update|extend|set|insert|emplace|merge|splice|pop|remove|delete|erase)\(|` +
	`\b(?:del |delete |unset\(|assign\(|array_push\()(?:[$\w]+(?:\.|->))?[$#]?(\w+)`)

// changesJumps is true of `snakes.update({27: 8})` and `del snakes[27]`. It is false of
// `snakes.set(head, tail)`, which is how a function adds what it is given.
func (r *reader) changesJumps(s statement) bool {
	code := s.value.Text
	switch {
	case s.key.Is(syntax.Adds) && !s.name.IsJumps() && len(s.value.Items) > 0:
		code = s.key.Text + "(" + s.value.Items[0].Text
	case s.key.Text != "":
		return false
	}
	m := changer.FindStringSubmatch(code[:min(len(code), mostBytesALine)])
	if m == nil || !r.Name(m[1]+m[2]).IsJumps() {
		return false
	}
	joinsOurLists := len(s.numbers) == 0 && len(s.value.Items) > 0 && r.Name(s.value.Items[len(s.value.Items)-1].Text).IsJumps()
	if joinsOurLists { // jumps.update(ladders)
		return false
	}
	isConstant := func(n node) bool { return n.Kind == syntax.Expression }
	isInAFunction := r.indent(s.key.Line()) > 0
	return !isInAFunction || len(cellsIn(s.numbers)) > 0 || slices.ContainsFunc(s.value.Items, isConstant)
}

var (
	condition   = lazy.Compile(`^[\s}]*(if|elif|else|case|when|default)\b`)
	alternative = lazy.Compile(`[;}] *(else|case)\b`)
)

// A block is where a program gives some jumps.
type block struct {
	owner, line int // the last line that gives any
	adds        bool
}

// refuseBranch reports whether a statement adds to jumps that another branch or function has given.
func (r *reader) refuseBranch(s statement) bool {
	givesJumps := (s.name.IsJumps() || s.name.Key == "board") && s.value.IsContainer() && len(s.numbers) > 1
	if r.source != Program || !givesJumps {
		return false
	}
	last, isFurther := r.blocks[s.name.Key]
	here := block{owner: r.blockOwner(s.key.Line(), last), line: s.key.Line(), adds: s.key.Is(syntax.Adds)}
	r.blocks[s.name.Key] = here
	if !isFurther || !here.adds {
		return false
	}
	isElsewhere := here.owner != last.owner
	// One function may add the snakes to a list of jumps, and another the ladders.
	isOtherFunction := last.adds && last.owner != 0 && here.owner != 0 && s.name.Ideas.Kind() != lexicon.Either
	isOtherBranch := here.owner == here.line && alternative.MatchString(r.code(here.line))
	if isOtherBranch || isElsewhere && (isOtherFunction || r.isCondition(here.owner)) {
		r.RefuseSeveral(here.line, fmt.Sprintf("the jumps here are added apart from those on line %d, and nothing is ever run", last.line))
		return true
	}
	return false
}

// blockOwner looks up no further than the last statement of the kind, as there may be a million.
func (r *reader) blockOwner(line int, last block) int {
	if line == last.line {
		return last.owner
	}
	if r.isCondition(line) {
		return line
	}
	indent := r.indent(line)
	for above := line - 1; above > max(line-mostLines, 0) && indent > 0; above-- {
		if r.hasWords(above) && r.indent(above) < indent {
			return above
		}
		if above == last.line && r.indent(above) == indent && last.owner != above {
			return last.owner
		}
	}
	return 0
}

func (r *reader) isCondition(line int) bool {
	return condition.MatchString(r.code(line)) && !setsUpTheWhole.MatchString(r.code(line))
}

var (
	// jumpInCode matches `case 5: return 24` and `if pos == 5: pos = 24`.
	jumpInCode = lazy.Compile(`(?:\bcase|==) *(\d+)\D{1,100}?(?:\breturn|\w *=) *(\d+)`)

	comparison = lazy.Compile(`\b(?:if|while)\b.{0,100}?[^-=<>]((?:[<>]=?|===?) *(\d+))`)
	usualGoal  = lazy.Compile(`\b(99|100|101)\b`)
)

// CheckLogic refuses a program whose conditions seem to hold what its constants lack:
// one kind of jump, or the size. It takes the program's text.
func CheckLogic(d *draft.Draft, code string) {
	d.JoinColumns() // parallel lists are no jumps until then
	lacksAKind := d.Count(lexicon.SnakeKind) == 0 || d.Count(lexicon.LadderKind) == 0
	for _, m := range jumpInCode.FindAllStringSubmatchIndex(code, -1) {
		cells := cellsIn([]string{code[m[2]:m[3]], code[m[4]:m[5]]})
		if lacksAKind && mayBeEnds(cells) && !d.Several && len(d.Faults) == 0 {
			d.Refuse(text.LineAt(code, m[0]), "a jump from %d to %d seems to be written as code, and nothing is ever run: put it in a list",
				cells[0], cells[1])
		}
	}
	if usualGoal.MatchString(code) {
		return
	}
	highest := d.Highest()
	for _, m := range comparison.FindAllStringSubmatchIndex(code, -1) {
		goal, _ := text.Number(code[m[4]:m[5]])
		if highest <= goal && goal < 2*highest {
			d.SuspectSize(syntax.At(text.LineAt(code, m[0]), syntax.Scalar, code[m[2]:m[3]]), goal)
			return
		}
	}
}
