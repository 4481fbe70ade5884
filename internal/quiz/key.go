package quiz

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

// Question drops the empty options, and marks those at the given places as right.
func (c Choice) Question(right []int) Question {
	q := Question{Ask: c.Ask, Line: c.Line}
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

// FitsAll reports whether every key tells an option in this way.
func (w Way) FitsAll(choices []Choice) bool {
	return len(choices) > 0 && !slices.ContainsFunc(choices, func(c Choice) bool { return w.find(c) == nil })
}

// Settle finds each question's right options. A way that fits every key outranks one that
// fits only some. It refuses a key that fits in no way, or in two that disagree.
func Settle(choices []Choice, ways ...Way) ([]Question, error) {
	fitting := slices.DeleteFunc(slices.Clone(ways), func(w Way) bool { return !w.FitsAll(choices) })
	if len(fitting) > 0 {
		ways = fitting
	}
	var questions []Question
	for _, c := range choices {
		right, err := c.settle(ways)
		if err != nil {
			return nil, text.Fault{Line: c.Line, Err: err}
		}
		questions = append(questions, c.Question(right))
	}
	return questions, nil
}

func (c Choice) settle(ways []Way) ([]int, error) {
	var right []int
	var rightWay Way
	for _, way := range ways {
		found := way.find(c)
		switch {
		case found == nil:
		case right == nil:
			right = found
			rightWay = way
		case !slices.Equal(found, right):
			return nil, Doubt{Key: c.Key, Ways: [2]Way{rightWay, way}}
		}
	}
	switch {
	case c.Key == "":
		return nil, fmt.Errorf("nothing says which option of %s is right: write its letter, such as B", Quoted(c.Ask))
	case right == nil:
		return nil, fmt.Errorf("the answer %s is none of the options of %s: write the right one's letter, such as B, or B, D for several", Quoted(c.Key), Quoted(c.Ask))
	}
	return right, nil
}

// A Doubt refuses a key that tells one option in one way, and another in another.
type Doubt struct {
	Key  string
	Ways [2]Way
}

func (d Doubt) Error() string {
	return fmt.Sprintf("the answer %s may be one option's %s or another's %s: write the right one's letter and text, as in \"B) Paris\"", Quoted(d.Key), d.Ways[0], d.Ways[1])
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
	betweenKeys   = regexp.MustCompile(`\s*(?:[,;|\n&，、،]|\s(?:and|or|und|y|et)\s)\s*`)
	runOfCapitals = regexp.MustCompile(`^A?B?C?D?E?F?$`)
	shortLabels   = regexp.MustCompile(`^\w(?:[ /]+\w)+$`)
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
var labelAndText = regexp.MustCompile(`(?s)^\(?([\pL\p{Nd}]{1,2})(?:[.:]\s|\)|\s+[-–—]\s|\s+\()\s*(.+)$`)

func (w Way) findOne(options []Option, key string) int {
	if w == ByText {
		exact := slices.IndexFunc(options, func(o Option) bool { return o.Text == key && key != "" })
		if exact >= 0 {
			return exact
		}
		return slices.IndexFunc(options, func(o Option) bool { return folded(o.Text) == folded(key) && o.Text != "" })
	}
	both := labelAndText.FindStringSubmatch(key)
	if both == nil {
		return w.findLabel(options, labelIn(key))
	}
	place := w.findLabel(options, strings.ToLower(both[1]))
	if place < 0 || !beginsWith(both[2], options[place].Text) {
		return -1
	}
	return place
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
	return strings.TrimRight(strings.ToLower(strings.Join(strings.Fields(typed), " ")), ".")
}

// beginsWith lets a reason follow an option's text, but no more of a word or a number.
func beginsWith(answer, option string) bool {
	rest, found := strings.CutPrefix(folded(answer), folded(option))
	goesOn := strings.IndexFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) == 0
	return found && !goesOn
}
