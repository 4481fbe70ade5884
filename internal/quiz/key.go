package quiz

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
)

// An Option is one as the file has it. Its Text is empty where a table's cell is.
type Option struct {
	Label string // its own letter or number in lower case, if it has one
	Text  string
}

// A Choice is a question whose key, such as "B", "2" or "Otter", tells the right options.
type Choice struct {
	Line    int
	Ask     string
	Picture string
	Options []Option
	Key     string
}

// A Way is how a key tells an option.
type Way string

// The ways.
const (
	ByLetter Way = "letter"
	ByNumber Way = "number"
	ByText   Way = "text"
)

// AllWays returns them in the order in which they are tried.
func AllWays() []Way { return []Way{ByLetter, ByNumber, ByText} }

// Offered returns the texts of the options that are not empty.
func (c Choice) Offered() []string { return c.Question(nil).Options }

// Question drops the empty options, and marks those at the given places as right.
func (c Choice) Question(right []int) Question {
	q := Question{Ask: c.Ask, Picture: c.Picture, Line: c.Line}
	for place, option := range c.Options {
		if option.Text == "" {
			continue
		}
		if slices.Contains(right, place) {
			q.Right = append(q.Right, len(q.Options))
		}
		q.Options = append(q.Options, option.Text)
	}
	return q
}

// find returns the rising places of the options that the key tells, or nil.
func (w Way) find(c Choice) []int {
	const longest = 8000
	if c.Key == "" || len(c.Key) > longest {
		return nil
	}
	whole := w.findOne(c.Options, c.Key)
	if whole >= 0 {
		return []int{whole}
	}
	var places []int
	for _, part := range w.parts(c.Key) {
		place := w.findOne(c.Options, part)
		if place < 0 {
			return nil
		}
		places = append(places, place)
	}
	slices.Sort(places)
	return slices.Compact(places)
}

var (
	betweenKeys   = lazy.Compile(`\s*(?:[,;|\n&，、،]|\s(?:and|or|und|y|et)\s)\s*`)
	runOfCapitals = lazy.Compile(`^A?B?C?D?E?F?$`)
	shortLabels   = lazy.Compile(`^\w(?:[ /]+\w)+$`)
)

func (w Way) parts(key string) []string {
	switch {
	case w == ByLetter && runOfCapitals.MatchString(key):
		return strings.Split(key, "")
	case w == ByLetter && shortLabels.MatchString(key):
		return strings.Fields(strings.ReplaceAll(key, "/", " "))
	}
	return betweenKeys.Split(strings.TrimRight(key, ",;"), -1)
}

// "B) Otter", "b - Otter" or "B (Otter)".
var labelAndText = lazy.Compile(`(?s)^\(?([\pL\p{Nd}]{1,2})(?:[.:]\s|\)|\s+[-–—]\s|\s+\()\s*(.+)$`)

var (
	labelAndReason = lazy.Compile(`^\pL (?:\(|[-–—] )\pL+ \pL+ `) // B (as it is hot)
	furtherPart    = lazy.Compile(`\s\(?\pL\) `)                  // a) 7 b) 11
)

func (w Way) findOne(options []Option, key string) int {
	if w == ByText {
		return findText(options, key)
	}
	both := labelAndText.FindStringSubmatch(key)
	if both == nil {
		return w.findLabel(options, labelIn(key))
	}
	label := strings.ToLower(both[1])
	rest := both[2]
	place := w.findLabel(options, label)
	isAnOption := slices.ContainsFunc(options, func(o Option) bool { return o.Text == rest })
	hasSeveralParts := furtherPart.MatchString(rest) && !isAnOption
	if place < 0 || hasSeveralParts {
		return -1
	}
	namesAny := slices.ContainsFunc(options, func(o Option) bool { return o.Text != "" && beginsWith(rest, o.Text) })
	isReason := !namesAny && labelAndReason.MatchString(key)
	if isReason || beginsWith(rest, options[place].Text) {
		return place
	}
	return -1
}

// findText goes from the very text, to that in another case, to the same amount: 1.5 for "1.50" or "1.5 cm".
func findText(options []Option, key string) int {
	if key == "" {
		return -1
	}
	exact := slices.IndexFunc(options, func(o Option) bool { return o.Text == key })
	if exact >= 0 {
		return exact
	}
	amount, unit, isAmount := amountOf(key)
	isBareNumber := isAmount && unit == ""
	hasSameWords := func(o Option) bool { return o.Text != "" && folded(o.Text) == folded(key) }
	hasSameAmount := func(o Option) bool {
		own, _, hasAmount := amountOf(o.Text)
		return isBareNumber && hasAmount && own == amount
	}
	for _, matches := range []func(Option) bool{hasSameWords, hasSameAmount} {
		if Count(options, matches) == 1 {
			return slices.IndexFunc(options, matches)
		}
	}
	return -1
}

// Three digits after a mark may be thousands, so that is no amount.
var amountForm = lazy.Compile(`^(-?\d+(?:[.,]\d{1,2})?)(%| \pL+)?$`)

func amountOf(typed string) (amount float64, unit string, isAmount bool) {
	found := amountForm.FindStringSubmatch(typed)
	if found == nil {
		return 0, "", false
	}
	amount, _ = strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64) // it has the form of a number
	if found[2] == "%" {
		amount /= 100
	}
	return amount, found[2], true
}

// labelIn takes "b" from "B", "(b)" or "Option B".
func labelIn(key string) string {
	number, err := text.Number(key)
	if err == nil {
		return strconv.Itoa(number)
	}
	heading := meaningOf(key)
	isSigned := strings.ContainsAny(key, "-−+%$£€°/")
	if heading.Role != Offers || isSigned {
		return ""
	}
	return heading.Label
}

// findLabel goes by the options' own labels if they are of this way, and else by their places.
func (w Way) findLabel(options []Option, label string) int {
	isOfThisWay := func(label string) bool { return label != "" && text.HasDigit(label) == (w == ByNumber) }
	if !isOfThisWay(label) {
		return -1
	}
	var places []int
	for place, option := range options {
		own := option.Label
		switch {
		case isOfThisWay(own):
		case w == ByNumber:
			own = strconv.Itoa(place + 1)
		default:
			own = string(rune('a' + place))
		}
		if own == label && option.Text != "" {
			places = append(places, place)
		}
	}
	if len(places) != 1 {
		return -1
	}
	return places[0]
}

func folded(typed string) string {
	return strings.TrimRight(strings.ToLower(SingleSpaced(typed)), ".")
}

// beginsWith lets a reason follow an option's text, but no more of a word or a number.
func beginsWith(answer, option string) bool {
	rest, found := strings.CutPrefix(folded(answer), folded(option))
	goesOn := strings.IndexFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) == 0
	return found && !goesOn
}
