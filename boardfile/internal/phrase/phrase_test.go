package phrase_test

import (
	"fmt"
	"testing"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/testkit"
)

func TestJumps(t *testing.T) {
	for line, want := range map[string]string{
		"32 → 9":                   "32>9 jump;",
		"(6, 17), (44, 86)":        "6>17 jump;44>86 jump;",
		"tail 9, head 32":          "32>9 snake;",
		"ladder: top 17, bottom 6": "6>17 ladder;",
		"6 -> 17 nice":             "6>17 jump;nice",
		"ladder: bottom 6, top 17": "6>17 ladder;",
		"snake: bottom 9, top 32":  "32>9 snake;",
		"snake: top 32, bottom 9":  "32>9 snake;",
		"bottom 6, top 17":         "6>17 jump;",
		"to 9 from 32":             "32>9 jump;",
		"32 -> 9 snake":            "32>9 snake;",
		"to 9 -> 32":               "",
		"from 9 from 32":           "",
		"5-24-37-63":               "",
		"-5 -> 24":                 "",
		".5 -> 24":                 "",
		"5 -> -24":                 "",
		"5 of 24":                  "",
		"5 snake 24":               "",
		"5 -> 24 portal":           "",
		"9 <- 32":                  "",
		"32, 71, 80, 99":           "",
		"12 - 5 = ?":               "",
		"top 17, bottom 6":         "",
		"ladder 17 bottom: 6":      "6>17 ladder;",
		"ladder 17 bottom = 6":     "6>17 ladder;",
		"ladder: top 17, 6":        "6>17 ladder;",
		"ladder 17 -> bottom 6":    "17>6 ladder;",
		"snake: from 9, top 32":    "9>32 snake;",
	} {
		jumps, otherWords := phrase.Jumps(line, lexicon.Either)
		got := ""
		for _, jump := range jumps {
			got += fmt.Sprintf("%s>%s %v;", jump.From, jump.To, jump.Kind)
		}
		testkit.Equal(t, line, got+otherWords, want)
	}
}

func TestWhatSeemsAJump(t *testing.T) {
	for line, want := range map[string]bool{
		"the snake at 32 drops you at 9": true, "go 32 to 9 now": true, "Made on 14/3/2026": false, "2-4 players": false, "Our 8x8 board": false, "Year 4": false,
	} {
		testkit.Equal(t, line, phrase.SeemsJump(line), want)
	}
}
