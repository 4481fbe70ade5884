package trees

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

func (r *reader) rules(rules node) {
	if rules.Kind != syntax.Map {
		r.Faultf(rules.Line(), "rules should be a map such as {dice: 2d6, chain: true}, not %v: write one", rules)
	}
	for key, value := range rules.Pairs() {
		name := r.Name(key.Text)
		choice := lexicon.ChoiceKey(key.Text)
		switch {
		case choice != "" && value.Kind == syntax.Null:
		case choice != "":
			r.SetRule(choice, value.Line(), choiceText(value))
		case name.Key == "right_answers": // among the rules, a bad one is refused
			r.SetRule(name.Key, value.Line(), value.Text)
		case r.isRule(name, value), houserule.Find(lexicon.Misspelt(key.Text)) != nil:
			r.key(key, value)
		default:
			r.Faultf(key.Line(), "the rule %.40q is not known: use %s", key.Text, words.List(lexicon.AllRuleKeys(), "or"))
		}
	}
}

// isRule reports whether a key may stand among the rules.
func (r *reader) isRule(name lexicon.Name, value node) bool {
	isPartOfARule := name.Has(lexicon.Dice | lexicon.Keep | lexicon.Exact | lexicon.Bounce)
	isWholeRule := name.Key == "allow_first_cell" || houserule.Find(name.Key) != nil
	return r.isKnown(name, value) && (isPartOfARule || isWholeRule)
}

// isValueOf reports whether a key is a rule's, and the rule can have the value.
func isValueOf(key, value string) bool {
	rule := houserule.Find(key)
	return rule != nil && rule.Set(&snakes.Variant{}, value) == nil
}

// choiceText takes a list of dice too.
func choiceText(value node) string {
	if value.Kind != syntax.List {
		return value.Text
	}
	var dice []string
	for _, item := range value.Items {
		dice = append(dice, item.Text)
	}
	return strings.Join(dice, "/")
}

// SetsChoice reports whether a key outside the rules is one for a choice, with a value that it can have.
func SetsChoice(key, value node) bool {
	choice := lexicon.ChoiceKey(key.Text)
	return choice != "" && isValueOf(choice, choiceText(value))
}

func (r *reader) rule(key node, name lexicon.Name, value node) {
	switch {
	case name.Key == "dice" && value.Kind == syntax.Map:
		for part, n := range r.Fields(value, "the dice", "count", "sides") {
			r.setting(key, lexicon.Name{Key: "dice_" + part}, n)
		}
	case name.Key == "right_answers" && !isValueOf(name.Key, value.Text):
		r.unknown(key, name, value) // a stored file may use the name for something else
	default:
		written, isText := r.Text(value, name.Key)
		if isText {
			r.SetRule(name.Key, value.Line(), written)
		}
	}
}

// players reads a count, names with commas between, or a list of names or of objects with a name.
func (r *reader) players(key, value node) {
	hasOneKey := value.Kind == syntax.Map && len(value.Items) == 2
	if hasOneKey && r.Name(value.Items[0].Text).Only(lexicon.Player) { // <players><player/>…</players>
		value = syntax.At(value.Line(), syntax.List, "", value.Items[1].AsList()...)
	}
	var names []string
	switch {
	case value.Kind == syntax.Map, text.IsNumber(value.Text):
		r.SetPlayerCount(value)
		return
	case value.Kind == syntax.List:
		names = r.listedPlayers(value)
	case text.HasDigit(value.Text) && phrase.WithoutOthers("players "+value.Text) == "some":
		r.Ignore(key.Line(), key.Text, "a range of players is ignored")
	default:
		names = strings.SplitN(value.Text, ",", snakes.MaxPlayers+1)
	}
	r.SetPlayers(value.Line(), names)
}

func (r *reader) listedPlayers(list node) (names []string) {
	starts := syntax.At(list.Line(), syntax.List, "")
	anyStart := false
	for _, item := range list.Items[:min(len(list.Items), snakes.MaxPlayers+1)] {
		name := item
		start := syntax.At(item.Line(), syntax.Scalar, "0")
		for key, value := range item.Pairs() {
			word := r.Name(key.Text)
			switch {
			case word.Only(lexicon.Title|lexicon.Player) && word.Has(lexicon.Title):
				name = value
			case word.Only(lexicon.From | lexicon.Cell):
				start = value
				anyStart = true
			default:
				r.Ignore(key.Line(), key.Text, "the key %.40q of a player is ignored", key.Text)
			}
		}
		if item.Kind == syntax.List && item.Text != "" && len(item.Items) == 1 { // Player("Ada")
			name = item.Items[0]
		}
		written, _ := r.Text(name, "a player's name")
		names = append(names, written)
		starts.Items = append(starts.Items, start)
	}
	if anyStart {
		r.SetPositions(starts, true)
	}
	return names
}
