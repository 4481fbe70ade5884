package bridge

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
)

// A view is all that the page shows of a game.
type view struct {
	Save    string
	Board   json.RawMessage
	Players []host.Player
	Rules   []string
	Turns   int

	Again      []host.Seat        // who would play another game
	HeadStarts []snakes.Placement // and from where

	Wanted   want
	Player   string // from whom
	Heading  string
	Question *snakes.Question `json:",omitempty"`
	Needs    string
	CanUndo  bool
	CanRoll  bool // a person, with real dice too
	Ending   []string

	HasChoices bool
	Offers     []offer
	Review     []string

	DiceCount int
	Dice      []int    // as they lie, or their sum if that is all that is known
	Log       []string // the newest first

	// What the request did.
	Undone string `json:",omitempty"`
	Move   *move  `json:",omitempty"`
}

// A want is a host.Want by name, with a computer's roll set apart.
type want string

const (
	wantNothing  want = "nothing"
	wantRoll     want = "roll"
	wantComputer want = "computer"
	wantVerdict  want = "verdict"
	wantChoice   want = "choice"
)

func wantOf(wanted host.Wanted) want {
	switch {
	case wanted.Kind == host.WantNothing:
		return wantNothing
	case wanted.Kind == host.WantVerdict:
		return wantVerdict
	case wanted.Kind == host.WantChoice:
		return wantChoice
	case wanted.Seat.Computer:
		return wantComputer
	default:
		return wantRoll
	}
}

// An offer is a host.Offer, with what it takes to draw its dice. At a ladder it has none.
type offer struct {
	Way, Label, Hint, Why string
	To                    int
	IsBest                bool
	DiceCount, TopFace    int
	Caption               string
}

func offersOf(match *host.Match) (offers []offer) {
	for _, o := range match.Offers() {
		shown := offer{Way: string(o.Way), Label: o.Label, Hint: o.Hint, Why: o.Why, To: o.To, IsBest: o.IsBest}
		if o.Dice != nil {
			shown.DiceCount = o.Dice.Spec().Count
			shown.TopFace = o.Dice.Spec().High
			shown.Caption = captionOf(*o.Dice)
		}
		offers = append(offers, shown)
	}
	return offers
}

// captionOf gives the rolls, and an arrow where just the highest or the lowest die counts.
func captionOf(dice snakes.Dice) string {
	rolls := fmt.Sprint(dice.Min(), "–", dice.Max())
	switch dice.Spec().Keep {
	case snakes.KeepHighest:
		return rolls + "↑"
	case snakes.KeepLowest:
		return rolls + "↓"
	default:
		return rolls
	}
}

// A move is a turn to animate.
type move struct {
	Seat               int
	Path               []int
	Steps              []snakes.Step
	Captures, Finishes bool
}

func moveOf(turn snakes.Turn) *move {
	return &move{
		Seat:     turn.Seat,
		Path:     slices.Collect(turn.Path()),
		Steps:    slices.Collect(turn.Steps()),
		Captures: turn.Captured != "",
		Finishes: turn.Place > 0,
	}
}

func viewOf(match *host.Match) (*view, error) {
	const lastEvents = 12
	rules := match.Rules()
	wanted := match.Wanted()
	v := &view{
		Board:      asJSON(&boardfile.File{Board: rules.Board(), Variant: rules.Variant()}),
		Players:    match.Players(),
		Rules:      match.Language().Rules(rules),
		Turns:      match.Game().Turns(),
		Wanted:     wantOf(wanted),
		Player:     wanted.Seat.Name,
		Heading:    wanted.Line,
		Question:   wanted.Question,
		Needs:      match.Needs(),
		CanUndo:    match.CanUndo(),
		Ending:     match.Ending(),
		DiceCount:  rules.Variant().Dice.Spec().Count,
		Dice:       diceOf(match),
		HasChoices: rules.Variant().HasChoices(),
		Offers:     offersOf(match),
		Review:     match.Review(),
	}
	choosesDice := len(v.Offers) > 0 && v.Offers[0].DiceCount > 0
	v.CanRoll = v.Wanted == wantRoll || choosesDice
	for _, told := range slices.Backward(match.Recent(lastEvents)) {
		v.Log = append(v.Log, told.Line)
	}
	err := v.addRematch(match)
	if err != nil {
		return nil, err
	}
	var save strings.Builder
	err = match.Write(&save)
	v.Save = save.String()
	return v, err
}

func diceOf(match *host.Match) []int {
	const mostShown = 3
	roll, faces := match.LastRoll()
	switch {
	case roll == 0:
		return nil
	case len(faces) == 0 || len(faces) > mostShown:
		return []int{roll}
	default:
		return faces
	}
}

func (v *view) addRematch(match *host.Match) error {
	lobby, err := match.Rematch()
	if err != nil {
		return err
	}
	for _, player := range lobby.Players() {
		v.Again = append(v.Again, player.Seat)
		if player.Position != match.Rules().Variant().Start {
			v.HeadStarts = append(v.HeadStarts, snakes.Placement{Player: player.Name, Position: player.Position})
		}
	}
	return nil
}
