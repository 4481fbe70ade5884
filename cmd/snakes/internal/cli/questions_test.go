package cli_test

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/snakes/snakes/cmd/snakes/internal/cli"
	"github.com/snakes/snakes/internal/testkit"
)

func TestAQuizTemplateGivesTheRightKey(t *testing.T) {
	_, err := exec.LookPath("pdftotext")
	testkit.Needs(t, "pdftotext", err)
	book := excelize.NewFile()
	for start, row := range map[string][]any{
		"B2": {"Capitals"},
		"B4": {"Question", "Answer 1", "Answer 2", "Answer 3", "Time limit (sec)", "Correct answer(s)"},
		"A5": {1, "France?", "Rome", "Paris", "Oslo", 20, 2},
		"A6": {2, "Peru?", "Quito", "Cairo", "Lima", 20, 3},
		"A7": {3},
	} {
		testkit.Must(t, book.SetSheetRow("Sheet1", start, &row))
	}
	data, err := book.WriteToBuffer()
	testkit.Must(t, err)
	pdf := filepath.Join(t.TempDir(), "lesson.pdf")
	var said bytes.Buffer
	status := cli.Run(t.Context(), []string{"lesson", "-", "--seed", "1", "-o", pdf}, data, &said, &said)
	testkit.Equal(t, said.String(), status, 0)

	key, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", "-f", "2", "-l", "2", pdf, "-").Output()
	testkit.Must(t, err)
	rows := regexp.MustCompile(`\w+\? .*`).FindAllString(string(key), -1)
	testkit.Equal(t, "the key", strings.Fields(strings.Join(rows, " ")), strings.Fields("France? B) Paris Peru? C) Lima"))
}
