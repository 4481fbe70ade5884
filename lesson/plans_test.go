package lesson

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func numberedQuestions(count int) (questions []snakes.Question) {
	for i := range count {
		questions = append(questions, snakes.Question{Ask: strconv.Itoa(i + 1)})
	}
	return questions
}

// Each plan is given as cells:snakes+ladders?questions, with a ! if it is crowded.
func TestWhichPlansAreTriedFirst(t *testing.T) {
	for _, c := range []struct {
		order Order
		want  string
	}{
		{Order{AllowNoQuestions: true}, "35:4+4?0 42:4+5?0 30:4+3?0 25:4+2?0"},
		{Order{Questions: numberedQuestions(12)}, "35:3+3?12 42:4+4?12 48:4+5?12 30:2+2?12 16:1+1?10!"},
		{Order{Questions: numberedQuestions(30), Minutes: 25, OnJumps: true}, "63:6+5?30 56:6+3?30 72:6+5?30 48:4+2?30 35:5+1?27! 30:4+1?23! 25:3+1?19! 20:2+1?15!"},
		{Order{Questions: numberedQuestions(10), Fill: true, Variant: snakes.Variant{Start: 2, EnterOn: 3}}, "30:2+2?10 35:2+3?10 25:1+2?10 42:2+5?10 16:1+1?8"},
		{Order{Questions: numberedQuestions(50), Minutes: 8, Tables: 3}, "30:2+3?18! 35:2+4?21! 42:2+6?24! 20:1+2?12!"},
	} {
		c.order.fill()
		plans, err := plansFor(t.Context(), c.order)
		testkit.Must(t, err)
		var got []string
		for _, p := range plans {
			order := c.order.designOrder(p)
			text := fmt.Sprintf("%d:%d+%d?%d", order.Size, *order.Snakes, *order.Ladders, len(order.Questions))
			if order.Crowded {
				text += "!"
			}
			got = append(got, text)
		}
		testkit.Equal(t, "the plans", strings.Join(got, " "), c.want)
	}
}

func TestPlansLeaveOutOnlyTheCellsThatNoDieReachesFirst(t *testing.T) {
	roomWith := func(variant snakes.Variant) int {
		order := Order{Questions: numberedQuestions(60), Fill: true, OnJumps: true, Variant: variant}
		return order.plansOn(grid{size: 30, columns: 5})[0].questions
	}
	for _, notations := range [][]string{{"d6", "3d6"}, {"3d6", "d6"}} {
		room := roomWith(snakes.Variant{ChooseDice: testkit.AllDice(t, notations...)})
		testkit.Equal(t, "as with the lower die alone", room, roomWith(snakes.Variant{}))
	}
	testkit.Equal(t, "cells 1 and 2, with three dice", roomWith(snakes.Variant{})-roomWith(snakes.Variant{Dice: testkit.Dice(t, "3d6")}), 2)
}

// A change to the search or to the dealing may change these, but no platform may.
func TestASeedGivesItsLessonOnEveryPlatform(t *testing.T) {
	made, err := Make(t.Context(), Order{Questions: numberedQuestions(5), Tables: 2, Size: 30, Minutes: 12, Shuffle: true, Seed: 7})
	testkit.Must(t, err)
	var got []string
	for _, table := range made.Boards {
		layout := table.Rules.Board().Layout()
		got = append(got, fmt.Sprint(layout.Entities))
		for _, cell := range slices.Sorted(maps.Keys(layout.Questions)) {
			got = append(got, fmt.Sprint(cell, "?", layout.Questions[cell].Ask))
		}
	}
	testkit.Equal(t, "jumps and questions", strings.Join(got, " "), "[{11 2} {12 20} {13 17} {19 29} {25 6} {28 24}] 3?1 5?4 14?3 21?5 26?2 [{4 8} {13 17} {14 6} {20 28} {26 18} {29 21}] 2?1 7?3 11?4 16?5 25?2")
}

func TestABankIsDealtInItsOwnOrderUnlessShuffled(t *testing.T) {
	dealer := newDealer(Order{Questions: numberedQuestions(6)})
	for _, want := range []map[int]snakes.Question{{2: {Ask: "1"}, 5: {Ask: "2"}}, {2: {Ask: "3"}, 5: {Ask: "4"}}} {
		onBoard := map[int]snakes.Question{2: {}, 5: {}}
		dealer.deal(onBoard)
		testkit.Equal(t, "a table's questions", onBoard, want)
	}
}

func TestQuestionsGoUnderJumpsOnlyForWantOfRoom(t *testing.T) {
	for count, isCrowded := range map[int]bool{10: false, 20: true} {
		order := Order{Questions: numberedQuestions(count)}
		first := order.plansOn(grid{size: 30, columns: 5})[0]
		testkit.Equal(t, "the questions held, and crowding", []any{first.questions, first.isCrowded}, []any{count, isCrowded})
	}

	order := filled(Order{Questions: numberedQuestions(20)})
	roomy := plan{grid: grid{size: 30, columns: 5}, jumps: 6, questions: 20, plainMinutes: 15}
	crowded := roomy
	crowded.isCrowded = true
	testkit.Equal(t, "the roomy plan comes first", order.misfit(roomy) < order.misfit(crowded), true)
}
