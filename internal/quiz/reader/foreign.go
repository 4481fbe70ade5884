package reader

import (
	"encoding/json"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

var (
	errLesson = say.New("reading.is_lesson")
	errData   = say.New("reading.is_data")
	errCode   = say.New("reading.is_code")
)

var dataOpening = lazy.Compile(`^(?:\{\s*"[^"]*"\s*:|\[\s*\{|\[\s*\n|<\?xml|(?i:<!doctype|<html|<svg|<quiz|<table)[\s>]|%PDF-|\{\\rtf|\\documentclass)`)

// isData reports whether a text opens as only data for a program does.
func isData(source string) bool {
	const enough = 1000
	source = strings.TrimSpace(source)
	opening := source[:min(len(source), enough)]
	firstLine, _, _ := strings.Cut(opening, "\n")
	asksAboutIt := strings.ContainsAny(firstLine, " \t") && quiz.PlainlyAsks(firstLine)
	isArray := strings.HasPrefix(source, "[") && json.Valid([]byte(source))
	opensAsData := dataOpening.MatchString(opening) && !asksAboutIt
	return isArray || opensAsData
}

var (
	// Lines that only code or YAML has. One alone may be a question about them.
	codeLine = lazy.Compile(`^(?:#!/|#include\b|package \w+;?$|import [\w.]+$|def \w+\(.*:$|[\])}]+[;,]?$|.*[=:)] ?[\[{]$|\[\[\w+\]\]$|</?\w+>$|` +
		`\\begin\{(?:enumerate|itemize|questions)\}|\\item\b|(?:- )?[a-z_]+:$|- (?:question|ask|q): |(?:size|snakes|ladders|columns): [\d{\[])`)
)

func isCode(lines []quiz.Line) bool {
	const mostLinesToASign = 10
	sample := sampleOf(lines)
	signs := quiz.Count(sample, func(line quiz.Line) bool { return codeLine.MatchString(line.Text) })
	return signs > 1 && mostLinesToASign*signs >= len(sample)
}
