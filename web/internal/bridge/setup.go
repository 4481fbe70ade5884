package bridge

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
)

// A menu is what a new game can be made of.
type menu struct {
	Boards           []json.RawMessage
	Names            []string // of those boards
	Colours, Animals []host.Look
}

func (b *Bridge) offerMenu(struct{}) (menu, error) {
	offered := menu{Colours: host.Colours(b.language), Animals: host.Animals(b.language)}
	for _, name := range boardfile.BuiltinNames() {
		file, err := boardfile.Builtin(name)
		if err != nil {
			return menu{}, err
		}
		offered.Boards = append(offered.Boards, asJSON(file))
		offered.Names = append(offered.Names, b.language.BoardName(file.Board))
	}
	return offered, nil
}

type rollRange struct{ Lowest, Highest int }

// rangeOfDice covers all that may be chosen.
func rangeOfDice(r struct{ Rules houseRules }) (rollRange, error) {
	variant, err := r.Rules.variant()
	rolls := rollRange{Lowest: math.MaxInt}
	for _, dice := range variant.AllDice() {
		rolls.Lowest = min(rolls.Lowest, dice.Min())
		rolls.Highest = max(rolls.Highest, dice.Max())
	}
	return rolls, err
}

type newGameRequest struct {
	Board      json.RawMessage
	Seats      []host.Seat
	HeadStarts []snakes.Placement // in place of the board's
	Seed       string             // as digits, since a script's numbers are too short; none is a fresh one
}

func (b *Bridge) newGame(r newGameRequest) (*view, error) {
	_, rules, err := rulesOf(r.Board)
	if err != nil {
		return nil, err
	}
	seed, err := readSeed(r.Seed)
	if err != nil {
		return nil, err
	}
	match, err := host.New(rules, seed)
	if err != nil {
		return nil, err
	}
	match.SetLanguage(b.language)
	err = match.Join(r.Seats...)
	if err != nil {
		return nil, blame("player", err)
	}
	err = match.Place(r.HeadStarts...)
	if err != nil {
		return nil, blame("head-start", err)
	}
	return started(match)
}

func readSeed(digits string) (snakes.Option, error) {
	if digits == "" {
		return nil, nil
	}
	seed, err := strconv.ParseUint(digits, 10, 64)
	return snakes.WithSeed(seed), err
}

func (b *Bridge) playAgain(r inGame) (*view, error) {
	match, err := b.matchOf(r.Save)
	if err == nil {
		match, err = match.Rematch()
	}
	if err != nil {
		return nil, err
	}
	return started(match)
}

// started closes a lobby, as the page has none.
func started(match *host.Match) (*view, error) {
	if match.State() == snakes.NotStarted {
		err := match.Start()
		if err != nil {
			return nil, err
		}
	}
	return viewOf(match)
}
