package narration

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Turn tells a turn in one line. The turn may have been through JSON.
func Turn(turn snakes.Turn, rules *snakes.Rules) string {
	return tellTurn(turn, slices.Collect(rules.Steps(turn)), rules)
}

func tellTurn(turn snakes.Turn, steps []snakes.Step, rules *snakes.Rules) string {
	clauses := append(tellRoll(turn), movement(turn, steps, rules)...)
	sentences := []string{words.List(clauses, "and")}
	if turn.Captured != "" {
		sentences = append(sentences, fmt.Sprintf(say.Captured, turn.Captured))
	}
	switch {
	case turn.ExtraTurn:
		sentences = append(sentences, fmt.Sprintf(say.RollsAgain, turn.Player))
	case turn.Miss == 1:
		sentences = append(sentences, fmt.Sprintf(say.MissesTurn, turn.Player))
	case turn.Miss > 1:
		sentences = append(sentences, fmt.Sprintf(say.MissesTurns, turn.Player, turn.Miss))
	case turn.Place > 0 && rules.Variant().PlayOn:
		sentences = append(sentences, fmt.Sprintf(say.Finishes, turn.Player, words.Ordinal(turn.Place)))
	}
	return strings.Join(sentences, "; ")
}

func tellRoll(turn snakes.Turn) []string {
	if turn.Dice == "" {
		return []string{fmt.Sprintf(say.Rolled, turn.Player, turn.Roll)}
	}
	dice, _ := snakes.ParseDice(string(turn.Dice)) // the engine wrote it
	return []string{fmt.Sprintf(say.Chose, turn.Player, DiceName(dice)), fmt.Sprintf(say.ThenRolled, turn.Roll)}
}

func movement(turn snakes.Turn, steps []snakes.Step, rules *snakes.Rules) (clauses []string) {
	switch turn.Movement {
	case snakes.Overshot:
		return []string{tellStay(turn)}
	case snakes.Barred:
		return []string{fmt.Sprintf(say.Barred, rules.Variant().EnterOn)}
	case snakes.ThirdSix:
		return []string{tellThirdSix(turn, rules)}
	case snakes.Ruled:
		return []string{tellRuling(turn)}
	case snakes.Mistaken:
		return []string{tellAnswer(turn), tellStay(turn)}
	case snakes.Bounced:
		clauses = append(clauses, say.Bounced)
	case snakes.Moved:
	}
	if turn.Asked != 0 {
		clauses = append(clauses, tellAnswer(turn))
	}
	answerStoppedJump := turn.Asked != 0 && rules.Board().Entity(turn.Asked) != nil && len(steps) == 0
	switch {
	case turn.Ladder == snakes.Stay:
		clauses = append(clauses, say.Declined)
	case answerStoppedJump && turn.Answer == snakes.Right:
		clauses = append(clauses, say.DodgedSnake)
	case answerStoppedJump:
		clauses = append(clauses, say.MissedLadder)
	}
	for _, step := range steps {
		clauses = append(clauses, tellStep(step))
	}
	return append(clauses, fmt.Sprintf(say.Moved, turn.To))
}

func tellStay(turn snakes.Turn) string {
	if turn.To == 0 {
		return say.StayedAtStart
	}
	return fmt.Sprintf(say.Stayed, turn.To)
}

// tellThirdSix names the roll where it is no 6, as with two dice. Dice that are chosen may each have had another.
func tellThirdSix(turn snakes.Turn, rules *snakes.Rules) string {
	toStart := turn.To == rules.Variant().Start || turn.To == 0
	switch {
	case turn.Dice != "" && toStart:
		return say.ThirdAnyTopToStart
	case turn.Dice != "":
		return fmt.Sprintf(say.ThirdAnyTop, turn.To)
	case turn.Roll == 6 && toStart:
		return say.ThirdSixToStart
	case turn.Roll == 6:
		return fmt.Sprintf(say.ThirdSix, turn.To)
	case toStart:
		return fmt.Sprintf(say.ThirdTopToStart, turn.Roll)
	default:
		return fmt.Sprintf(say.ThirdTop, turn.To, turn.Roll)
	}
}

func tellRuling(turn snakes.Turn) string {
	stays := turn.To == turn.From
	switch {
	case stays && turn.To == 0:
		return say.RuledToWait
	case stays:
		return fmt.Sprintf(say.RuledToStay, turn.To)
	case turn.To == 0:
		return say.RuledToStart
	default:
		return fmt.Sprintf(say.RuledToMove, turn.To)
	}
}

func tellAnswer(turn snakes.Turn) string {
	if turn.Answer == snakes.Right {
		return fmt.Sprintf(say.AnsweredRightly, turn.Asked)
	}
	return fmt.Sprintf(say.AnsweredWrongly, turn.Asked)
}

func tellStep(step snakes.Step) string {
	switch {
	case step.Kind == "snake" && step.To < step.Cell:
		return fmt.Sprintf(say.SlidDown, step.Cell)
	case step.Kind == "ladder" && step.To > step.Cell:
		return fmt.Sprintf(say.Climbed, step.Cell)
	case step.Kind == "portal":
		return fmt.Sprintf(say.WentThrough, step.Cell)
	default:
		return fmt.Sprintf(say.LandedOn, step.Kind, step.Cell)
	}
}
