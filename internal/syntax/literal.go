package syntax

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
)

// A parser reads bracketed literals: JSON, and its like in any programming language,
// with remarks, trailing commas, bare keys, tuples, rows and constructors. The standard
// decoder takes none of those, and gives no lines.
type parser struct {
	source       string
	rest         string
	line         int
	values       int
	newLine      bool            // a line has ended since the last token
	openLists    int             // brackets whose items are being read
	names        map[string]Node // in a program, what has been assigned so far
	dialect      dialect         // of a program
	unclosed     bool            // no */ is left, so there is no need to look for one again
	hasYAMLMarks bool            // something was met that YAML reads in another way
}

func (p *parser) inProgram() bool { return p.names != nil }

// Literal reads a text that is one literal, whose first line has the given number. It
// reports whether the text has marks, such as anchors, that mean more in YAML.
func Literal(source string, line int) (root Node, hasYAMLMarks bool, err error) {
	if strings.Count(source, ",")+strings.Count(source, ":") > MaxValues { // so much is known without building the tree
		return root, false, ErrManyValues
	}
	p := parser{source: source, rest: source, line: line}
	p.skip()
	root, err = p.value(1, false)
	p.take(";")
	switch {
	case err != nil, p.rest == "":
	case root.Kind == Map && p.at("{"):
		err = text.Fault{Line: p.line, Err: ErrSecondDocument}
	default:
		err = p.unexpected("the end of the file")
	}
	return root, p.hasYAMLMarks, err
}

func (p *parser) at(prefix string) bool { return strings.HasPrefix(p.rest, prefix) }

func (p *parser) advance(n int) {
	lines := strings.Count(p.rest[:n], "\n")
	p.line += lines
	p.rest = p.rest[n:]
	p.newLine = p.newLine || lines > 0
}

// take passes the first of the tokens that is next, if any is.
func (p *parser) take(tokens ...string) bool {
	for _, token := range tokens {
		if p.at(token) {
			p.rest = p.rest[len(token):]
			p.newLine = false
			p.skip()
			return true
		}
	}
	return false
}

func (p *parser) unexpected(want string) error {
	if p.rest == "" {
		return text.Faultf(p.line, "the file is cut short: %s is missing", want)
	}
	found, _, _ := strings.Cut(firstBytes(p.rest), "\n")
	return text.Faultf(p.line, "found %.20q where %s should be: mend the brackets or the punctuation there", found, want)
}

// value reads one value. A bare key ends at =, which a bare value may hold.
func (p *parser) value(depth int, isKey bool) (n Node, err error) {
	p.values++
	if p.values > MaxValues {
		return n, ErrManyValues
	}
	if p.inProgram() && p.at("%{") {
		p.advance(len("%"))
	}
	n = At(p.line, Quoted, "")
	first, width := utf8.DecodeRuneInString(p.rest)
	switch first {
	case '{', '[', '(':
		return p.container(depth)
	case '"', '\'':
		n.Text, err = p.quoted(width, string(first))
	case '“':
		n.Text, err = p.quoted(width, "”")
	default:
		n = At(p.line, Scalar, p.bare(isKey))
		if n.Text == "" {
			return n, p.unexpected("a value")
		}
		if p.inProgram() && (p.at("(") || p.at("{") || p.at("[")) {
			return p.call(n, depth)
		}
		isAnchorOrMerge := strings.ContainsAny(n.Text[:1], "&*") || n.Text == "<<"
		p.hasYAMLMarks = p.hasYAMLMarks || isAnchorOrMerge
		n = p.resolve(n)
	}
	p.newLine = false
	p.skip()
	return n, err
}

var closers = map[byte]string{'{': "}", '[': "]", '(': ")"}

func (p *parser) container(depth int) (Node, error) {
	n := At(p.line, List, "")
	closer := closers[p.rest[0]]
	if depth > maxDepth {
		return n, text.Fault{Line: p.line, Err: errTooDeep}
	}
	p.openLists++
	p.take(p.rest[:1])
	if closer == "}" && p.at("}") {
		n.Kind = Map
	}
	var rowEnds []int
	for !p.at(closer) {
		if err := p.addItem(&n, closer, depth+1); err != nil {
			return n, err
		}
		p.take("as const")
		switch {
		case p.take(","), p.at(closer):
		case p.inProgram() && n.Kind == List && (p.take(";") || p.newLine && p.rest != ""):
			rowEnds = append(rowEnds, len(n.Items))
		default:
			return n, p.unexpected("a comma or " + closer)
		}
	}
	p.openLists--
	p.take(closer)
	return inRows(n, rowEnds), nil
}

// addItem reads an item, or a key and its value. If the first is a key, the container is a map.
func (p *parser) addItem(container *Node, closer string, depth int) error {
	item, err := p.value(depth, true)
	if err != nil {
		return err
	}
	container.Items = append(container.Items, item)
	isKey := p.take(":", "=>", "=")
	if !isKey && container.Kind != Map {
		return nil
	}
	mayBeMap := container.Kind == Map || len(container.Items) == 1
	if !isKey || !mayBeMap || p.at(closer) {
		return p.unexpected("a key, a colon and a value")
	}
	value, err := p.value(depth, false)
	if err != nil {
		return err
	}
	container.Kind = Map
	container.Items = append(container.Items, value)
	return nil
}

// inRows groups the items of a matrix, such as [1, 2; 3, 4].
func inRows(list Node, ends []int) Node {
	if ends == nil {
		return list
	}
	items := list.Items
	list.Items = nil
	begin := 0
	for _, end := range append(ends, len(items)) {
		row := items[begin:end]
		if len(row) == 1 {
			list.Items = append(list.Items, row[0])
		} else if len(row) > 1 {
			list.Items = append(list.Items, At(row[0].Line(), List, "", row...))
		}
		begin = end
	}
	return list
}

var typeArguments = lazy.Compile(`^(<[\w ,.?\[\]<>]*>|(\[\w*\])+[\w.]*[ \t]*\{)`)

func (p *parser) bare(isKey bool) string {
	const longestTypes = 100
	end := 0
	for ; end < len(p.rest); end++ {
		rest := p.rest[end:]
		if p.inProgram() && end > 0 && (rest[0] == '<' || rest[0] == '[') { // Map<K, V>( or int[][]{
			types := typeArguments.FindString(rest[:min(len(rest), longestTypes)])
			if types != "" {
				end += len(strings.TrimSuffix(types, "{")) - 1
				continue
			}
		}
		isPunctuation := strings.IndexByte(",:;{}[]()\n\"#", rest[0]) >= 0 || isKey && rest[0] == '='
		if isPunctuation || strings.HasPrefix(rest, "/*") || p.beginsLineRemark(rest) {
			break
		}
	}
	word := strings.TrimSpace(p.rest[:end])
	p.rest = p.rest[end:]
	return word
}

func (p *parser) quoted(start int, closer string) (string, error) {
	end := start
	for end < len(p.rest) && p.rest[end] != '\n' && !strings.HasPrefix(p.rest[end:], closer) {
		if p.rest[end] == '\\' {
			end++
		}
		end++
	}
	if end >= len(p.rest) || p.rest[end] == '\n' {
		return "", text.Faultf(p.line, "a quotation is not closed, or the file is cut short: add the closing quote")
	}
	content := p.rest[start:end]
	p.rest = p.rest[end+len(closer):]
	if strings.Contains(content, `\`) {
		p.hasYAMLMarks = p.hasYAMLMarks || closer == "'"
		strict := strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`, "\t", `\t`).Replace(content)
		if json.Unmarshal([]byte(`"`+strict+`"`), &content) != nil {
			return "", text.Faultf(p.line, "%.40q has a backslash that JSON does not know: write two for one", content)
		}
	}
	return content, nil
}
