package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/words"
)

func (a *app) addSeatFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.positions, "positions", "", "the `cells` that the players begin on, in their order, such as 69,73")
}

func (a *app) addSoloFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.solo, "solo", false, "allow a game of one player, and have one unless more are given")
}

// playerNames returns the players of the flag, or else the given ones.
func (a *app) playerNames(cmd *cobra.Command, otherwise []string) ([]string, error) {
	if !changed(cmd, "players") {
		return otherwise, nil
	}
	count, err := strconv.Atoi(strings.TrimSpace(a.players))
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return snakes.TidyNames(strings.Split(a.players, ","))
	case count < 1 || count > snakes.MaxPlayers:
		return nil, fmt.Errorf("--players %s: use a count from 1 to the limit of %s, or names", a.players, words.Number(snakes.MaxPlayers))
	default:
		return words.PlayerNames(count), nil
	}
}

// seat settles the players and their head starts, from the flags and the file.
func (a *app) seat(cmd *cobra.Command, s *setup) (err error) {
	origin := "the file's positions"
	if changed(cmd, "positions") {
		origin = "--positions"
		if s.file.Positions, err = parsePositions(a.positions); err != nil {
			return err
		}
	}
	if s.file.Players, err = a.playerNames(cmd, s.file.Players); err != nil {
		return err
	}
	s.players = s.file.Players
	switch {
	case s.players == nil && s.file.Positions != nil:
		s.players, err = snakes.TidyNames(words.PlayerNames(len(s.file.Positions)))
	case s.players == nil && a.solo:
		s.players = words.PlayerNames(1)
	case s.players == nil:
		s.players = words.PlayerNames(defaults.Players)
	case s.file.Positions != nil && len(s.file.Positions) != len(s.players):
		return fmt.Errorf("there are %s, but %s are for %d: give --positions and --players for the same number",
			words.Count(len(s.players), "player"), origin, len(s.file.Positions))
	}
	a.warnOfNames(s.players, 0)
	return err
}

func parsePositions(text string) (positions []int, _ error) {
	for field := range strings.SplitSeq(text, ",") {
		position, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil {
			return nil, usagef("--positions: %.40q is not a position: give whole numbers with commas between, such as 69,73", field)
		}
		positions = append(positions, position)
	}
	return positions, nil
}

// newGame seats the players, on their head starts.
func (s *setup) newGame(solo bool, options ...snakes.Option) (*snakes.Game, error) {
	if solo {
		options = append(options, snakes.WithSolo())
	}
	game, err := snakes.NewGame(s.rules, s.players, options...)
	if err != nil {
		return nil, fmt.Errorf("%w, or play alone with --solo", err)
	}
	if s.file.Positions != nil {
		if _, err := game.Place(s.headStarts()...); err != nil {
			return nil, fmt.Errorf("positions: %w", err)
		}
	}
	return game, nil
}

// newMatch is newGame for the full screen, and refuses the same in the same words.
func (s *setup) newMatch(solo bool, seed uint64) (*host.Match, error) {
	_, err := s.newGame(solo)
	if err != nil {
		return nil, err
	}
	match, err := host.New(s.rules, snakes.WithSeed(seed))
	if err != nil {
		return nil, err
	}
	return match, errors.Join(match.Join(host.Named(s.players...)...), match.Place(s.headStarts()...))
}

func (s *setup) headStarts() (placements []snakes.Placement) {
	for seat, position := range s.file.Positions {
		placements = append(placements, snakes.Placement{Player: s.players[seat], Position: position})
	}
	return placements
}
