package reader

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
)

const wayOut = "copy the questions into a spreadsheet, or type them one to a line; or export them as CSV, .xlsx, Aiken or GIFT"

var (
	errLesson = errors.New("this is a whole lesson, and no list of questions: open it as a lesson, on the page or by `snakes lesson`")
	errData   = errors.New("this is JSON, XML or a document's own code, and no list of questions: " + wayOut)
	errCode   = errors.New("this looks like a program, YAML or a board file, and no list of questions: " + wayOut)
)

var dataOpening = regexp.MustCompile(`^(?:\{\s*"[^"]*"\s*:|\[\s*\{|\[\s*\n|<\?xml|(?i:<!doctype|<html|<svg|<quiz|<table)[\s>]|%PDF-|\{\\rtf|\\documentclass)`)

// isData reports whether a text opens as only data for a program does.
func isData(source string) bool {
	const enough = 1000
	source = strings.TrimSpace(source)
	opening := source[:min(len(source), enough)]
	firstLine, _, _ := strings.Cut(opening, "\n")
	asksAboutIt := strings.ContainsAny(firstLine, " \t") && quiz.PlainlyAsks(firstLine)
	isArray := strings.HasPrefix(source, "[") && json.Valid([]byte(source))
	return isArray || dataOpening.MatchString(opening) && !asksAboutIt
}

var (
	// Lines that only code or YAML has. One alone may be a question about them.
	codeLine = regexp.MustCompile(`^(?:#!/|#include\b|package \w+;?$|import [\w.]+$|def \w+\(.*:$|[\])}]+[;,]?$|.*[=:)] ?[\[{]$|\[\[\w+\]\]$|</?\w+>$|` +
		`\\begin\{(?:enumerate|itemize|questions)\}|\\item\b|(?:- )?[a-z_]+:$|- (?:question|ask|q): |(?:size|snakes|ladders|columns): [\d{\[])`)
)

func isCode(lines []quiz.Line) bool {
	const mostLinesToASign = 10
	sample := sampleOf(lines)
	signs := quiz.Count(sample, func(line quiz.Line) bool { return codeLine.MatchString(line.Text) })
	return signs > 1 && mostLinesToASign*signs >= len(sample)
}
