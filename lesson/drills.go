package lesson

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

const (
	largestNumber   = 1000
	mostTimesTables = 30
	sumsOfAKind     = 18
)

func sumOf(one int, sign string, other, answer int) snakes.Question {
	return snakes.Question{Ask: fmt.Sprintf("%d %s %d", one, sign, other), Answer: strconv.Itoa(answer)}
}

// Times gives some times tables, each from once to 12 times, with a title in the language. An error matches [ErrOrder].
func Times(language narration.Language, tables ...int) (*Sheet, error) {
	tables = slices.Compact(slices.Sorted(slices.Values(tables)))
	if len(tables) == 0 || len(tables) > mostTimesTables {
		return nil, badOrder("there cannot be %d times tables: name 1 to the limit of %d", len(tables), mostTimesTables)
	}
	sheet := &Sheet{}
	for _, table := range tables {
		if table < 1 || table > largestNumber {
			return nil, badOrder("there is no %d times table: use 1 to the limit of %s", table, words.Number(largestNumber))
		}
		for times := 1; times <= 12; times++ {
			sheet.Questions = append(sheet.Questions, sumOf(times, "×", table, times*table))
		}
	}
	switch {
	case len(tables) == 1:
		sheet.Title = language.Say("lesson.times_table", tables[0])
	case len(tables) <= 4:
		sheet.Title = language.Say("lesson.times_tables", say.And(tables))
	default:
		sheet.Title = language.Say("lesson.many_times_tables")
	}
	return sheet, nil
}

// Sums gives 36 different sums, or as many as there are, that add and take away by turns.
// Every number in them is from 1 to within. The seed picks them. An error matches [ErrOrder].
func Sums(language narration.Language, within int, seed uint64) (*Sheet, error) {
	if within < 2 || within > largestNumber {
		return nil, badOrder("there are no sums within %d: use 2 to the limit of %s", within, words.Number(largestNumber))
	}
	random := rand.New(rand.NewPCG(seed, 0x5035))
	additions, subtractions := pickParts(random, within), pickParts(random, within)
	sheet := &Sheet{Title: language.Say("lesson.sums", within)}
	for i, added := range additions {
		taken := subtractions[i]
		sheet.Questions = append(sheet.Questions,
			sumOf(added.one, "+", added.other, added.whole()),
			sumOf(taken.whole(), "−", taken.one, taken.other))
	}
	return sheet, nil
}

type parts struct{ one, other int }

func (p parts) whole() int { return p.one + p.other }

func pickParts(random *rand.Rand, within int) (picked []parts) {
	for len(picked) < min(sumsOfAKind, within*(within-1)/2) {
		p := parts{one: 1 + random.IntN(within), other: 1 + random.IntN(within)}
		if p.whole() <= within && !slices.Contains(picked, p) {
			picked = append(picked, p)
		}
	}
	return picked
}
