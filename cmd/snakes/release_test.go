package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/snakes/snakes/cmd/snakes/internal/cli"
	"github.com/snakes/snakes/internal/testkit"
)

func TestTheFirstReleasesFilesAndSeedsGiveTheSame(t *testing.T) {
	checkRelease(t, "testdata/release1", 10)
}

func TestTheSecondReleasesFilesAndSeedsGiveTheSame(t *testing.T) {
	checkRelease(t, "testdata/release2", 7)
}

func TestTheThirdReleasesFilesAndSeedsGiveTheSame(t *testing.T) {
	checkRelease(t, "testdata/release3", 5)
}

func checkRelease(t *testing.T, folder string, commands int) {
	t.Chdir(folder)
	printed, err := txtar.ParseFile("printed.txtar")
	testkit.Must(t, err)
	testkit.Equal(t, "commands", len(printed.Files), commands)
	for _, then := range printed.Files {
		t.Run(then.Name, func(t *testing.T) {
			var now, notes bytes.Buffer
			if cli.Run(t.Context(), strings.Fields(then.Name+" --json"), nil, &now, &notes) != 0 || strings.Contains(notes.String(), "warning") {
				t.Fatal(&notes)
			}
			sameFields(t, "", decode(t, now.Bytes()), decode(t, then.Data))
		})
	}
}

func decode(t *testing.T, text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	testkit.Must(t, decoder.Decode(&value))
	return value
}

// sameFields compares by name, so an object may have gained keys.
func sameFields(t *testing.T, path string, now, then any) {
	switch then := then.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, want := range then {
			got, found := object[key]
			testkit.Equal(t, path+"."+key+" is there", found, true)
			sameFields(t, path+"."+key, got, want)
		}
	case []any:
		list, isList := now.([]any)
		testkit.Equal(t, path+" is a list, and its length", []any{isList, len(list)}, []any{true, len(then)})
		for i, want := range then {
			sameFields(t, fmt.Sprint(path, ".", i), list[i], want)
		}
	default:
		testkit.Equal(t, path, now, then)
	}
}
