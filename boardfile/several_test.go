package boardfile_test

import (
	"strings"
	"testing"

	"github.com/snakes/snakes/boardfile"
)

func TestEachMessageNamesItsOwnFile(t *testing.T) {
	for _, c := range []struct{ first, second, want string }{
		{"questions: {100: Why}", "32,9", "100: 32→9 ! first, line 1: "},
		{"size: 50\nwidth: 800\nchutes: {32: 9}", "6,17", "50: 6→17 32→9 ! first, line 2: the width 800"},
		{"dice_count: 2", "dice: 3d6\nsnakes: {32: 9}", "refused ! first, line 1: dice is given as 2d6"},
		{"author: Ada\nchutes: {32: 9}", "# nothing yet", "refused ! second: the file is empty"},
		{"32,9", "size: 50\n6 -> 17\n7 -> 30 -> 40", `refused ! second, line 3: "7 -> 30 -> 40" cannot be read`},
	} {
		file, err := boardfile.ReadAll([]boardfile.Source{
			{Name: "first", Reader: strings.NewReader(c.first)},
			{Name: "second", Reader: strings.NewReader(c.second)},
		})
		checkOutcome(t, file, err, c.want)
	}
}
