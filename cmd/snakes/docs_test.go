package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/cmd/snakes/internal/cli"
	"github.com/snakes/snakes/internal/testkit"
)

const root = "../.."

var (
	codeBlock = regexp.MustCompile("(?s)```(\\w*) ?([^\n]*)\n(.*?)```")
	link      = regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	ruleRow   = regexp.MustCompile("(?m)^\\| R\\d+ .* \\[`(\\w+)`\\]\\((.*)\\) \\| `(\\w+)` \\|$")
)

func text(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	testkit.Must(t, err)
	return string(data)
}

func holds(t *testing.T, what, whole, part string) {
	t.Helper()
	if !strings.Contains(whole, part) {
		t.Errorf("%s lacks %q", what, part)
	}
}

// In a page, a console block is run and must print its other lines; a Go block must
// stand in the runnable examples; a block marked "board" must be the board that the
// page says; and a block marked "file=NAME" is written for the commands after it.
func TestTheManualIsTrue(t *testing.T) {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	_, contents, _ := strings.Cut(text(t, root, "README.md"), "## The manual")
	testkit.Equal(t, "pages", len(pages), strings.Count(contents, ".md) |"))
	examples := strings.Join(strings.Fields(text(t, root, "example_test.go")+text(t, root, "host/example_test.go")+text(t, root, "analysis/example_test.go")), " ")
	for _, page := range append(pages, root+"/README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			checkLinks(t, page)
			blocks := codeBlock.FindAllStringSubmatch(text(t, page), -1)
			t.Chdir(t.TempDir())
			for _, block := range blocks {
				language, mark, code := block[1], block[2], block[3]
				switch name, isFile := strings.CutPrefix(mark, "file="); {
				case isFile:
					testkit.Must(t, os.WriteFile(name, []byte(code), 0o600))
				case mark == "board":
					file, err := boardfile.Read(strings.NewReader(code), page)
					testkit.Must(t, err)
					testkit.Equal(t, code, file.Board.Layout().Entities, testkit.Jumps(100, map[int]int{27: 8, 5: 24}).Entities)
				case language == "go":
					holds(t, "example_test.go", examples, strings.Join(strings.Fields(code), " "))
				case language == "console":
					runConsole(t, code)
				}
			}
		})
	}
}

func runConsole(t *testing.T, transcript string) {
	var command string
	var stdout, stderr bytes.Buffer
	for line := range strings.Lines(transcript) {
		if !strings.HasPrefix(line, "$ ") {
			holds(t, "the output of "+command, stdout.String(), line)
			continue
		}
		command = line
		stdout.Reset()
		if status := cli.Run(t.Context(), strings.Fields(line)[2:], nil, &stdout, &stderr); status != 0 {
			t.Errorf("%s: exit status %d: %s", line, status, &stderr)
		}
	}
}

func checkLinks(t *testing.T, page string) {
	for _, match := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(text(t, page), ""), -1) {
		target := page
		if match[1] != "" {
			target = filepath.Join(filepath.Dir(page), match[1])
		}
		if content := text(t, target); match[2] != "" {
			holds(t, target, strings.ToLower(content), "# "+strings.ReplaceAll(match[2], "-", " ")+"\n")
		}
	}
}

func TestEachRuleLeadsToItsCodeAndTest(t *testing.T) {
	rows := ruleRow.FindAllStringSubmatch(text(t, root, "docs/rules.md"), -1)
	testkit.Equal(t, "rules", len(rows), 11)
	for _, row := range rows {
		holds(t, row[2], text(t, root, "docs", row[2]), " "+row[1])
		holds(t, "rules_test.go", text(t, root, "rules_test.go"), "func "+row[3]+"(")
	}
}
