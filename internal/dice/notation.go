package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// Parse reads dice as they are written: d6, 2d6:max, 1-15, 2x3-8 or weights:1,1,3.
func Parse(text string) (Set, error) {
	body, suffix, hasSuffix := strings.Cut(strings.ToLower(text), ":")
	if strings.TrimSpace(body) == "weights" {
		return parseWeights(suffix)
	}
	keep := Sum
	switch strings.TrimSpace(suffix) {
	case "max":
		keep = Highest
	case "min":
		keep = Lowest
	}
	unknownSuffix := hasSuffix && keep == Sum
	count, low, high := splitFair(body)
	count = cmp.Or(count, "1")
	if unknownSuffix || !isDigits(count) || !isDigits(low) || !isDigits(high) {
		return Set{}, refusal.New(refusal.ErrDice,
			"%.40q are not dice: write d6, 2d6, 2d6:max, 2d6:min, a range such as 1-15, or weights:1,1,1,1,1,3", text)
	}
	return Fair(number(count), number(low), number(high), keep)
}

// splitFair takes 2d6, 1-15 or 2x3-8 apart. A part that is missing is empty.
func splitFair(body string) (count, low, high string) {
	count, high, isDie := strings.Cut(body, "d")
	if isDie {
		return strings.TrimSpace(count), "1", strings.TrimSpace(high)
	}
	count, span, hasCount := strings.Cut(body, "x")
	if !hasCount {
		count, span = "", body
	}
	low, high, _ = strings.Cut(span, "-")
	return strings.TrimSpace(count), strings.TrimSpace(low), strings.TrimSpace(high)
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // too many digits give the largest int, which is past every limit
	return n
}

const weightUnit = 1e6

func parseWeights(list string) (Set, error) {
	const places = 6 // on either side of the point
	if strings.Count(list, ",") >= maxFaces {
		return Set{}, refusal.New(refusal.ErrLimit, "the weights are past the limit of %s faces: use fewer", words.Number(maxFaces))
	}
	var weights []uint64
	var tidy []string
	for part := range strings.SplitSeq(list, ",") {
		part = strings.TrimSpace(part)
		whole, fraction, _ := strings.Cut(part, ".")
		if !isDigits(whole+fraction) || len(whole) > places || len(fraction) > places {
			return Set{}, refusal.New(refusal.ErrDice,
				"%.40q is not a weight: use numbers such as 0, 3 or 0.25, with at most 6 digits on each side of the point", part)
		}
		millionths, _ := strconv.ParseUint(whole+fraction+strings.Repeat("0", places-len(fraction)), 10, 64)
		weights = append(weights, millionths)
		tidy = append(tidy, strconv.FormatFloat(float64(millionths)/weightUnit, 'f', -1, 64))
	}
	if slices.Max(weights) == 0 {
		return Set{}, refusal.New(refusal.ErrDice, "every weight is 0: give at least one face a weight")
	}
	return loaded("weights:"+strings.Join(tidy, ","), weights), nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// MaxSides is the most that an everyday die has. Past that, it is written and told as a spinner.
const MaxSides = 12

func fairNotation(s Set) string {
	suffix := [...]string{Sum: "", Highest: ":max", Lowest: ":min"}[s.Keep]
	switch {
	case s.Count == 1 && s.Low == 1 && s.High <= MaxSides:
		return fmt.Sprintf("d%d", s.High)
	case s.Count == 1:
		return fmt.Sprintf("%d-%d", s.Low, s.High)
	case s.Low == 1:
		return fmt.Sprintf("%dd%d%s", s.Count, s.High, suffix)
	}
	return fmt.Sprintf("%dx%d-%d%s", s.Count, s.Low, s.High, suffix)
}
