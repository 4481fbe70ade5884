package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/snakes/snakes/internal/testkit"
)

// The script's own logic has its tests beside it, for Node's test runner.
func TestTheScriptsLogic(t *testing.T) {
	node, err := exec.LookPath("node")
	testkit.Needs(t, "Node.js on the PATH", err)
	files, _ := filepath.Glob("page/*.test.ts")
	testkit.Equal(t, "there are tests", len(files) > 0, true)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			bundled := api.Build(api.BuildOptions{EntryPoints: []string{file}, Bundle: true, Platform: api.PlatformNode})
			testkit.Equal(t, "errors", len(bundled.Errors), 0)
			run := exec.Command(node, "-")
			run.Stdin = strings.NewReader(string(bundled.OutputFiles[0].Contents))
			report, err := run.CombinedOutput()
			if err != nil {
				t.Fatalf("%v\n%s", err, report)
			}
		})
	}
}
