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
