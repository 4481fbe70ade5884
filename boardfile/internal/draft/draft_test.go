package draft_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/testkit"
)

func word(text string) syntax.Node { return syntax.At(1, syntax.Scalar, text) }

// outcome finishes a draft with a snake from 48, and returns its size or its first fault.
func outcome(fill func(*draft.Draft)) string {
	d := draft.New()
	d.Begin("test", "")
	d.AddTyped(2, "48 -> 9", lexicon.Either)
	fill(d)
	board := d.Finish(func(*snakes.Layout) {})
	if board == nil {
		return d.Faults[0].Err.Error()
	}
	return fmt.Sprintf("%d cells in rows of %d", board.Size(), board.Columns())
}

func holds(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

const usual = "100 cells in rows of 10"

func TestWhatIsPassedOver(t *testing.T) {
	for _, c := range []struct{ key, value, want string }{
		{"dice_thrown", "2", "sounds like the dice"},
		{"dice_thrown", "6", usual},
		{"dice_thrown", "21", usual},
		{"we_throw", "2d6", "sounds like the dice"},
		{"we_roll", "d8", "sounds like the dice"},
		{"we_roll", "1d6", usual},
		{"room", "D4", usual},
		{"dice_colour", "2", usual},
		{"exact_please", "no", "sounds like a rule"},
		{"exact_please", "yes", usual},
		{"we_bounce", "yes", "sounds like a rule"},
		{"we_bounce", "no", usual},
		{"extra_sparkle", "yes", usual},
		{"track_length", "50", "sounds like the size"},
		{"track_length", "96", usual},
		{"track_length", "47", usual},
		{"cell_size", "50", usual},
		{"last_total", "50", "50 cells"},
		{"size_total", "7", "49 cells"},
		{"last_total", "7", usual},
		{"tray_size", "7", usual},
	} {
		got := outcome(func(d *draft.Draft) { d.PassOver(word(c.key), lexicon.Words(c.key), c.value) })
		holds(t, c.key+": "+c.value, got, c.want)
	}
}

func TestASuspectSizeIsRefusedWhereItWouldMatter(t *testing.T) {
	for size, want := range map[int]string{6: usual, 7: "may measure", 10: usual, 48: "may measure", 100: usual, 5000: "may measure"} {
		holds(t, fmt.Sprint(size), outcome(func(d *draft.Draft) { d.SuspectSize(word("size"), size) }), want)
	}
}

func TestMeasuresThatMayBePixels(t *testing.T) {
	for _, c := range []struct{ size, rows, columns, want string }{
		{"199", "", "", "199 cells"},
		{"200", "", "", "the size 200 may measure"},
		{"", "31", "40", "1240 cells in rows of 40"},
		{"", "32", "40", "40 by 32 may measure"},
		{"", "", "100", "100 cells in rows of 100"},
		{"", "", "101", usual},
		{"", "2", "120", "240 cells in rows of 120"},
		{"150", "", "150", "150 cells in rows of 150"},
	} {
		got := outcome(func(d *draft.Draft) {
			for key, value := range map[string]string{"size": c.size, "rows": c.rows, "columns": c.columns} {
				if value != "" {
					d.SetMeasure(key, word(value))
				}
			}
			d.MayBePixels("size", "rows", "columns")
		})
		holds(t, fmt.Sprint(c), got, c.want)
	}
}

func TestACopyLeavesItsDraftAlone(t *testing.T) {
	got := outcome(func(d *draft.Draft) {
		trial := d.Clone()
		trial.SetSize(1, "64")
		trial.SuspectSize(word("size"), 50)
		trial.RefuseSeveral(1, "it does")
		testkit.Equal(t, "final", []bool{trial.Final, d.Final}, []bool{true, false})
	})
	testkit.Equal(t, "outcome", got, usual)
}

func TestNoMoreEntitiesThanCells(t *testing.T) {
	d := draft.New()
	d.Begin("test", "")
	for range snakes.MaxCells {
		d.Add(1, snakes.PowerUp{At: 2})
	}
	testkit.Equal(t, "stopped at the limit", d.Stopped, false)
	d.Add(2, snakes.PowerUp{At: 2})
	testkit.Fails(t, d.Faults[0].Err, draft.ErrManyEntities)
	testkit.Equal(t, "entities", d.Entities(), snakes.MaxCells)
}

func TestACopyHasItsOwnTextOnCells(t *testing.T) {
	d := draft.New()
	d.IsSave = true // so that a picture is not loaded
	d.Begin("test", "")
	d.AddLabel(1, 2, "Sing", true)
	d.Ignore(1, "", "kept")

	trial := d.Clone()
	trial.AddLabel(2, 3, "Dance", true)
	trial.AddLabel(2, 4, "Hop", true)
	trial.AddQuestion(2, 5, snakes.Question{Ask: "Why?"})
	trial.AddPictures([]draft.Picture{{Line: 2, Cell: 6, Name: "cat.png"}})
	trial.Ignore(2, "", "said by both")

	d.AddLabel(2, 3, "Clap", true)
	d.Ignore(2, "", "said by both")
	d.Ignore(3, "", "said by both")
	board := d.Finish(func(*snakes.Layout) {})
	testkit.Equal(t, "faults", d.Faults, nil)
	testkit.Equal(t, "labels", board.Layout().Labels, map[int]string{2: "Sing", 3: "Clap"})
	testkit.Equal(t, "questions and pictures", len(d.Layout.Questions)+len(d.Layout.Pictures), 0)
	testkit.Equal(t, "each warning once", len(d.Warnings), 2)
}

func TestCopiesDoNotWriteOverEachOther(t *testing.T) {
	add := func(d *draft.Draft, n int) {
		d.Add(n, snakes.Snake{Head: 100 + n, Tail: 1}) // off the board, so that a fault shows its line
		d.Later(func(d *draft.Draft) { d.Note("checked %d", n) })
		d.Faultf(n, "fault %d", n)
		d.Ignore(n, "", "warning %d", n)
		d.Note("note %d", n)
		d.Assume(fmt.Sprint("assumption ", n))
	}
	begin := func() *draft.Draft {
		d := draft.New()
		d.Begin("test", "")
		for n := 1; n <= 3; n++ { // which leaves room in each list for a fourth
			add(d, n)
		}
		return d
	}
	report := func(d *draft.Draft) string {
		d.Finish(func(*snakes.Layout) {})
		return fmt.Sprint(d.Faults, d.Warnings, d.Notes, d.Assumptions)
	}
	alone := begin()
	add(alone, 4)

	shared := begin()
	first := shared.Clone()
	add(first, 4)
	add(shared.Clone(), 5)
	testkit.Equal(t, "report", report(first), report(alone))
}

func TestFaultsEndAfterAThousand(t *testing.T) {
	d := draft.New()
	d.Begin("test", "")
	for line := range 1100 {
		d.Faultf(line, "wrong")
	}
	testkit.Equal(t, "faults, and one that says so", len(d.Faults), 1001)
	testkit.Fails(t, d.Faults[1000].Err, snakes.ErrLimit)
}
