package main

import (
	"encoding/json"
	"errors"
	"flag"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/snakes/snakes/internal/testkit"
)

var update = flag.Bool("update", false, "write what the command prints into the scripts")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"snakes": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"status": status, "json": jsonValue, "pictures": pictures},
	})
}

// "status N ARGS" runs snakes, and checks its exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("snakes", args[1:]...)); ok {
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// "pictures FOLDER FILE..." makes a different PNG of each.
func pictures(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.MkdirAll(ts.MkAbs(args[0]), 0o700))
	for i, name := range args[1:] {
		content := testkit.PNG(color.Gray{Y: uint8(i)}, 8)
		ts.Check(os.WriteFile(ts.MkAbs(filepath.Join(args[0], name)), []byte(content), 0o600))
	}
}

// "json a.0.b TEXT" checks that standard output is one JSON object, and how a value in it begins.
func jsonValue(ts *testscript.TestScript, negated bool, args []string) {
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &value))
	found := true
	for key := range strings.SplitSeq(args[0], ".") {
		if i, err := strconv.Atoi(key); err == nil {
			value = value.([]any)[i]
		} else {
			value, found = value.(map[string]any)[key]
		}
	}
	text, err := json.Marshal(value)
	ts.Check(err)
	if found == negated || found && !strings.HasPrefix(string(text), args[1]) {
		ts.Fatalf("%s is %s", args[0], text)
	}
}
