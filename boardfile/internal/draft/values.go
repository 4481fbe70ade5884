package draft

import (
	"strings"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// Number reads a node that should be a whole number. What names it in a fault.
func (d *Draft) Number(value syntax.Node, what string) (int, bool) {
	n, err := text.Number(value.Text)
	if err != nil { // YAML does not know a // remark
		n, err = text.Number(text.WithoutRemark(value.Text))
	}
	switch {
	case value.IsContainer(), value.Kind == syntax.Null, value.Text == "":
		d.Faultf(value.Line(), "%s should be a number, not %v: write one", what, value)
	case err != nil:
		d.Faultf(value.Line(), "%s %v %w", what, value, err)
	default:
		return n, true
	}
	return 0, false
}

// Text reads a node that should be text.
func (d *Draft) Text(value syntax.Node, what string) (string, bool) {
	if value.IsContainer() {
		d.Faultf(value.Line(), "%s should be text, not %v: write it in quotes", what, value)
	}
	return WithoutTabs(value.Text), !value.IsContainer()
}

// WithoutTabs makes each a space, as the text on a board may have none.
func WithoutTabs(text string) string { return strings.ReplaceAll(text, "\t", " ") }

// Switch reads a node that should be true or false.
func (d *Draft) Switch(value syntax.Node, what string) (on, ok bool) {
	on, err := houserule.ParseSwitch(value.Text)
	if err != nil {
		d.Faultf(value.Line(), "%s: %w", what, err)
	}
	return on, err == nil
}

// Fields returns an object's values by key. Any other key is a fault, since it
// would change the game to ignore it.
func (d *Draft) Fields(object syntax.Node, what string, keys ...string) map[string]syntax.Node {
	if object.Kind != syntax.Map {
		d.Faultf(object.Line(), "%s should be a map with the keys %s, not %v: write one", what, strings.Join(keys, ", "), object)
	}
	fields := map[string]syntax.Node{}
	for key, value := range object.Pairs() {
		ours := ""
		for _, known := range keys {
			if lexicon.Fold(known) == lexicon.Fold(key.Text) {
				ours = known
			}
		}
		_, isRepeated := fields[ours]
		if isRepeated || ours == "" {
			d.Faultf(key.Line(), "the key %.40q of %s is repeated or not known: give each of %s once", key.Text, what, strings.Join(keys, ", "))
		} else {
			fields[ours] = value
		}
	}
	return fields
}
