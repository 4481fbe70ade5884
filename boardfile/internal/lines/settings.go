package lines

import (
	"strings"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// An entry is a line such as "Size: 100", "size,100" or "Size 100".
type entry struct {
	key, sign, value string
}

var keyAndValue = lazy.Compile(`^(\pL[\pL _.-]*?)\s*(?:([:=,])\s*(.*)|\s(\pN.*))$`)

// cutEntry takes any other line for a key alone.
func cutEntry(typed string) (e entry, found bool) {
	m := keyAndValue.FindStringSubmatch(typed)
	if m == nil {
		return entry{key: typed}, false
	}
	return entry{key: m[1], sign: m[2], value: m[3] + m[4]}, true
}

func (e entry) assigns() bool { return e.sign == ":" || e.sign == "=" }

func unquoted(value string) string { return strings.Trim(value, `"'`) }

// isKeyed reports whether a line is like "iterations = 5000".
func (s *sheet) isKeyed(typed string) bool {
	e, _ := cutEntry(typed)
	return e.assigns() && !s.Name(e.key).Has(lexicon.Entities)
}

// isSetting tells one from a title, a heading or a line of jumps.
func (s *sheet) isSetting(e entry) bool {
	name := s.Name(e.key)
	switch {
	case e.assigns() && trees.SetsChoice(scalar(0, e.key), scalar(0, unquoted(e.value))):
		return true
	case name.Key == "":
		return e.assigns() && e.value != "" && lexicon.Misspelt(e.key) != ""
	case name.Key == "snakes", name.Key == "ladders":
		return false
	case name.Key == "jumps" && e.value != "":
		return false
	case name.Key == "board":
		return e.assigns() && e.value != "" // "Board 2" is a title
	case name.IsOurKey:
		return true
	}
	headsAList := name.Key == "players" || name.Key == "jumps"
	isBareWord := e.sign == "" && e.value == "" && !headsAList
	isTitle := !e.assigns() && name.Has(lexicon.Game)
	return !isBareWord && !isTitle
}

// setting reads "Size: 100" and the other keys that fit on a line.
func (s *sheet) setting(line int, typed string) bool {
	e, _ := cutEntry(typed)
	if !s.isSetting(e) {
		return false
	}
	s.endNames()
	ourKey := s.Name(e.key).Key
	if ourKey != "name" && ourKey != "players" {
		e.value = unquoted(e.value)
	}
	value, err := parseValue(line, e.value)
	switch {
	case err != nil:
		s.Faultf(line, "%w", err)
	case e.value != "":
		trees.Setting(s.Draft, scalar(line, e.key), value)
		count, _ := text.Number(e.value)
		if ourKey == "players" && count > 0 && s.begun {
			s.names = nameList{line: line, count: count}
		}
	case ourKey == "players":
		s.names = nameList{line: line}
	case ourKey == "jumps":
		s.beginSection(lexicon.Either)
	case ourKey != "rules":
		s.Faultf(line, "%.40q has no value on its line: give one there, or write the board as YAML", e.key)
	}
	return true
}

func parseValue(line int, typed string) (node, error) {
	if !strings.HasPrefix(typed, "{") && !strings.HasPrefix(typed, "[") {
		return scalar(line, typed), nil
	}
	value, _, err := syntax.Literal(typed, line)
	return value, err
}

// A nameList is the lines under a heading such as "Players" or "Players: 2".
type nameList struct {
	line, count int
	names       []node
}

func (s *sheet) endNames() {
	list := s.names
	s.names = nameList{}
	if list.count != 0 && list.count != len(list.names) {
		for _, line := range list.names {
			s.line(line.Line(), line.Text) // they are not the names after all
		}
		return
	}
	var names []string
	for _, name := range list.names {
		names = append(names, name.Text)
	}
	if names != nil {
		s.SetPlayers(list.line, names)
	}
}
