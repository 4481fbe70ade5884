package boardfile

import (
	"slices"
	"strings"
)

// This file decides which unknown keys are harmless.

func (d *draft) readUnknownKey(key, value node) {
	if ours := misspelt(fold(key.text)); ours != "" {
		d.faultf(key.at(), "the key %.40q is not known: did you mean %s? Mend it or remove it", key.text, ours)
	} else {
		d.ignore(key, value)
	}
}

// ignore passes over a key with a warning, unless it may hold part of the board.
func (d *draft) ignore(key, value node) {
	if holdsJumps(value) || mentionsEntity(key.text) && holdsNumber(value) {
		d.faultf(key.at(), "the key %.40q is not known, but seems to hold part of the board: %s, or remove the key", key.text, ourShape)
		return
	}
	if d.suspect.kind == null && countNumbers(value) > 1 {
		d.suspect = key
	}
	if len(d.unknown) < maxWarnings {
		d.unknown = append(d.unknown, key)
	}
	d.warnOnce(key.at(), "the key %.40q is not known, and is ignored", key.text)
}

func mentionsEntity(key string) bool {
	folded := fold(key)
	return slices.ContainsFunc([]string{"snake", "ladder", "chute", "jump", "portal"}, func(word string) bool { return strings.Contains(folded, word) })
}

func holdsNumber(n node) bool { return isNumeric(n.text) || slices.ContainsFunc(n.items, holdsNumber) }

func countNumbers(n node) int {
	count := 0
	if isNumeric(n.text) {
		count = 1
	} else if dashedPair.MatchString(withoutDates(n.text)) {
		count = 2
	}
	for _, item := range n.items {
		count += countNumbers(item)
	}
	return count
}

// holdsJumps errs on the side of yes: a refusal does less harm than a lost snake.
func holdsJumps(n node) bool {
	if !n.isContainer() {
		return arrowPair.MatchString(n.text) || len(dashedPair.FindAllString(withoutDates(n.text), 2)) > 1
	}
	numbers := 0
	for _, item := range n.items {
		switch {
		case isNumeric(item.text):
			numbers++
		case holdsJumps(item), n.kind == list && (holdsNumber(item) || dashedPair.MatchString(withoutDates(item.text))):
			return true // in a list, any record with a number in it will do
		}
	}
	for key, value := range n.pairs() {
		role, _ := roleOf(key.text)
		ours := synonyms[fold(key.text)]
		if (isNumeric(key.text) || role > typeRole || mentionsEntity(key.text) || ours == "size") && holdsNumber(value) || ours == "dice" || ours == "rules" {
			return true
		}
	}
	return n.kind == list && numbers > 1
}
