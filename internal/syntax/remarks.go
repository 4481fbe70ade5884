package syntax

import (
	"strings"
	"unicode"

	"github.com/snakes/snakes/internal/lazy"
)

// This file tells a remark from code. In one language or another, each mark that begins a remark is code.

// A dialect is what the start of a program shows of its language.
type dialect struct {
	declares    bool // it has const, let, int or the like, so // begins a remark and % does not
	hasClasses  bool // in braces, where #name may be a private field
	hasPercents bool // MATLAB's %{ … %}
}

var (
	declaration = lazy.Compile(`(?m)(^|[;{}])[ \t]*(export|const|let|var|val|static|final|private|public|int) [\w$<>\[\], ]+[=:]`)
	bracedClass = lazy.Compile(`\bclass [\w ]+\{`)
)

func dialectOf(source string) dialect {
	const enough = 100_000
	start := source[:min(len(source), enough)]
	return dialect{
		declares:    declaration.MatchString(start),
		hasClasses:  bracedClass.MatchString(start),
		hasPercents: strings.Contains(start, "%}"),
	}
}

// skip passes white space and remarks.
func (p *parser) skip() {
	for {
		p.advance(len(p.rest) - len(strings.TrimLeftFunc(p.rest, unicode.IsSpace)))
		length := p.remarkLength()
		if length == 0 {
			return
		}
		p.advance(length)
	}
}

// remarkLength returns 0 if no remark is next.
func (p *parser) remarkLength() int {
	switch {
	case p.at("/*"):
		return p.blockLength("*/")
	case p.dialect.hasPercents && p.at("%{"):
		return p.blockLength("%}")
	case p.beginsLineRemark(p.rest):
		remark, _, _ := strings.Cut(p.rest, "\n")
		return len(remark)
	}
	return 0
}

func (p *parser) blockLength(closer string) int {
	const opener = 2
	if p.unclosed {
		return 0
	}
	inside, _, closed := strings.Cut(p.rest[opener:], closer)
	if !closed {
		p.unclosed = true
		return 0
	}
	return opener + len(inside) + len(closer)
}

// beginsLineRemark takes the source from some place to its end.
func (p *parser) beginsLineRemark(rest string) bool {
	switch {
	case strings.HasPrefix(rest, "#"):
		return !strings.HasPrefix(rest, "#define ") && !p.beginsPrivateField(rest)
	case strings.HasPrefix(rest, "//"):
		return !p.inProgram() || p.dialect.declares || !p.isBetweenOperands(rest, "//")
	case !p.inProgram():
		return false
	case strings.HasPrefix(rest, "%{"): // Elixir's map
		return false
	case strings.HasPrefix(rest, "%"):
		isRemainder := p.dialect.declares && p.followsOperand(rest) || p.isBetweenOperands(rest, "%")
		return !isRemainder
	}
	return strings.HasPrefix(rest, "...\n")
}

var privateField = lazy.Compile(`^#\pL\w*\s*[=.\[]`)

func (p *parser) beginsPrivateField(rest string) bool {
	return p.dialect.hasClasses && privateField.MatchString(firstBytes(rest))
}

func (p *parser) followsOperand(rest string) bool {
	before := strings.TrimRight(p.source[:len(p.source)-len(rest)], " \t")
	if before == "" {
		return false
	}
	last := rune(before[len(before)-1])
	return last == ')' || last == ']' || unicode.IsLetter(last) || unicode.IsDigit(last)
}

// operand matches a word that the end of a statement or more arithmetic follows.
var operand = lazy.Compile(`^[ \t]*([\w.]+)[ \t]*([-+*/;)\n]|$)`)

// isBetweenOperands is true of `width // 10`. In a list, a number at the end of a line more likely counts the lines.
func (p *parser) isBetweenOperands(rest, mark string) bool {
	if p.openLists > 0 || !p.followsOperand(rest) {
		return false
	}
	after := operand.FindStringSubmatch(firstBytes(rest[len(mark):]))
	if after == nil {
		return false
	}
	_, isAssigned := p.names[after[1]]
	return isAssigned || strings.Trim(after[1], "0123456789.") == ""
}

// firstBytes returns as much as a pattern needs to see.
func firstBytes(rest string) string {
	const enough = 300
	return rest[:min(len(rest), enough)]
}
