package draft

import (
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
)

// Stated is the settings as the files gave them, by key, before their parts were made into rules.
type Stated map[string]string

func (d *Draft) noteStated() {
	d.Stated = Stated{}
	for key, setting := range d.settings {
		d.Stated[key] = setting.value
	}
}

var keepNames = map[snakes.Keep]string{snakes.KeepSum: "sum", snakes.KeepHighest: "max", snakes.KeepLowest: "min"}

// Contradicts reports whether a rule, or a part of it, is stated otherwise than another variant
// has it. Ours is the variant that came of the files.
func (s Stated) Contradicts(rule houserule.Rule, ours, other snakes.Variant) bool {
	if s[rule.Key] != "" {
		return rule.Get(houserule.WithImplied(ours)) != rule.Get(houserule.WithImplied(other))
	}
	differs := func(part, value string) bool { return s[part] != "" && s[part] != value }
	switch rule.Key {
	case "overshoot":
		bounces := other.Overshoot == snakes.OvershootBounce // which some call exact, and some do not
		isExact := other.Overshoot != snakes.OvershootWin
		return differs("bounce", strconv.FormatBool(bounces)) || !bounces && differs("exact", strconv.FormatBool(isExact))
	case "dice":
		dice := other.Dice.Spec()
		keepsOtherwise := dice.Count > 1 && differs("dice_keep", keepNames[dice.Keep])
		return differs("dice_count", strconv.Itoa(dice.Count)) || differs("dice_sides", strconv.Itoa(dice.High)) || keepsOtherwise
	}
	return false
}
