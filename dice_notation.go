package snakes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/words"
)

// ParseDice reads dice in one of these forms, ignoring letter case and spaces
// around the parts:
//
//	d6                   one die with the faces 1 to 6
//	2d6                  the sum of two
//	2d6:max, 2d6:min     the higher or the lower of two
//	1-15                 a spinner
//	2x3-8                the sum of two spinners; also with :max or :min
//	weights:1,1,1,1,1,3  one loaded die, with the weights of its faces from 1 up
func ParseDice(text string) (Dice, error) {
	unknown := func() (Dice, error) {
		return Dice{}, refuse(ErrDice, "%.40q are not dice: write d6, 2d6, 2d6:max, 2d6:min, a range such as 1-15, or weights:1,1,1,1,1,3", text)
	}
	dice, suffix, hasSuffix := strings.Cut(strings.ToLower(text), ":")
	if strings.TrimSpace(dice) == "weights" {
		return parseWeights(suffix)
	}
	keep := KeepSum
	switch suffix = strings.TrimSpace(suffix); {
	case suffix == "max":
		keep = KeepHighest
	case suffix == "min":
		keep = KeepLowest
	case hasSuffix:
		return unknown()
	}
	count, high, isDie := strings.Cut(dice, "d")
	low := "1"
	if !isDie {
		span := dice
		if count = ""; strings.Contains(dice, "x") {
			count, span, _ = strings.Cut(dice, "x")
		}
		low, high, _ = strings.Cut(span, "-")
	}
	var numbers [3]int
	for i, part := range []string{cmp.Or(strings.TrimSpace(count), "1"), low, high} {
		part = strings.TrimSpace(part)
		if !isDigits(part) {
			return unknown()
		}
		numbers[i], _ = strconv.Atoi(part) // too many digits give the largest int, which is past every limit
	}
	return fairDice(numbers[0], numbers[1], numbers[2], keep)
}

const weightUnit = 1e6

func parseWeights(list string) (Dice, error) {
	const places = 6 // on either side of the point
	if strings.Count(list, ",") >= maxFaces {
		return Dice{}, refuse(ErrLimit, "the weights are past the limit of %s faces: use fewer", words.Number(maxFaces))
	}
	var weights []uint64
	var tidy []string
	for part := range strings.SplitSeq(list, ",") {
		part = strings.TrimSpace(part)
		whole, fraction, _ := strings.Cut(part, ".")
		if !isDigits(whole+fraction) || len(whole) > places || len(fraction) > places {
			return Dice{}, refuse(ErrDice, "%.40q is not a weight: use numbers such as 0, 3 or 0.25, with at most 6 digits on each side of the point", part)
		}
		millionths, _ := strconv.ParseUint(whole+fraction+strings.Repeat("0", places-len(fraction)), 10, 64)
		weights = append(weights, millionths)
		tidy = append(tidy, strconv.FormatFloat(float64(millionths)/weightUnit, 'f', -1, 64))
	}
	if slices.Max(weights) == 0 {
		return Dice{}, refuse(ErrDice, "every weight is 0: give at least one face a weight")
	}
	return loadedDie("weights:"+strings.Join(tidy, ","), weights), nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (d dice) String() string { return d.notation }

// MarshalText returns the notation.
func (d dice) MarshalText() ([]byte, error) { return []byte(Dice{d}.String()), nil }

// UnmarshalText parses the notation.
func (d *dice) UnmarshalText(text []byte) error {
	parsed, err := ParseDice(string(text))
	if err == nil {
		*d = parsed.Notation
	}
	return err
}

func fairNotation(d dice) string {
	suffix := [...]string{KeepSum: "", KeepHighest: ":max", KeepLowest: ":min"}[d.keep]
	switch {
	case d.count == 1 && d.low == 1 && d.high <= 12: // past the everyday dice, it is a spinner
		return fmt.Sprintf("d%d", d.high)
	case d.count == 1:
		return fmt.Sprintf("%d-%d", d.low, d.high)
	case d.low == 1:
		return fmt.Sprintf("%dd%d%s", d.count, d.high, suffix)
	}
	return fmt.Sprintf("%dx%d-%d%s", d.count, d.low, d.high, suffix)
}
