package draft

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// Set notes a setting, and reports whether it is the first or agrees with the first.
func (d *Draft) Set(key string, line int, value any) bool {
	written := fmt.Sprint(value)
	first, isGiven := d.settings[key]
	if isGiven && first.value != written {
		d.Faultf(line, "%s is given as %.40s, but as %.40s on %s: keep one", key, written, first.value, d.where(first.place))
		return false
	}
	d.settings[key] = setting{place: d.place(line), value: written}
	return true
}

// RefuseRepeated refuses a key whose list was already given on a line.
func (d *Draft) RefuseRepeated(key syntax.Node, first int) {
	d.Faultf(key.Line(), "the key %.40q was already given on line %d: join the two; or, if the file holds several boards, keep one",
		key.Text, first)
}

// PlaceOf returns where a setting was given, and its value.
func (d *Draft) PlaceOf(key string) (Place, string) {
	return d.settings[key].place, d.settings[key].value
}

// SetRule reads the dice or a house rule, by our own key.
func (d *Draft) SetRule(key string, line int, value string) {
	n, err := text.Number(value)
	if err == nil {
		if key == "dice" && d.setDiceByNumber(line, n) {
			return
		}
		value = strconv.Itoa(n)
	}
	on, err := houserule.ParseSwitch(value)
	if err == nil && key == "overshoot" {
		d.Set("exact", line, !on)
		return
	}
	rule := houserule.Find(key)
	if err := rule.Set(&d.Variant, value); err != nil {
		d.Faultf(line, "%s: %w", key, err)
		return
	}
	if d.Set(key, line, rule.Get(d.Variant)) {
		d.Understood = true
	}
}

// setDiceByNumber reports whether a bare number is plainly the count or the sides.
func (d *Draft) setDiceByNumber(line, n int) bool {
	const fewestSides = 6 // a lower number is more likely a count
	switch {
	case n == 1:
		d.Set("dice_count", line, n)
	case n < fewestSides:
		return false
	case d.Set("dice_sides", line, n):
		d.Assume(fmt.Sprintf("The dice are given as %d, which is taken for the sides of a die.", n))
	}
	return true
}

// settleDice makes the dice of what was given in parts.
func (d *Draft) settleDice() {
	spec := d.Variant.Dice.Spec()
	count := cmp.Or(d.Stated["dice_count"], strconv.Itoa(spec.Count))
	sides := cmp.Or(d.Stated["dice_sides"], strconv.Itoa(spec.High))
	notation := count + "d" + sides
	keep := d.Stated["dice_keep"]
	keepsOne := keep != "" && keep != "sum"
	if keepsOne {
		if d.Stated["dice"] == notation {
			delete(d.settings, "dice") // the two add up
		}
		notation += ":" + keep
	}
	d.setRuleFrom("dice", notation, "dice_count", "dice_sides")
	if keepsOne && spec.Count > 1 {
		d.setRuleFrom("dice", notation, "dice_keep")
	}
	isSumContradicted := keep == "sum" && spec.Count > 1 && spec.Keep != snakes.KeepSum
	if isSumContradicted { // a stored file may say both, so it is not refused
		from := d.settings["dice_keep"].place
		d.file = int(from.File)
		d.Ignore(int(from.Line), "", "adding the dice up is ignored, as they are given as %s: keep one of the two", d.Variant.Dice)
	}
}

// settleOvershoot makes the rule of what was given in other terms than ours.
func (d *Draft) settleOvershoot() {
	if d.Stated["bounce"] == "true" {
		d.setRuleFrom("overshoot", "bounce", "bounce")
	} else if d.Stated["exact"] == "false" && d.Stated["overshoot"] == "" {
		d.setRuleFrom("overshoot", "win", "exact")
	}
}

// setRuleFrom sets a rule as if on the line of the first of its parts that was given, if any was.
func (d *Draft) setRuleFrom(key, value string, parts ...string) {
	for _, part := range parts {
		from, isGiven := d.settings[part]
		if isGiven {
			d.file = int(from.place.File)
			d.SetRule(key, int(from.place.Line), value)
			return
		}
	}
}

// SetSeconds takes the time of one roll. A bad one is only a warning, as a stored file may hold anything there.
func (d *Draft) SetSeconds(value syntax.Node) {
	seconds, err := strconv.ParseFloat(strings.Replace(text.PlainDigits(value.Text), ",", ".", 1), 64)
	if err == nil && seconds > 0 && seconds <= defaults.LongestTurn {
		d.Seconds = seconds
	} else {
		d.Ignore(value.Line(), "", "seconds_per_turn is ignored: write a number above 0, and at most %d", defaults.LongestTurn)
	}
}
