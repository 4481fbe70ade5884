package syntax

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
)

// This file passes the code that is no statement of ours, and notes the lines that might matter.

var (
	number = lazy.Compile(`\b\d`)

	// sentence matches a line of words, and wordyCode the code that is no more than that.
	sentence  = lazy.Compile(`^\pL+( [\pL,']+)+[.!]?[ \t]*(\n|$)`)
	wordyCode = lazy.Compile(`^(import|from|package|module|defmodule|class|def|use|return|end) `)
)

// passPiece passes a quotation, a sentence, or else the code up to the next place where a statement may begin.
func (p *program) passPiece() {
	if p.passQuotation() || p.passSentence() {
		return
	}
	end := 1 + strings.IndexAny(p.rest[1:], "\n;{}(),\"'`#/%")
	if end == 0 {
		end = len(p.rest)
	}
	switch p.rest[0] {
	case '(', '{':
		p.brackets = append(p.brackets, p.rest[0])
		end = 1
	case ')', '}':
		p.brackets = p.brackets[:max(len(p.brackets)-1, 0)]
		end = 1
	case ';', ',':
		end = 1
	}
	if p.strayLine != p.line && number.MatchString(p.rest[:end]) {
		lineStart := strings.LastIndexByte(p.before(), '\n') + 1
		line, _, _ := strings.Cut(p.source[lineStart:], "\n")
		p.noteLine(Expression, text.WithoutRemark(line))
	}
	p.advance(end)
}

func (p *program) noteLine(kind Kind, line string) {
	p.root.Items = append(p.root.Items, At(p.line, Scalar, ""), At(p.line, kind, line))
	p.strayLine = p.line
}

func (p *program) passQuotation() bool {
	for _, quote := range []string{`"""`, `'''`, "`"} {
		inside, isOpened := strings.CutPrefix(p.rest, quote)
		if isOpened {
			content, _, _ := strings.Cut(inside, quote)
			p.advance(min(len(p.rest), len(content)+2*len(quote)))
			return true
		}
	}
	if !p.at(`"`) && !p.at("'") {
		return false
	}
	_, err := p.quoted(1, p.rest[:1])
	return err == nil
}

func (p *program) passSentence() bool {
	if !p.atMargin() {
		return false
	}
	line := sentence.FindString(firstBytes(p.rest))
	if line == "" || wordyCode.MatchString(line) {
		return false
	}
	p.noteLine(Quoted, strings.TrimSpace(line))
	p.advance(len(line))
	return true
}
