package lesson

import (
	"maps"
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"github.com/snakes/snakes"
)

// A dealer decides which question stands on which cell. That has no bearing on the odds.
type dealer struct {
	order  Order
	random *rand.Rand
	deck   []int // places in the order's questions
	next   int   // in the deck
	hands  [][]int
}

func newDealer(order Order) *dealer {
	d := &dealer{order: order, random: rand.New(rand.NewPCG(order.Seed, 0xdea1))}
	d.deck = d.random.Perm(len(order.Questions))
	if !order.Shuffle {
		slices.Sort(d.deck)
	}
	return d
}

// deal replaces the questions of one table's board. If it has more cells than there are
// questions, they go round again, which keeps the repeats of one far apart.
func (d *dealer) deal(onBoard map[int]snakes.Question) {
	hand := d.draw(min(len(onBoard), len(d.deck)))
	slices.Sort(hand)
	if d.order.Shuffle {
		d.shuffleAnew(hand)
	}
	for i, cell := range slices.Sorted(maps.Keys(onBoard)) {
		onBoard[cell] = d.order.Questions[hand[i%len(hand)]]
	}
}

// draw goes round the deck, so no question comes again until all have come.
func (d *dealer) draw(count int) (hand []int) {
	for range count {
		hand = append(hand, d.deck[d.next])
		d.next = (d.next + 1) % len(d.deck)
	}
	return hand
}

// shuffleAnew looks for an order that no table has yet. A few questions have few orders.
func (d *dealer) shuffleAnew(hand []int) {
	const attempts = 100
	isTaken := func(other []int) bool { return slices.Equal(other, hand) }
	for range attempts {
		d.random.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		if !slices.ContainsFunc(d.hands, isTaken) {
			break
		}
	}
	d.hands = append(d.hands, hand)
}

// spareTheEnds moves a long question off the end of a jump, where it has half a cell, if the
// board has a short one to put there. Otherwise it alone could send them all to cards.
func spareTheEnds(layout snakes.Layout) {
	const long = 30 // letters
	ends := map[int]bool{}
	for _, jump := range layout.Entities {
		effects, _ := jump.Effects(layout.Size)
		ends[jump.Cell()] = true
		ends[effects[0].To] = true
	}
	questions := layout.Questions
	isLong := func(cell int) bool { return utf8.RuneCountInString(questions[cell].Ask) > long }
	cells := slices.Sorted(maps.Keys(questions))
	for _, cell := range cells {
		others := slices.DeleteFunc(slices.Clone(cells), func(other int) bool { return ends[other] || isLong(other) })
		if ends[cell] && isLong(cell) && len(others) > 0 {
			distance := func(other int) int { return max(other-cell, cell-other) }
			nearest := slices.MinFunc(others, func(a, b int) int { return distance(a) - distance(b) })
			questions[cell], questions[nearest] = questions[nearest], questions[cell]
		}
	}
}
