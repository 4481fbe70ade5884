package lesson

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/testkit"
)

func filled(order Order) Order {
	order.fill()
	return order
}

func missOf(plainMinutes, minutes float64) miss {
	return miss{plan: plan{plainMinutes: plainMinutes}, minutes: minutes}
}

// The order is for 15 minutes unless it says otherwise.
func TestTheAdviceFollowsTheNearestMiss(t *testing.T) {
	onJumps := Order{OnJumps: true, Questions: numberedQuestions(1)}
	for _, c := range []struct {
		order   Order
		misses  []miss
		advised float64
		words   string
	}{
		{Order{}, nil, 0, "No board was found. Use other"},
		{Order{}, []miss{missOf(40, 30), missOf(25, 18)}, 21, "takes 18.0 minutes, not 15. Ask for 21 minutes or more, or use fewer players"},
		{Order{Size: 60}, []miss{missOf(24, math.NaN())}, 27, "60 cells. No board was found that takes 15 minutes. Ask for 27 minutes or more, or use fewer cells"},
		{Order{}, []miss{missOf(10, 11)}, 8, "Ask for 8 minutes or fewer, or use more players"},
		{Order{}, []miss{missOf(15, 15.2)}, 12, "No board was found that takes 15 minutes. Ask for 12 minutes or fewer"},
		{Order{Size: 20}, []miss{missOf(3, math.NaN())}, 4, "Ask for 4 minutes or fewer, or use more cells"},
		{Order{}, []miss{missOf(0.1, math.NaN())}, 1, "Ask for 1 minute or fewer"},
		{onJumps, []miss{missOf(8, math.NaN())}, 7, "seconds. Or keep the questions off"},
	} {
		s := search{order: filled(c.order), misses: c.misses}
		err := s.unmet()
		testkit.Fails(t, err, ErrTime, c.words)
		unmet, _ := errors.AsType[*TimeError](err)
		testkit.Equal(t, "the minutes advised", unmet.Minutes, c.advised)
	}
}

func TestOnlyADoubtfulSearchIsOnTheClock(t *testing.T) {
	capture := Order{Variant: snakes.Variant{Capture: true}}
	one, two := make([]miss, 1), make([]miss, 2)
	for why, c := range map[string]struct {
		search       search
		plainMinutes float64
		want         bool
	}{
		"cheap":                    {search{misses: one}, 5, false},
		"cheap, with two misses":   {search{misses: two}, 15, true},
		"with a board":             {search{misses: two, boards: make([]*design.Result, 1)}, 15, false},
		"capture, likely":          {search{order: capture}, 15, false},
		"capture, far off":         {search{order: capture}, 5, true},
		"capture, after a miss":    {search{order: capture, misses: one}, 15, true},
		"45 rounds, after a miss":  {search{order: Order{Minutes: 60}, misses: one}, 60, false},
		"46½ rounds, after a miss": {search{order: Order{Minutes: 62}, misses: one}, 60, true},
	} {
		c.search.order.fill()
		testkit.Equal(t, why, c.search.isOnTheClock(plan{plainMinutes: c.plainMinutes}), c.want)
	}
}

func TestAFarMissRulesOutPlansThatAreFartherStill(t *testing.T) {
	for minutes, want := range map[float64][]bool{20: {false, true}, 19: {false, false}, 12: {false, false}, 11: {true, false}} {
		s := search{order: filled(Order{}), misses: []miss{missOf(15, minutes)}}
		shorter, longer := plan{plainMinutes: 14}, plan{plainMinutes: 16}
		testkit.Equal(t, "a shorter and a longer plan", []bool{s.isRuledOut(shorter), s.isRuledOut(longer)}, want)
		s.boards = make([]*design.Result, 1)
		testkit.Equal(t, "once there is a board", s.isRuledOut(shorter) || s.isRuledOut(longer), false)
	}
}

func TestHowFarJumpsCanStretchAGame(t *testing.T) {
	for farthest, order := range map[float64]Order{
		4:   {},
		8:   {Variant: snakes.Variant{Capture: true}},
		1.5: {OnJumps: true, Questions: numberedQuestions(1)},
	} {
		order.Minutes = farthest
		testkit.Equal(t, "beyond", []bool{order.isBeyond(plan{plainMinutes: 1.01}), order.isBeyond(plan{plainMinutes: 0.99})}, []bool{false, true})
	}
}

func TestEachKindOfMissIsNoted(t *testing.T) {
	p := plan{grid: grid{size: 20, columns: 4}, jumps: 2, plainMinutes: 9}
	missesOf := func(order Order) []miss {
		s := search{order: filled(order), random: rand.New(rand.NewPCG(1, 1))} // whose deadline has passed
		testkit.Must(t, s.use(t.Context(), p))
		testkit.Equal(t, "misses and boards", []int{len(s.misses), len(s.boards)}, []int{1, 0})
		return s.misses
	}
	testkit.Equal(t, "too short a time is measured", missesOf(Order{Minutes: 1})[0].minutes > 1.5, true)
	testkit.Equal(t, "too long a one is not", math.IsNaN(missesOf(Order{Minutes: 100})[0].minutes), true)
	testkit.Equal(t, "nor one past the deadline", math.IsNaN(missesOf(Order{Minutes: 1, Variant: snakes.Variant{Capture: true}})[0].minutes), true)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := search{order: filled(Order{}), random: rand.New(rand.NewPCG(1, 1))}
	testkit.Fails(t, s.use(ctx, p), context.Canceled)
	_, err := Make(ctx, Order{AllowNoQuestions: true})
	testkit.Fails(t, err, context.Canceled)
}

func TestABoardWithNoRoomForJumpsMeetsNoTime(t *testing.T) {
	var none context.Context
	_, err := Make(none, Order{AllowNoQuestions: true, Size: 12, Variant: snakes.Variant{Start: 8}})
	testkit.Fails(t, err, ErrTime, "No board was found")
}
