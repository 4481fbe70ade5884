package syntax

import (
	"errors"
	"regexp"
	"strings"

	"github.com/snakes/snakes/internal/words"

	"github.com/snakes/snakes/internal/text"
)

// Program finds the constants in source code of any language, wherever they stand.
// Nothing is run. It returns a map of each name that is assigned, indexed or called with
// a literal. A line with any other number in it is an Expression whose key has no text.
//
// It reports whether the text is plain: nothing but assignments, at the margin.
func Program(source string) (root Node, plain bool, _ error) {
	source = strings.ReplaceAll(source, noBreakSpace, " ") // as web pages have it
	p := program{parser: parser{rest: source, line: 1, names: map[string]Node{}}, source: source, root: At(1, Map, ""), plain: true}
	pieces := 0
	for p.skip(); p.rest != ""; p.skip() {
		before := p.parser
		found, err := p.statement()
		if _, isLimit := errors.AsType[text.Limit](err); isLimit {
			return p.root, false, err
		}
		if !found {
			before.values, before.unclosed, p.plain = p.values, p.unclosed, false
			p.parser = before
			p.passPiece()
		}
		if !found || !p.root.Items[len(p.root.Items)-2].Is(Adds) {
			if pieces++; pieces > maxPieces {
				return p.root, false, errLongProgram
			}
		}
	}
	return p.root, p.plain, nil
}

const maxPieces = 200_000

var errLongProgram = text.Limit("the program is past the limit of " + words.Number(maxPieces) + " statements and parts of them: keep only its constants")

type program struct {
	parser
	source   string
	root     Node
	plain    bool
	lastName string
	stray    int // the last line that was noted for a stray number
}

// head matches what stands before a value: modifiers and a type, the name, an index or
// a type after it, and then the sign that follows.
var head = regexp.MustCompile(`^((?:[\pL_@#][\pL\w.]*(?:<[^=(;\n]*>)?(?:\[\])*[ \t]+)*)` +
	`([$\pL_](?:[\pL\w$.]|->)*|"[^"\n]*"|'[^'\n]*')((?:\[\w*\])*)(?:[ \t]*:[^=\n;{(]*?)??(\(|[ \t]*(?:=>|:?=|<-|:)|[ \t]+\d)`)

var typed = regexp.MustCompile(`^[^=\n;{(]*[^=!<>+*/-]=[^=>]`)

func (p *program) statement() (found bool, _ error) {
	const longestHead = 300
	m := head.FindStringSubmatch(p.rest[:min(len(p.rest), longestHead)])
	if m == nil {
		return false, nil
	}
	modifiers, index, sign := m[1], strings.Trim(m[3], "[]"), strings.TrimSpace(m[4])
	key, length := At(p.line, Scalar, strings.Trim(m[2], `"'`)), len(m[0])
	if annotation := typed.FindString(p.rest[length-1 : min(len(p.rest), length+longestHead)]); sign == ":" && annotation != "" {
		length, sign = length+len(annotation)-2, "="
	}
	switch isDefine := modifiers == "#define "; {
	case text.HasDigit(sign) != isDefine, strings.HasPrefix(p.rest[length:], "="):
		return false, nil
	case isDefine, sign == "(":
		length--
	}
	if p.isLocal(modifiers, key.Text) {
		key.Marks, p.plain = Local, false
	}
	p.advance(length)
	p.skip()
	begin := p.parser
	value, err := p.value(1, false)
	if p.take("as const"); err != nil || !p.atEnd() {
		if sign == "(" || sign == ":" {
			return false, err
		}
		rest, _, _ := strings.Cut(begin.rest[:min(len(begin.rest), longestHead)], "\n")
		if read := begin.rest[:min(len(begin.rest)-len(p.rest), longestHead)]; len(read) > len(rest) {
			rest = read
		}
		begin.values, begin.unclosed, p.plain = p.values, p.unclosed, false
		p.parser, value = begin, At(begin.line, Expression, rest)
		p.stray = p.line // what follows is passed piece by piece
	}
	p.take(";")
	p.note(key, value, index, sign)
	return true, err
}

func (p *program) note(key, value Node, index, sign string) {
	switch {
	case sign == "(":
		if key.Text == "put" || key.Text == "add" { // in Java's new HashMap<>() {{ put(1, 2); }}
			key.Text = p.lastName
		}
		key.Marks, value = key.Marks|Adds, unwrapped(value)
	case index != "" && !value.IsContainer():
		key.Marks, value = key.Marks|Adds, At(value.Line(), Map, "", p.resolve(At(value.Line(), Scalar, index)), value)
	default:
		if _, again := p.names[key.Text]; again {
			p.names[key.Text] = Node{} // it varies
		} else {
			p.names[key.Text] = value
		}
		p.lastName = key.Text
	}
	if sign == ":" {
		key.Marks |= Property
	}
	p.plain = p.plain && !key.Is(Adds|Property)
	p.root.Items = append(p.root.Items, key, value)
}

// isLocal takes a name in small letters for a variable, unless it is at the margin or belongs to an object.
func (p *program) isLocal(modifiers, name string) bool {
	before := p.source[:len(p.source)-len(p.rest)]
	return before != "" && !strings.HasSuffix(before, "\n") && name != strings.ToUpper(name) &&
		!strings.ContainsAny(name, ".>") && !strings.Contains(modifiers, "static")
}

// atEnd reports whether nothing more is done to the value just read.
func (p *program) atEnd() bool {
	if p.newLine {
		return p.rest == "" || !strings.ContainsAny(p.rest[:1], ".+|")
	}
	return p.rest == "" || strings.ContainsAny(p.rest[:1], ";})") || p.at(",") && !strings.HasPrefix(strings.TrimLeft(p.rest[1:], " "), "(") || p.at("{{")
}

// passPiece passes a quotation, or else the code up to the next place where a statement may begin.
func (p *program) passPiece() {
	for _, quote := range []string{`"""`, `'''`, "`"} {
		if inside, ok := strings.CutPrefix(p.rest, quote); ok {
			content, _, _ := strings.Cut(inside, quote)
			p.advance(min(len(p.rest), len(content)+2*len(quote)))
			return
		}
	}
	if p.at(`"`) || p.at("'") {
		if _, err := p.quoted(1, p.rest[:1]); err == nil {
			return
		}
	}
	end := 1 + strings.IndexAny(p.rest[1:], "\n;{}(),\"'`#/%")
	if end == 0 {
		end = len(p.rest)
	}
	if strings.ContainsAny(p.rest[:1], ";{}(),") {
		end = 1
	}
	if number.MatchString(p.rest[:end]) && p.stray != p.line {
		before := p.source[:len(p.source)-len(p.rest)]
		line, _, _ := strings.Cut(p.source[strings.LastIndexByte(before, '\n')+1:], "\n")
		p.root.Items, p.stray = append(p.root.Items, At(p.line, Scalar, ""), At(p.line, Expression, text.WithoutRemark(line))), p.line
	}
	p.advance(end)
}

var (
	number = regexp.MustCompile(`\b\d`)

	// constructor matches what only makes a container of its arguments, in one language or another.
	constructor = regexp.MustCompile(`(?i)^(new|\W|object|freeze|collections|unmodifiable|immutable|mutable|frozen|linked|ordered|sorted|hash|tree|np|numpy|` +
		`map|dict|list|set|arrays?|pair|tuple|entry|entries|struct|vec|rbind|c|int|integer|as|of)*$`)
)

// call reads the arguments that follow a name.
func (p *parser) call(name Node, depth int) (Node, error) {
	indexed := p.at("[")
	arguments, err := p.container(depth)
	callee, _, _ := strings.Cut(name.Text, "<")
	switch {
	case indexed:
		name.Kind = Expression
		return name, p.unexpected("a literal")
	case !constructor.MatchString(callee):
		arguments.Text = name.Text
		return arguments, err
	case strings.HasSuffix(callee, "Map.of") && len(arguments.Items)%2 == 0:
		arguments.Kind = Map
	}
	if strings.Contains(callee, "Of") || strings.Contains(callee, "List") || strings.Contains(callee, "[]") || strings.HasSuffix(callee, "Entries") {
		return arguments, err // these take the items one by one, even a single one
	}
	return unwrapped(arguments), err
}

// unwrapped returns a list's only item, if that is a container.
func unwrapped(arguments Node) Node {
	if arguments.Kind == List && len(arguments.Items) == 1 && arguments.Items[0].IsContainer() {
		return arguments.Items[0]
	}
	return arguments
}

// resolve gives a bare word its meaning: nothing, or the scalar that it was assigned.
func (p *parser) resolve(word Node) Node {
	switch value, named := p.names[word.Text]; {
	case word.Text == "null" || word.Text == "None":
		word.Kind = Null
	case named && (value.Kind == Scalar || value.Kind == Quoted) && !p.at(":") && !p.at("="):
		word.Kind, word.Text = value.Kind, value.Text
	case named && !p.at(":") && !p.at("="):
		word.Kind = Expression
	}
	return word
}
