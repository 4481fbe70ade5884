package syntax

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
)

// This file reads the statements that have commas but no brackets.

var (
	// wordList matches the rest of a line such as `players = Ada, Ben` or `dice = 2d6:max`.
	wordList = lazy.Compile(`^([\pL\pN]*\pL[\pL\pN ]*)((, *|:)[\pL\pN][\pL\pN ]*)+(\n|$)`)

	// numberList matches the rest of `size = 800, 600`. With no space, a comma may mark thousands.
	numberList = lazy.Compile(`^(\d+(?:, +\d+)+)[ \t]*([;#\n]|$)`)

	// nameList matches the start of `rows, columns = 8, 8`.
	nameList = lazy.Compile(`^[\pL_][\w.]*(, *[\pL_][\w.]*)+ *=`)
)

// typedWords reads a value that has commas but no brackets, as in a file of settings.
func (p *program) typedWords(isAtMargin bool) (value Node, found bool) {
	if !isAtMargin {
		return value, false
	}
	m := wordList.FindStringSubmatch(firstBytes(p.rest))
	if m == nil {
		return value, false
	}
	_, isVariable := p.names[m[1]]
	isCutShort := !strings.HasSuffix(m[0], "\n") && len(m[0]) < len(p.rest)
	if isVariable || isCutShort {
		return value, false
	}
	value = At(p.line, Scalar, strings.TrimSpace(m[0]))
	p.advance(len(m[0]))
	return value, true
}

// bareNumbers reads numbers that make a list without brackets, so that the first is not taken for the value.
func (p *program) bareNumbers() (list Node, found bool) {
	m := numberList.FindStringSubmatch(firstBytes(p.rest))
	if m == nil {
		return list, false
	}
	list = At(p.line, List, "")
	for number := range strings.SplitSeq(m[1], ",") {
		list.Items = append(list.Items, At(p.line, Scalar, strings.TrimSpace(number)))
	}
	p.advance(len(m[1]))
	return list, true
}

// namesInARow returns them with their =, if they begin the line.
func (p *program) namesInARow(line string) string {
	if len(p.brackets) > 0 || !strings.Contains(line, ",") {
		return ""
	}
	before := strings.TrimRight(p.before(), " \t")
	if before != "" && !strings.HasSuffix(before, "\n") {
		return ""
	}
	return nameList.FindString(line)
}

// assignEach gives each name its own value. If one is no literal, all are expressions.
func (p *program) assignEach(row string) {
	var keys, values []Node
	for name := range strings.SplitSeq(strings.TrimSuffix(row, "="), ",") {
		key := At(p.line, Scalar, strings.TrimSpace(name))
		key.Marks = p.marksOf("", key.Text)
		keys = append(keys, key)
	}
	p.advance(len(row))
	p.skip()
	begin := p.parser
	for len(values) == 0 || len(values) < len(keys) && p.take(",") {
		value, err := p.value(1, false)
		if err != nil {
			break
		}
		values = append(values, value)
	}
	if len(values) < len(keys) || !p.atEnd() {
		values = slices.Repeat([]Node{p.expression(begin, false)}, len(keys))
	}
	for i, key := range keys {
		p.note(key, values[i], "", "=")
	}
	p.plain = false
}
