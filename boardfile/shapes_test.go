package boardfile_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes/internal/testkit"
)

// A shape writes a board. In the frame, {S} and {L} stand for the two lists, {s} and {l}
// for their lengths, {N} for the size and {#} for a line that may hold a remark.
type shape struct {
	frame, snake, ladder, between, remark string
	titled                                bool
}

var shapes = []shape{
	{"{#}size: {N}\nsnakes:\n{S}\n{#}ladders:\n{L}\n{#}", "  %d: %d", "  - [%d, %d]", "\n", "# ", false},
	{"{#}{\"cells\": {N},\n{#}\"chutes\": [{S}], \"ladders\": {{L}}}\n{#}", `{"tail": %[2]d, "head": %[1]d}`, `"%d": %d`, ", ", "// ", false},
	{"{#}Size,{N}\nTo,Type,From\n{S}\n{#}{L}\n{#}", "%[2]d,snake,%[1]d", "%[2]d,Ladder,%[1]d", "\n", "# ", true},
	{"{#}Board size;{N}\n{L}\n{S}\n{#}", "%d;%d", "%d;%d", "\n", "# ", true},
	{"{#}Size: {N}\nSnakes:\n{S}\n{#}Ladders ({l})\n{L}\n{#}", "  %d -> %d", "* from %d to %d", "\n", "# ", true},
	{"{#}{N}\n{s}\n{S}\n{#}{l}\n{L}\n{#}", "%d %d", "%d %d", "\n", "# ", false},
	{"{#}{N}\n{l}\n{L}\n{s}\n{S}\n{#}", "%d %d", "%d %d", "\n", "// ", false},
	{"{#}import random\nBOARD_SIZE = {N}\n{#}SNAKES = {{S}}\nLADDERS = [{L}]\n{#}def go(p): return p\n", "%d: %d", "(%d, %d)", ",\n  ", "# ", false},
	{"{#}class B {\n  static final int SIZE = {N};\n{#}  int[][] snakes = {{S}};\n  List<Ladder> ladders = List.of({L});\n}\n", "{%d, %d}", "new Ladder(%d, %d)", ", ", "// ", false},
	{"{#}val size = {N}\nval snakes = mapOf({S})\n{#}val ladders = listOf({L})\n", "%d to %d", "Pair(%d, %d)", ",\n", "// ", false},
	{"<?php\n{#}$size = {N};\n$snakes = [{S}];\n{#}$ladders = array({L});\n", "%d => %d", "['from' => %d, 'to' => %d]", ", ", "# ", false},
	{"{#}boardSize = {N};\nsnakes = [{S}];\n{#}ladders = [{L}];\n", "%d %d", "%d %d", "; ", "% ", false},
	{"<board size=\"{N}\">\n{S}\n<ladders>{L}</ladders></board>", `<snake head="%d" tail="%d"/>`, "<ladder><top>%[2]d</top><bottom>%[1]d</bottom></ladder>", "\n", "", false},
}

var (
	remarks = []string{"no labels yet", "was 99 -> 2", "see {x} and [y]", "size: 7", "it's \"new\"", "snakes = [(1, 2)]", "12,34", "<b>", "2 dice?"}
	titles  = []string{"Year 4", "Our jungle board", "2-4 players", "Made on 14/3/2026", "Für Zoë", "蛇梯棋"}
)

func TestARandomBoardInEveryShape(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		size, jumps := rapid.IntRange(13, 400).Draw(t, "size"), map[int]int{}
		for i, from := range rapid.SliceOfNDistinct(rapid.IntRange(2, size-1), 2, 9, rapid.ID).Draw(t, "starts") {
			if jumps[from] = rapid.IntRange(1, from-1).Draw(t, "tail"); i%2 == 1 {
				jumps[from] = rapid.IntRange(from+1, size).Draw(t, "top")
			}
		}
		for _, s := range shapes {
			var down, up []string
			for _, from := range slices.Sorted(maps.Keys(jumps)) {
				if to := jumps[from]; to < from {
					down = append(down, fmt.Sprintf(s.snake, from, to))
				} else {
					up = append(up, fmt.Sprintf(s.ladder, from, to))
				}
			}
			text := strings.NewReplacer("{N}", fmt.Sprint(size), "{S}", strings.Join(down, s.between), "{L}", strings.Join(up, s.between),
				"{s}", fmt.Sprint(len(down)), "{l}", fmt.Sprint(len(up))).Replace(s.frame)
			for strings.Contains(text, "{#}") {
				text = strings.Replace(text, "{#}", rapid.SampledFrom([]string{"", "\n", s.remark + rapid.SampledFrom(remarks).Draw(t, "remark") + "\n"}).Draw(t, "line"), 1)
			}
			if s.titled && rapid.Bool().Draw(t, "titled") {
				text = rapid.SampledFrom(titles).Draw(t, "title") + "\n" + text
			}
			file, err := read(text)
			if err != nil {
				t.Fatalf("%v, in:\n%s", err, text)
			}
			testkit.Equal(t, text, file.Board.Layout(), testkit.Jumps(size, jumps))
		}
	})
}
