// Package lexicon knows the words of the game. It tells what a name in a file means, by
// its parts: WIN_SQUARE, board.size and "Number of cells" are all the size.
package lexicon

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/houserule"
)

// A Name is what a key, a column's name or a few words mean.
type Name struct {
	Ideas    Idea
	Key      string // our own key for it, or a key such as "rows" that leads to one; empty if it has none
	Own      bool   // it is that key, apart from its spelling
	Kind     Kind   // if it is a word for a kind and nothing else, such as "chute", "L" or "LadderAction"
	Numbered bool   // it has a digit, as "From 2" does
}

var ideaOf, keyOf, ownKeys = func() (map[string]Idea, map[Idea]string, map[string]string) {
	ideas, byIdeas, exact := map[string]Idea{}, map[Idea]string{}, map[string]string{"powerup": "power_ups", "skip": "skips", "portal": "portals"}
	for idea, words := range table {
		for word := range strings.FieldsSeq(words) {
			ideas[word] = idea
		}
	}
	for key, sets := range keys {
		for _, set := range sets {
			byIdeas[set] = key
		}
	}
	for _, key := range append(strings.Fields(own+" "+later), ruleKeys()...) {
		exact[Fold(key)] = key
	}
	return ideas, byIdeas, exact
}()

// ruleKeys leaves out those of ChoiceKey.
func ruleKeys() (keys []string) {
	for _, rule := range houserule.All() {
		if !houserule.IsChoice(rule.Key) {
			keys = append(keys, rule.Key)
		}
	}
	return keys
}

// ChoiceKey returns the key of the rule for a choice that a name spells, or "". [Read] does not know
// those names, so that a stored file which uses one for something else is read as it always was.
func ChoiceKey(name string) string {
	return map[string]string{"choosedice": "choose_dice", "optionalladders": "optional_ladders"}[Fold(name)]
}

const longest = 100 // far longer than any name of ours

// Fold makes boardSize, board_size and "Board size" one word.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text[:min(len(text), longest)]))
}

// Read tells what a name means.
func Read(text string) (n Name) {
	folded := Fold(text)
	letters := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, folded)
	n.Numbered = letters != folded
	if n.Ideas = glued(letters); n.Ideas == Unknown {
		n.Ideas = Words(text)
	}
	if n.Numbered && n.Has(Again) && strings.Contains(folded, "6") {
		n.Ideas, n.Numbered = n.Ideas|Six, false
	}
	if n.Kind = map[string]Kind{"s": SnakeKind, "l": LadderKind}[folded]; n.Only(Snake|Ladder|Type) && !n.Numbered {
		n.Kind = n.Ideas.Kind()
	}
	if n.Key, n.Own = ownKeys[folded]; n.Own {
		return n
	}
	core := n.Ideas &^ (Filler | Code | Board)
	if !n.Has(Length | Title | Goal) { // a game's length is not the board's
		core &^= Game
	}
	if n.Has(Exact | Bounce | Overshoot | Six | Capture | Keep) {
		core &^= Move
	}
	switch {
	case folded == "n":
		n.Key = "size"
	case n.Numbered && core != Snake && core != Ladder:
	case core == 0 && n.Has(Board|Game):
		n.Key = "board"
	default:
		n.Key = keyOf[core]
	}
	return n
}

// glued returns the ideas of words that are written as one, such as "numsnakes", or Unknown.
func glued(letters string) Idea {
	if idea, known := ideaOf[letters]; known || letters == "" {
		return idea
	}
	const longestWord = 12
	from := make([]Idea, len(letters)+1) // of the letters from each place on; 0 if they are no words
	from[len(letters)] = Unknown
	for i := len(letters) - 2; i >= 0; i-- {
		for end := min(i+longestWord, len(letters)); end > i+1 && from[i] == 0; end-- {
			if idea := ideaOf[letters[i:end]]; idea != 0 && from[end] != 0 {
				from[i] = idea | from[end]
			}
		}
	}
	if from[0] == 0 {
		return Unknown
	}
	return from[0] &^ Unknown
}

// Words returns the ideas of all the words in a text. A capital begins a word too.
func Words(text string) (ideas Idea) {
	start, previous := 0, ' '
	for i, r := range text + " " {
		if isLetter := unicode.IsLetter(r); !isLetter || unicode.IsUpper(r) && unicode.IsLower(previous) {
			if unicode.IsLetter(previous) {
				ideas |= glued(Fold(text[start:i]))
			}
			start = i
		} else if !unicode.IsLetter(previous) {
			start = i
		}
		previous = r
	}
	return ideas
}

// Has reports whether the name has any of the ideas.
func (n Name) Has(ideas Idea) bool { return n.Ideas&ideas != 0 }

// Only reports whether the name has some of the ideas, and nothing else that matters.
func (n Name) Only(ideas Idea) bool { return n.Has(ideas) && !n.Has(^(ideas | Filler | Code)) }

// IsJumps reports whether the name is that of snakes, ladders or both.
func (n Name) IsJumps() bool { return n.Key == "snakes" || n.Key == "ladders" || n.Key == "jumps" }
