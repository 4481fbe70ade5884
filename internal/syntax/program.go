package syntax

import (
	"errors"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

const maxPieces = 200_000

var errLongProgram = text.Limit("the program is past the limit of " + words.Number(maxPieces) +
	" statements and parts of them: keep only its constants")

// Program finds the constants in source code of any language, wherever they stand.
// Nothing is run. It returns a map of each name that is assigned, indexed or called with
// a literal. Any other line with a number in it is an Expression, and a line of mere words
// is Quoted; their keys have no text.
//
// IsWanted tells the names whose calls do not count towards the limit of statements.
// Plain reports whether the text is nothing but assignments, at the margin.
func Program(source string, isWanted func(name string) bool) (root Node, plain bool, _ error) {
	if strings.Count(source, ",")+2*strings.Count(source, "(") > MaxValues { // so much is known without building the tree
		return root, false, ErrManyValues
	}
	source = strings.ReplaceAll(source, noBreakSpace, " ") // as web pages have it
	p := program{
		parser: parser{source: source, rest: source, line: 1, names: map[string]Node{}, dialect: dialectOf(source)},
		root:   At(1, Map, ""),
		plain:  true,
	}
	pieces := 0
	for p.skip(); p.rest != ""; p.skip() {
		before := p.parser
		found, err := p.statement()
		if isLimit(err) {
			return p.root, false, err
		}
		if !found {
			p.goBack(before)
			p.passPiece()
		}
		if found && p.addedTo(isWanted) {
			continue
		}
		pieces++
		if pieces > maxPieces {
			return p.root, false, errLongProgram
		}
	}
	return p.root, p.plain, nil
}

func isLimit(err error) bool {
	_, is := errors.AsType[text.Limit](err)
	return is
}

type program struct {
	parser
	root      Node
	plain     bool
	lastName  string
	strayLine int    // the last that was noted for a stray number
	brackets  []byte // those of the pieces so far that are still open
}

// addedTo reports whether the last statement added a pair of numbers to a name that is wanted.
func (p *program) addedTo(isWanted func(name string) bool) bool {
	key := p.root.Items[len(p.root.Items)-2]
	value := p.root.Items[len(p.root.Items)-1]
	if !key.Is(Adds) || !isWanted(key.Text) {
		return false
	}
	count := 0
	return value.Any(func(n Node) bool {
		numbers, _ := text.SplitNumbers(n.Text)
		count += len(numbers)
		return count > 1
	})
}

// goBack returns to a place from which the code turned out to be no literal.
func (p *program) goBack(place parser) {
	place.values = p.values
	place.unclosed = p.unclosed
	p.parser = place
	p.plain = false
}

// head matches what stands before a value: modifiers and a type, the name, an index or
// a type after it, and then the sign that follows.
var head = lazy.Compile(`^((?:[\pL_@#][\pL\w.]*(?:<[^=(;\n]*>)?(?:\[\])*[ \t]+)*)` +
	`([$@#\pL_](?:[\pL\w$.]|->|\.#)*|"[^"\n]*"|'[^'\n]*')` +
	`((?:\[\w*\])*)(?:[ \t]*:[^=\n;{(]*?)??` +
	`(\(|[ \t]*(?:=>|:?=|<-|:)|[ \t]+(?:\d|%\{))`)

// typeAnnotation matches the rest of `size: int = 50`, from the colon to the byte after the =.
var typeAnnotation = lazy.Compile(`^[^=\n;{(]*[^=!<>+*/-]=[^=>]`)

func (p *program) statement() (found bool, _ error) {
	line, _, _ := strings.Cut(firstBytes(p.rest), "\n")
	if !strings.ContainsAny(line, "(=:<%0123456789") { // which spares prose the slow pattern
		return false, nil
	}
	names := p.namesInARow(line)
	if names != "" {
		p.assignEach(names)
		return true, nil
	}
	m := head.FindStringSubmatch(line)
	if m == nil {
		return false, nil
	}
	modifiers := m[1]
	index := strings.Trim(m[3], "[]")
	sign := strings.TrimSpace(m[4])
	key := At(p.line, Scalar, strings.Trim(m[2], `"'`))
	length := len(m[0])
	if sign == ":" {
		annotation := typeAnnotation.FindString(firstBytes(p.rest[length-len(":"):]))
		if annotation != "" {
			length += len(annotation) - len(":") - 1
			sign = "="
		}
	}
	isDefine := modifiers == "#define "
	isComparison := strings.HasPrefix(p.rest[length:], "=")
	if text.HasDigit(sign) != isDefine || isComparison {
		return false, nil
	}
	if isDefine || sign == "(" || sign == "%{" { // the value has begun
		length -= len(sign)
	}
	key.Marks = p.marksOf(modifiers, key.Text)
	isAtMargin := p.atMargin()
	p.advance(length)
	p.skip()
	if sign == ":" && p.line > key.Line() && assignment.MatchString(firstBytes(p.rest)) {
		return false, nil // Python's colon, with a block below it
	}

	value, found, err := p.valueAfter(key, sign, isAtMargin)
	if !found {
		return false, err
	}
	p.take(";")
	p.note(key, value, index, sign)
	return true, nil
}

// valueAfter reads what follows a key and its sign. Only what is assigned may be an expression.
func (p *program) valueAfter(key Node, sign string, isAtMargin bool) (value Node, found bool, err error) {
	value, found = p.typedWords(isAtMargin)
	if !found && sign != ":" && !key.Is(Argument) {
		value, found = p.bareNumbers()
	}
	if found {
		return value, true, nil
	}
	begin := p.parser
	value, err = p.value(1, false)
	p.take("as const")
	switch {
	case err == nil && p.atEnd():
		return value, true, nil
	case isLimit(err), sign == "(", sign == ":":
		return value, false, err
	}
	return p.expression(begin, err == nil && value.IsContainer()), true, nil
}

var (
	assignment = lazy.Compile(`^[\w.]+[ \t]*(:[^=\n]*)?=`)

	// alteration matches a transposition or a method, and conversion a method that leaves the items as they are.
	alteration = lazy.Compile(`^(\.?'|\.\pL)`)
	conversion = lazy.Compile(`^\.(freeze|copy|clone|dup|items|to|into)`)
)

// expression goes back to the start of a value that is no literal, and returns its first line or all that was read.
func (p *program) expression(begin parser, readAList bool) Node {
	code, _, _ := strings.Cut(firstBytes(begin.rest), "\n")
	read := firstBytes(begin.rest[:len(begin.rest)-len(p.rest)])
	if len(read) > len(code) {
		code = read
	}
	value := At(begin.line, Expression, code)
	after := firstBytes(p.rest)
	if readAList && alteration.MatchString(after) && !conversion.MatchString(after) {
		value.Marks = Altered
	}
	p.goBack(begin)
	p.strayLine = p.line // what follows is passed piece by piece
	return value
}

func (p *program) note(key, value Node, index, sign string) {
	switch {
	case sign == "(":
		if key.Text == "put" || key.Text == "add" { // in Java's new HashMap<>() {{ put(1, 2); }}
			key.Text = p.lastName
		}
		key.Marks |= Adds
		value = unwrapped(value)
	case index != "" && !value.IsContainer():
		key.Marks |= Adds
		value = At(value.Line(), Map, "", p.resolve(At(value.Line(), Scalar, index)), value)
	default:
		_, varies := p.names[key.Text]
		p.names[key.Text] = value
		if varies {
			p.names[key.Text] = Node{}
		}
		p.lastName = key.Text
	}
	if sign == ":" {
		key.Marks |= Property
	}
	p.plain = p.plain && !key.Is(Local|Adds|Property)
	p.root.Items = append(p.root.Items, key, value)
}

// marksOf takes a name in small letters for a variable, unless it is at the margin or belongs to an object.
func (p *program) marksOf(modifiers, name string) (marks Marks) {
	isConstant := name == strings.ToUpper(name) || strings.Contains(modifiers, "static")
	isField := strings.ContainsAny(name, ".>")
	if !p.atMargin() && !isConstant && !isField {
		marks |= Local
	}
	if len(p.brackets) > 0 && p.brackets[len(p.brackets)-1] == '(' {
		marks |= Argument
	}
	return marks
}

func (p *program) before() string { return p.source[:len(p.source)-len(p.rest)] }

func (p *program) atMargin() bool { return p.before() == "" || strings.HasSuffix(p.before(), "\n") }

// atEnd reports whether nothing more is done to the value just read.
func (p *program) atEnd() bool {
	switch {
	case p.rest == "":
		return true
	case p.newLine:
		return !strings.ContainsAny(p.rest[:1], ".+|")
	case p.at(","):
		return !strings.HasPrefix(strings.TrimLeft(p.rest[1:], " "), "(")
	}
	return strings.ContainsAny(p.rest[:1], ";})") || p.at("{{")
}
