package boardfile

import (
	"strings"
)

// This file knows the words for the kinds of jump, and for their ends.

// jumpKind is what a file says that a jump is.
type jumpKind uint8

const (
	eitherKind jumpKind = iota // its direction tells
	snakeKind
	ladderKind
)

func (k jumpKind) String() string { return [...]string{"jump", "snake", "ladder"}[k] }

func kindOf(word string) jumpKind {
	switch fold(word) {
	case "snake", "snakes", "chute", "chutes", "slide", "slides", "s":
		return snakeKind
	case "ladder", "ladders", "l":
		return ladderKind
	}
	return eitherKind
}

// A role is what a column of a table, or a key of an object, holds.
type role uint8

const (
	noRole role = iota
	typeRole
	fromRole
	toRole
	bottomRole // where a ladder starts, or a snake ends
	topRole
	cellRole // the start, unless something else is
)

// roleOf reads names such as "from", "Snake head" and "endPosition", and gives the
// kind that the name implies.
func roleOf(name string) (role, jumpKind) {
	word, kind := strings.TrimRight(fold(name), "0123456789"), eitherKind
	for _, prefix := range []string{"snakes", "snake", "chute", "ladders", "ladder"} {
		if rest, ok := strings.CutPrefix(word, prefix); ok {
			word, kind = rest, kindOf(prefix)
		}
	}
	for _, suffix := range []string{"cell", "square", "position", "pos", "point", "tile", "space"} {
		if word == suffix {
			return cellRole, kind
		}
		word = strings.TrimSuffix(word, suffix)
	}
	implied := func(k jumpKind) jumpKind {
		if kind != eitherKind {
			return kind
		}
		return k
	}
	switch word {
	case "type", "kind", "entity", "entitytype", "jumptype", "orladder", "ladder":
		return typeRole, eitherKind
	case "from", "start", "source", "src", "begin", "origin":
		return fromRole, kind
	case "to", "end", "destination", "dest", "dst", "target", "finish", "goto", "goesto":
		return toRole, kind
	case "head", "mouth":
		return fromRole, implied(snakeKind)
	case "tail":
		return toRole, implied(snakeKind)
	case "bottom", "base", "foot":
		return bottomRole, implied(ladderKind)
	case "top":
		return topRole, implied(ladderKind)
	}
	return noRole, eitherKind
}
