package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/words"
)

type cellPlanJSON struct {
	Cell     int        `json:"cell"`
	Dice     snakes.Way `json:"dice,omitempty"`
	Declines []int      `json:"declines"`
}

type singleDiceJSON struct {
	Dice              snakes.Way `json:"dice"`
	FinishProbability figure     `json:"finish_probability"`
	MeanRounds        figure     `json:"mean_rounds"`
}

func addPlanJSON(object map[string]any, plan *analysis.Plan) {
	if plan == nil {
		return
	}
	reached := slices.DeleteFunc(slices.Clone(plan.Cells), func(cell analysis.CellPlan) bool { return !cell.Reached })
	object["best_play"] = convert(reached, func(cell analysis.CellPlan) cellPlanJSON {
		return cellPlanJSON{Cell: cell.Cell, Dice: cell.Dice, Declines: append([]int{}, cell.Declines...)}
	})
	object["best_single_dice"] = nil
	if plan.Single != nil {
		object["best_single_dice"] = singleDiceJSON{
			Dice:              plan.Single.Way,
			FinishProbability: figure(plan.Single.FinishProbability),
			MeanRounds:        figure(plan.Single.MeanRounds),
		}
	}
}

func (a *app) printPlan(plan *analysis.Plan, variant snakes.Variant) {
	const width = 76
	if plan == nil {
		return
	}
	var paragraphs []string
	if len(variant.ChooseDice) > 0 {
		paragraphs = tellDicePlan(plan.Cells)
	}
	if variant.OptionalLadders {
		paragraphs = append(paragraphs, tellLadderPlan(plan.Declines))
	}
	if variant.ThreeSixes != snakes.ThreeSixesOff {
		paragraphs = append(paragraphs, "That is on a fresh turn. After a six, best play may choose otherwise.")
	}
	paragraphs = append(paragraphs, tellGain(plan, variant))
	a.printf("\nBest play, which all these figures assume\n")
	for _, paragraph := range paragraphs {
		a.printf("  %s\n", strings.ReplaceAll(ansi.Wordwrap(paragraph, width, ""), "\n", "\n  "))
	}
}

// tellDicePlan leaves the commonest dice to the last, as "everywhere else".
func tellDicePlan(cells []analysis.CellPlan) (sentences []string) {
	var used []snakes.Way
	cellsOf := map[snakes.Way][]int{}
	for _, cell := range cells {
		if cell.Stuck {
			continue
		}
		if cellsOf[cell.Dice] == nil {
			used = append(used, cell.Dice)
		}
		cellsOf[cell.Dice] = append(cellsOf[cell.Dice], cell.Cell)
	}
	slices.SortStableFunc(used, func(x, y snakes.Way) int { return len(cellsOf[x]) - len(cellsOf[y]) })
	commonest := used[len(used)-1]
	if len(used) == 1 {
		return []string{fmt.Sprintf("Always roll %s.", commonest)}
	}
	for _, dice := range used[:len(used)-1] {
		sentences = append(sentences, fmt.Sprintf("Roll %s from %s.", dice, listRanges(cellsOf[dice])))
	}
	return append(sentences, fmt.Sprintf("Roll %s from everywhere else.", commonest))
}

func tellLadderPlan(bottoms []int) string {
	switch len(bottoms) {
	case 0:
		return "Climb every ladder."
	case 1:
		return fmt.Sprintf("Pass by the ladder at %d, and climb any other.", bottoms[0])
	default:
		return fmt.Sprintf("Pass by the ladders at %s, and climb any other.", listRanges(bottoms))
	}
}

// listRanges writes rising numbers as "1–4, 7 and 9".
func listRanges(numbers []int) string {
	const mostRanges = 24
	return words.List(words.Spans(numbers, "–", mostRanges), "and")
}

func tellGain(plan *analysis.Plan, variant snakes.Variant) string {
	best, single := plan.Best, plan.Single
	takes := fmt.Sprintf("A lone player then takes %s rounds", amount(best.MeanRounds, 4))
	if single == nil {
		return takes + ". There are no figures for any of the dice alone: with no choice the game cannot end, or is out of reach."
	}
	without := "with no choice"
	if len(variant.ChooseDice) > 0 {
		without = fmt.Sprintf("with just %s, the best of the dice alone, and every ladder climbed", single.Way)
	}
	chance, rounds := single.Loss(best)
	switch {
	case chance > 0:
		return fmt.Sprintf("%s and finishes in %s of games, against %s rounds and %s %s.",
			takes, percent(best.FinishProbability), amount(single.MeanRounds, 4), percent(single.FinishProbability), without)
	case rounds > 0:
		return fmt.Sprintf("%s, against %s %s: a gain of %s.", takes, amount(single.MeanRounds, 4), without, amount(rounds, 4))
	default:
		return fmt.Sprintf("%s, the same as %s: choosing gains nothing.", takes, without)
	}
}
