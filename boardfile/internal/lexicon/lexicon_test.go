package lexicon_test

import (
	"testing"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/testkit"
)

func TestKeys(t *testing.T) {
	for name, want := range map[string]string{
		"self.snakeMap": "snakes", "Number of cells": "size", "NUM_COLS": "columns", "Snakes and ladders": "jumps", "diceSides": "dice_sides",
		"extra_turn_on_6": "six_again", "gameBoard": "board", "board2": "", "snake_colour": "", "font_size": "",
		"Power-up": "power_ups", "skip": "skips", "game_length": "", "game_players": "players", "must_bounce": "bounce",
	} {
		testkit.Equal(t, name, lexicon.Read(name).Key, want)
	}
}

func TestRoles(t *testing.T) {
	for name, want := range map[string][]any{
		"Snake head": {lexicon.FromRole, lexicon.SnakeKind}, "tail": {lexicon.ToRole, lexicon.SnakeKind}, "endPosition": {lexicon.ToRole, lexicon.Either},
		"ladder_foot": {lexicon.BottomRole, lexicon.LadderKind}, "Snake or ladder": {lexicon.TypeRole, lexicon.Either}, "note": {lexicon.NoRole, lexicon.Either},
	} {
		role, kind := lexicon.Read(name).Role()
		testkit.Equal(t, name, []any{role, kind}, want)
	}
}

func TestSlips(t *testing.T) {
	for name, want := range map[string]string{"snaeks": "snakes", "lader": "ladders", "overshot": "overshoot", "states": "", "sizing": "", "now": "", "questoins": ""} {
		testkit.Equal(t, name, lexicon.Misspelt(name), want)
	}
}

func TestWordsThatAreNoKeys(t *testing.T) {
	for text, want := range map[string][3]bool{
		"Level": {true, false, false}, "board_id": {true, false, false}, "## Board #2": {false, true, false}, "Board 6x6": {}, "Board size": {}, "def drawBoard():": {false, false, true},
	} {
		testkit.Equal(t, text, [3]bool{lexicon.IsWordForABoard(text), lexicon.IsTitleOfABoard(text), lexicon.SpeaksOfDrawing(text)}, want)
	}
}
