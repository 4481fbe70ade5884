// Package lexicon knows the words of the game. It tells what a name in a file means, by
// its parts: WIN_SQUARE, board.size and "Number of cells" are all the size.
package lexicon

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/houserule"
)

// A Name is what a key, a column's name or a few words mean.
type Name struct {
	Ideas    Idea
	Key      string // our own key for it, or a key such as "rows" that leads to one; empty if it has none
	IsOurKey bool   // it is that key, apart from its spelling
	Kind     Kind   // if it is a word for a kind and nothing else, such as "chute", "L" or "LadderAction"
	Numbered bool   // it has a digit, as "From 2" does
}

// The tables, turned round for looking up.
var (
	ideaOf      = ideasByWord()
	keyOf       = keysByIdeas()
	ourKeyOf    = ourKeysByFold()
	choiceKeyOf = byFold(choiceKeys())
)

func ideasByWord() map[string]Idea {
	ideas := map[string]Idea{}
	for idea, words := range table {
		for word := range strings.FieldsSeq(words) {
			ideas[word] = idea
		}
	}
	return ideas
}

func keysByIdeas() map[Idea]string {
	byIdeas := map[Idea]string{}
	for key, sets := range keys {
		for _, set := range sets {
			byIdeas[set] = key
		}
	}
	return byIdeas
}

func ourKeysByFold() map[string]string {
	ours := byFold(slices.Concat(strings.Fields(strictKeys), strings.Fields(lenientKeys), ruleKeys()))
	for _, plural := range []string{"power_ups", "skips", "portals"} {
		ours[strings.TrimSuffix(Fold(plural), "s")] = plural
	}
	return ours
}

func byFold(keys []string) map[string]string {
	folded := map[string]string{}
	for _, key := range keys {
		folded[Fold(key)] = key
	}
	return folded
}

// AllRuleKeys returns the key of the dice and of each house rule.
func AllRuleKeys() (keys []string) {
	for _, rule := range houserule.All() {
		keys = append(keys, rule.Key)
	}
	return keys
}

// ruleKeys leaves out those of ChoiceKey.
func ruleKeys() []string { return slices.DeleteFunc(AllRuleKeys(), houserule.IsChoice) }

func choiceKeys() []string {
	return slices.DeleteFunc(AllRuleKeys(), func(key string) bool { return !houserule.IsChoice(key) })
}

// ChoiceKey returns the key of the rule for a choice that a name spells, or "". [Read] does not know
// those names, as a stored file may use one for something else.
func ChoiceKey(name string) string { return choiceKeyOf[Fold(name)] }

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
	n.Ideas = glued(letters)
	if n.Ideas == Unknown {
		n.Ideas = Words(text)
	}
	if n.Numbered && n.Has(Again) && strings.Contains(folded, "6") {
		n.Ideas |= Six
		n.Numbered = false
	}
	n.Kind = n.kind(folded)
	n.Key, n.IsOurKey = ourKeyOf[folded]
	if !n.IsOurKey {
		n.Key = n.keyByIdeas(folded)
	}
	return n
}

func (n Name) kind(folded string) Kind {
	switch {
	case n.Only(Snake|Ladder|Type) && !n.Numbered:
		return n.Ideas.Kind()
	case folded == "s":
		return SnakeKind
	case folded == "l":
		return LadderKind
	}
	return Either
}

func (n Name) keyByIdeas(folded string) string {
	core := n.Ideas &^ (Filler | Code | Board)
	if !n.Has(Length | Title | Goal) { // a game's length is not the board's
		core &^= Game
	}
	if n.Has(Exact | Bounce | Overshoot | Six | Capture | Keep) {
		core &^= Move
	}
	switch {
	case folded == "n":
		return "size"
	case n.Numbered && core != Snake && core != Ladder:
		return ""
	case core == 0 && n.Has(Board|Game):
		return "board"
	}
	return keyOf[core]
}

// glued returns the ideas of words that are written as one, such as "numsnakes", or Unknown.
func glued(letters string) Idea {
	whole, isOneWord := ideaOf[letters]
	if isOneWord || letters == "" {
		return whole
	}
	const longestWord = 12
	from := make([]Idea, len(letters)+1) // of the letters from each place on; 0 if they are no words
	from[len(letters)] = Unknown
	for i := len(letters) - 2; i >= 0; i-- {
		for end := min(i+longestWord, len(letters)); end > i+1 && from[i] == 0; end-- {
			idea := ideaOf[letters[i:end]]
			if idea != 0 && from[end] != 0 {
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
	start := 0
	previous := ' '
	for i, r := range text + " " {
		isInWord := unicode.IsLetter(previous)
		beginsWithCapital := unicode.IsUpper(r) && unicode.IsLower(previous)
		isBreak := !unicode.IsLetter(r) || beginsWithCapital
		if isInWord && isBreak {
			ideas |= glued(Fold(text[start:i]))
		}
		if !isInWord || isBreak {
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
