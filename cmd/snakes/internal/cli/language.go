package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

// A languageFlag is empty until --lang is given.
type languageFlag struct{ narration.Language }

func (f *languageFlag) String() string { return string(f.Language) }
func (f *languageFlag) Type() string   { return "code" }

func (f *languageFlag) Set(code string) (err error) {
	f.Language, err = narration.FindLanguage(code)
	if err != nil {
		return errors.New("use " + words.List(narration.Languages(), "or"))
	}
	return nil
}

func (a *app) addLanguageFlag(cmd *cobra.Command) {
	codes := convert(narration.Languages(), func(language narration.Language) string { return string(language) })
	cmd.Flags().Var(&a.lang, "lang", "the `code` of the language that players read: "+words.List(codes, "or"))
	complete(cmd, "lang", codes...)
}

// languageOf is the flag's, or else the board's.
func (a *app) languageOf(board *snakes.Board) narration.Language {
	return cmp.Or(a.lang.Language, narration.Language(board.Language()))
}

// inPlayersWords translates the names of players who are only counted. JSON keeps the English.
func (a *app) inPlayersWords(names []string, board *snakes.Board) []string {
	if a.json || !areOnlyCounted(names) {
		return names
	}
	translated := make([]string, len(names))
	for seat := range names {
		translated[seat] = a.languageOf(board).Say("game.player", seat+1)
	}
	return translated
}
