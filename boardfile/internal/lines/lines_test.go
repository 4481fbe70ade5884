package lines_test

import (
	"fmt"
	"testing"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lines"
	"github.com/snakes/snakes/internal/testkit"
)

func read(source string) *draft.Draft {
	d := draft.New()
	d.Begin("test", source)
	lines.Read(d, source)
	return d
}

func TestEachKindOfRowsIsNamed(t *testing.T) {
	for source, shape := range map[string]string{
		"32;9\n6;17":                        "a table",
		"To,From,Level\n9,32,A\n17,6,A":     "a table",
		"Board 1\nBoard 1\n32 -> 9\n6 - 17": lines.TypedList,
		"Level 1,32,9\nLevel 2,6,17":        "",
		"1\n32 9\n1\n6 17":                  "counted lists",
	} {
		d := read(source)
		if shape == "" {
			testkit.Equal(t, source+" is refused, but not as several boards", []bool{len(d.Faults) > 0, d.Final}, []bool{true, false})
			continue
		}
		testkit.Equal(t, source, []any{d.Shape, fmt.Sprint(d.Layout.Entities), d.Faults}, []any{shape, "[{32 9} {6 17}]", []draft.Fault(nil)})
	}
}

func TestASecondBoardIsFoundOnItsLine(t *testing.T) {
	for source, line := range map[string]int32{
		"Board 1\n32,9\nBoard 2\n6,17":                       3,
		"from,to\n// level 1\n32,9\n// level 2\n6,17":        4,
		"Board,From,To\n1,32,9\n1,6,17\n2,40,3":              4,
		"Ladders\n6 17\nSnakes\n32 9\nSecond\nLadders\n7 30": 6,
	} {
		d := read(source)
		testkit.Fails(t, d.Faults[0].Err, nil, "several boards")
		testkit.Equal(t, source, d.Faults[0].Line, line)
	}
}
