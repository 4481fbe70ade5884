// Package guess reads a text whose shape is not known. It tries each syntax that the
// text may be in, and keeps the first reading that finds no fault.
package guess

import (
	"errors"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lines"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// Read returns the draft with the text read into it. A refusal names what the text is, if that is no board file.
func Read(d *draft.Draft, doc *syntax.Document) *draft.Draft {
	reading := bestReading(d.Clone(), doc)
	isSound := len(reading.Faults) == len(d.Faults)
	if isSound || reading.Final {
		return reading
	}
	cause := text.NameForeign([]byte(doc.Text))
	if cause == nil && mistookCode(d, reading, doc.Text) {
		cause = errCode
	}
	if cause == nil {
		return reading
	}
	d.Stop(0, cause)
	return d
}

// mistookCode reports whether a reading's faults come of taking source code for something else.
func mistookCode(before, reading *draft.Draft, source string) bool {
	if reading.Shape == programShape || !seemsCode(source) || textBelow.MatchString(opening(source)) {
		return false
	}
	readSomeJumps := reading.Entities() > before.Entities() && !reading.Stopped
	firstFault := reading.Faults[len(before.Faults)]
	return !readSomeJumps || seemsCode(reading.Source(int(firstFault.Line)))
}

var errCode = errors.New("this seems to be source code, but its snakes and ladders are not in a form that is read, " +
	"and nothing is ever run: " + draft.OurShape)

// bestReading returns the first that finds no fault, or else the likeliest.
func bestReading(d *draft.Draft, doc *syntax.Document) *draft.Draft {
	source := doc.Text
	var likeliest *draft.Draft
	for _, read := range shapesOf(d, doc) {
		trial := d.Clone()
		inThisSyntax := read(trial, doc)
		if !inThisSyntax {
			continue
		}
		trial.End()

		isFirst := likeliest == nil
		isSound := len(trial.Faults) == len(d.Faults)
		foundJumps := trial.Entities() > d.Entities()
		switch {
		case isSound && (isFirst || foundJumps), trial.Final:
			return trial
		case isFirst && hasFaultsOfItsOwn(trial):
			return trial
		case isFirst:
			likeliest = trial
		case foundJumps && didNotParse(likeliest) && looksTyped(source):
			likeliest = trial
		}
		if cannotBeTyped(source, likeliest) {
			break
		}
	}
	if likeliest == nil {
		d.End()
		return d
	}
	return likeliest
}

// hasFaultsOfItsOwn tells a faulty file from one that was read in the wrong syntax.
func hasFaultsOfItsOwn(trial *draft.Draft) bool {
	wasReadToItsEnd := !didNotParse(trial) && !trial.Stopped
	// Any text passes for code, so that proves nothing.
	return isPastALimit(trial) || wasReadToItsEnd && trial.Shape != programShape
}

func isPastALimit(trial *draft.Draft) bool {
	return errors.Is(trial.Faults[len(trial.Faults)-1].Err, snakes.ErrLimit)
}

func didNotParse(trial *draft.Draft) bool { return trial.Shape == "" }

func looksTyped(source string) bool {
	isIndented := strings.Contains(source, "\n ") || strings.Contains(source, "\n\t")
	return !isIndented && !anyLineHas(source, "{[")
}

// cannotBeTyped reports whether the text has marks that a typed list would pass over, though they matter.
func cannotBeTyped(source string, likeliest *draft.Draft) bool {
	if likeliest.Shape == lines.TypedList {
		return false
	}
	start := opening(source)
	isYAML := strings.Contains(source, "\n---\n") || textBlock.MatchString(start) || textBelow.MatchString(start)
	hasMatrices := likeliest.Shape == programShape && anyLineHas(source, ";'")
	return isYAML || hasMatrices || anyLineHas(source, "{")
}

var (
	xmlStart  = lazy.Compile(`^<(\?xml|!|\pL)`)
	yamlStart = lazy.Compile(`^(---\s*($|[^-\s])|%YAML|- |-$|[^,;\t=]*:(\s|\x{a0}|$))`)
	pairStart = lazy.Compile(`^(- )?\pN.*\pN`)
)

// shapesOf lists the syntaxes that a text may be in, the likeliest first. Remarks have no say.
func shapesOf(d *draft.Draft, doc *syntax.Document) []shape {
	first := text.FirstLine(doc.Text)
	// Such a list may be YAML too, but YAML would drop a "# Snakes" above "- 27 -> 8".
	isListOfPairs := pairStart.MatchString(first) && !anyLineHas(doc.Text, "{[")
	var asData shape
	var isData bool
	switch {
	case first == "":
		return nil
	case xmlStart.MatchString(first):
		return []shape{asXML, asRows}
	case first[0] == '{', first[0] == '[', strings.HasPrefix(first, "/*"):
		asData = asLiteral
		isData = doc.IsJSON()
	case textBelow.MatchString(opening(doc.Text)):
		return []shape{asYAML, asRows}
	case yamlStart.MatchString(first) && !isListOfPairs:
		asData = asYAML
		isData = isYAMLData(d, doc)
	default:
		return []shape{asProgram, asRows, asProperties}
	}
	if isData || holdsText(doc.Text) {
		return []shape{asData, asRows}
	}
	return []shape{asProgram, asData, asRows}
}

// anyLineHas reports whether any of the marks stands outside the remarks.
func anyLineHas(source, marks string) bool {
	for line := range text.Lines(source) {
		if strings.ContainsAny(line, marks) {
			return true
		}
	}
	return false
}
