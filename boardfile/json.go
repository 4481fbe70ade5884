package boardfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// jsonParser reads JSON as it is pasted from code: with comments, trailing commas,
// bare keys, single quotes, tuples and `name = value` in front. The standard
// decoder takes none of those, and gives no line numbers.
type jsonParser struct {
	rest   string
	line   int
	values int
}

// assignment matches the start of `const snakes = {`.
var assignment = regexp.MustCompile(`^(?:(?:export|const|let|var|val|final)\s+)*(\w+)\s*:?=\s*`)

func parseJSON(text string, firstLine int) (root node, line int, err error) {
	p := jsonParser{rest: text, line: firstLine}
	if p.skip(); assignment.MatchString(p.rest) {
		root, err = p.assignments()
	} else if root, err = p.value(1); err == nil {
		if p.take(";"); p.rest != "" {
			err = p.unexpected("the end of the file")
		}
	}
	return root, p.line, err
}

func (p *jsonParser) assignments() (node, error) {
	root := node{kind: mapping, line: int32(p.line)}
	for p.rest != "" {
		m := assignment.FindStringSubmatch(p.rest)
		if m == nil {
			return root, p.unexpected("a name and =")
		}
		key := scalarAt(p.line, m[1])
		p.advance(len(m[0]))
		value, err := p.value(1)
		if err != nil {
			return root, err
		}
		root.items = append(root.items, key, value)
		p.take(";")
	}
	return root, nil
}

func (p *jsonParser) advance(n int) {
	p.line += strings.Count(p.rest[:n], "\n")
	p.rest = p.rest[n:]
}

// skip passes white space and comments.
func (p *jsonParser) skip() {
	for {
		p.advance(len(p.rest) - len(strings.TrimLeftFunc(p.rest, unicode.IsSpace)))
		switch {
		case strings.HasPrefix(p.rest, "#"), strings.HasPrefix(p.rest, "//"):
			comment, _, _ := strings.Cut(p.rest, "\n")
			p.advance(len(comment))
		case strings.HasPrefix(p.rest, "/*") && strings.Contains(p.rest[2:], "*/"):
			p.advance(strings.Index(p.rest[2:], "*/") + len("/**/"))
		default:
			return
		}
	}
}

func (p *jsonParser) take(token string) bool {
	if !strings.HasPrefix(p.rest, token) {
		return false
	}
	p.rest = p.rest[len(token):]
	p.skip()
	return true
}

func (p *jsonParser) unexpected(want string) error {
	if p.rest == "" {
		return fmt.Errorf("the file is cut short: %s is missing", want)
	}
	found, _, _ := strings.Cut(p.rest, "\n")
	return fmt.Errorf("found %.20q where %s should be: mend the JSON there", found, want)
}

func (p *jsonParser) value(depth int) (n node, err error) {
	if p.values++; p.values > maxValues {
		return n, errManyValues
	}
	n.line = int32(p.line)
	first, width := utf8.DecodeRuneInString(p.rest)
	switch first {
	case '{':
		n.kind = mapping
		n.items, err = p.items("}", true, depth)
	case '[':
		n.kind = list
		n.items, err = p.items("]", false, depth)
	case '(':
		n.kind = list
		n.items, err = p.items(")", false, depth)
	case '"', '\'':
		n.kind = quoted
		n.text, err = p.quoted(width, string(first))
	case '“':
		n.kind = quoted
		n.text, err = p.quoted(width, "”")
	default:
		n.kind = scalar
		if n.text, err = p.bare(); n.text == "null" || n.text == "None" {
			n.kind = null
		}
	}
	p.skip()
	return n, err
}

func (p *jsonParser) items(closer string, keyed bool, depth int) ([]node, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	p.take(p.rest[:1])
	var items []node
	for !p.take(closer) {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		if items = append(items, item); keyed && len(items)%2 == 1 {
			if !p.take(":") || strings.HasPrefix(p.rest, closer) {
				return nil, p.unexpected("a colon and a value")
			}
		} else if !p.take(",") && !strings.HasPrefix(p.rest, closer) {
			return nil, p.unexpected("a comma or " + closer)
		}
	}
	return items, nil
}

func (p *jsonParser) bare() (string, error) {
	end := 0
	for ; end < len(p.rest) && strings.IndexByte(",:;{}[]()\n\"#", p.rest[end]) < 0; end++ {
		if strings.HasPrefix(p.rest[end:], "//") || strings.HasPrefix(p.rest[end:], "/*") {
			break
		}
	}
	if end == 0 {
		return "", p.unexpected("a value")
	}
	text := strings.TrimSpace(p.rest[:end])
	p.rest = p.rest[end:]
	return text, nil
}

func (p *jsonParser) quoted(start int, closer string) (string, error) {
	end := start
	for ; end < len(p.rest) && p.rest[end] != '\n' && !strings.HasPrefix(p.rest[end:], closer); end++ {
		if p.rest[end] == '\\' {
			end++
		}
	}
	if end >= len(p.rest) || p.rest[end] == '\n' {
		return "", errors.New("a quotation is not closed, or the file is cut short: add the closing quote")
	}
	text := p.rest[start:end]
	p.rest = p.rest[end+len(closer):]
	if strings.Contains(text, `\`) {
		strict := strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`, "\t", `\t`).Replace(text)
		if json.Unmarshal([]byte(`"`+strict+`"`), &text) != nil {
			return "", fmt.Errorf("%.40q has a backslash that JSON does not know: write two for one", text)
		}
	}
	return text, nil
}
