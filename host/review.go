package host

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/say"
)

// Review tells each person how well they chose, which of their choices cost most, and why: a paragraph to each.
// It is empty until the game is over, and has nothing for those who had no choice to make.
func (m *Match) Review() []string {
	if m.Ending() == nil || !m.rules.Variant().HasChoices() {
		return nil
	}
	rules := m.game.Rules()
	records := make([]record, len(m.seats))
	for turn := range m.game.History() {
		if !m.seats[turn.Seat].Computer {
			records[turn.Seat].add(turn, rules)
		}
	}
	var paragraphs []string
	for seat, record := range records {
		if record.choices > 0 {
			paragraphs = append(paragraphs, m.tellRecord(m.seats[seat].Name, record))
		}
	}
	return paragraphs
}

// A record sums up one person's choices.
type record struct {
	choices, slips int
	roundsLost     float64
	worst          slip
}

// A slip is a choice in which another way was better.
type slip struct {
	turn        snakes.Turn
	choice      snakes.Choice
	taken, best analysis.Outlook
}

// isWorseThan ranks as best play does: any chance that is lost comes before rounds.
func (s slip) isWorseThan(other slip) bool {
	chance, rounds := s.taken.Loss(s.best)
	otherChance, otherRounds := other.taken.Loss(other.best)
	return chance > otherChance || chance == otherChance && rounds > otherRounds
}

func (r *record) add(turn snakes.Turn, rules *snakes.Rules) {
	for choice, way := range turn.Choices() {
		outlooks, best, _ := analysis.Weigh(rules, choice) // it is that game's own choice
		isStuck := outlooks[best].FinishProbability == 0
		if isStuck {
			continue
		}
		made := slip{turn: turn, choice: choice, best: outlooks[best]}
		for _, outlook := range outlooks {
			if outlook.Way == way {
				made.taken = outlook
			}
		}
		_, rounds := made.taken.Loss(made.best)
		r.choices++
		r.roundsLost += rounds
		if made.isWorseThan(slip{}) {
			r.slips++
		}
		if made.isWorseThan(r.worst) {
			r.worst = made
		}
	}
}

func (m *Match) tellRecord(name string, r record) string {
	if r.slips == 0 {
		return m.language.Say("review.always_best", name)
	}
	past := m.game.Clone()
	_ = past.Undo(past.Turns() - r.worst.turn.Number + 1) // the history has that turn
	sentences := []string{
		m.language.Say("review.times_best", name, r.choices-r.slips, r.choices),
		m.tellSlip(r.worst),
		m.language.Say("review.loss", m.tellLoss(r.worst.taken, r.worst.best)),
	}
	why := m.tellWhy(past, r.worst)
	if why != "" {
		sentences = append(sentences, why)
	}
	lostChance, _ := r.worst.taken.Loss(r.worst.best)
	if r.slips > 1 && lostChance == 0 && r.roundsLost >= leastRoundsTold {
		sentences = append(sentences, m.language.Say("review.all_slips", say.Decimal(r.roundsLost, 1)))
	}
	return strings.Join(sentences, m.language.Say("list.space"))
}

func (m *Match) tellSlip(s slip) string {
	switch {
	case s.taken.Way == snakes.Climb:
		return m.language.Say("review.climbed", s.turn.Round, s.choice.Ladder.Bottom)
	case s.taken.Way == snakes.Stay:
		return m.language.Say("review.stayed", s.turn.Round, s.choice.Ladder.Bottom, s.choice.Ladder.Top)
	case s.choice.From == 0:
		return m.language.Say("review.dice_at_start", s.turn.Round, m.nameOf(s.taken.Way))
	default:
		return m.language.Say("review.dice", s.choice.From, s.turn.Round, m.nameOf(s.taken.Way))
	}
}

func (m *Match) nameOf(way snakes.Way) string {
	dice, _ := snakes.ParseDice(string(way)) // the engine wrote it
	return m.language.DiceName(dice)
}
