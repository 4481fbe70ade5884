package boardfile_test

import "testing"

func TestJumpsInData(t *testing.T) {
	checkReadings(t, []reading{
		{"a listed kind against the direction", "jumps: [[ladder, 32, 9]]", "refused ! the ladder on cell 32"},
		{"a key against the direction", "jumps: [{ladder: [32, 9]}]", "refused ! the ladder on cell 32"},
		{"a head below its tail", "jumps: [{head: 9, tail: 32}]", "refused ! the snake on cell 9"},
		{"a cell with no end", "snakes: {32: {colour: red}}", "refused ! is not a snake"},
		{"tops and bottoms of snakes", "snakes: {tops: [32, 71], bottoms: [9, 50]}", "100: 32→9 71→50"},
		{"lists and one more jump", "snakes: {heads: [32, 71], tails: [9, 50], from: 40, to: 3}", "100: 32→9 40→3 71→50"},
		{"lists with spaces between", "snakeHeads: [32 71]\nsnakeTails: [9 50]", "100: 32→9 71→50"},
		{"a pair with a bad end", "[[32, 9], [6, -1], [71, 50]]", "refused ! the jump from 6 has -1 for its end"},
		{"a count and no jumps", "num_snakes: 0", "100:"},
		{"a count that is no number", "num_snakes: 1.5\nchutes: {32: 9}", "refused ! is a fraction"},
		{"a count beside a bad jump", "num_snakes: 2\nchutes: {32: 9, 71: x}", `refused ! the end "x"`},
		{"cells below a setting", "Snakes:\n32: 9\nsize: 50\n6: 17", "50: 6→17 32→9"},
		{"numbered lists", "snakes1: [[32, 9], [71, 50]]", "100: 32→9 71→50"},
		{"a key that is given twice", "author: [Ada]\nauthor: [Ben]\nchutes: {32: 9}", `100: 32→9 ! "author"`},
		{"XML under any name", `<pond><size>50</size><snake from="32" to="9"/></pond>`, "50: 32→9"},
		{"XML with only a size", `<pond size="50"/>`, "50:"},
		{"a name on the line below", "name:\n  Year 4\nchutes: [{from: 32, to: 9}]", "100: 32→9; Year 4"},
		{"a size on the line below", "size:\n  50\nchutes: [{from: 32, to: 9}]", "50: 32→9"},
		{"jumps below the name", "name: Pond\n  32 -> 9", "100: 32→9; Pond"},
		{"code in a note", "chutes: [[32, 9]]\nnote: once; ladders = [[6, 17]]", `100: 32→9 ! "note"`},
	})
}

func TestTiles(t *testing.T) {
	checkReadings(t, []reading{
		{"jumps with ids", "jumps: [{id: 1, from: 32, to: 9}, {id: 2, from: 6, to: 17}]", `100: 6→17 32→9 ! "id"`},
		{"no ids", "jumps: [{from: 32, to: 9}, {from: 6}]", "refused ! is not a jump"},
		{"ends of -1", "jumps: [{cell: 1, to: -1}, {cell: 2, to: 4}, {cell: 3, to: -1}, {cell: 4, to: -1}, {cell: 5, to: -1}]", "5: 2→4"},
		{
			"a key for each kind",
			"tiles: [{id: 1, snake: 0, ladder: 0}, {id: 2, snake: 0, ladder: 4}, {id: 3, snake: -1, ladder: 5}, {id: 4}, {id: 5}, {id: 6}]",
			"6: 2→4 3→5",
		},
		{"keys that say nothing", "tiles: [{id: 1, prize: null}, {id: 2, to: 1, prize: false}, {id: 3}]", "3: 2→1"},
		{"a second number", "tiles: [{id: 1}, {id: 2, to: 1, index: 1}, {id: 3}]", `3: 2→1 ! "index" of a tile`},
		{"the next player", "tiles: [{id: 1}, {id: 2, to: 1, next_player: 3}, {id: 3}]", `3: 2→1 ! "next_player" of a tile`},
		{"other numbers", "tiles: [{id: 1}, {id: 2, to: 1, prize: 7}, {id: 3}]", `3: 2→1 ! "prize" of a tile`},
		{"words about a snake", "tiles: [{id: 1}, {id: 2, to: 1, snake_name: Sid}, {id: 3}]", `3: 2→1 ! "snake_name" of a tile`},
	})
}

func TestKeysThatAreNotOurs(t *testing.T) {
	const snake = "\nchutes: {32: 9}"
	checkReadings(t, []reading{
		{"a die's size in pixels", "dice_size: 48" + snake, `100: 32→9 ! "dice_size"`},
		{"a die of many sides", "dice_sides: 48" + snake, "100: 32→9; dice 1-48, base rules"},
		{"a die of few sides", "dice_sides: 3" + snake, "100: 32→9; dice d3, base rules"},
		{"two sides that play", "sides: 2" + snake, `100: 32→9 ! "sides"`},
		{"a die's size in words", "dice_size: large" + snake, `100: 32→9 ! "dice_size"`},
		{"a game's number", "game: 2" + snake, `100: 32→9 ! "game"`},
		{"a game's size", "game: 6x6" + snake, "36: 32→9"},
		{"a board's size", "board: 36" + snake, "36: 32→9"},
		{"a board's words", "board: [green, blue]" + snake, `100: 32→9 ! "board"`},
		{"a portal's cell", "portal_cell: 40" + snake, `refused ! "portal_cell" is not known, but seems to hold`},
		{"power of another sort", "power: 3" + snake, `100: 32→9 ! "power"`},
		{"a snake's venom", "snake_venom: 3" + snake, `100: 32→9 ! "snake_venom"`},
		{"a snake's head", "snake_head: 40" + snake, `refused ! "snake_head" is not known, but seems to hold`},
		{"one more snake", "big_snake: {upper: 40, lower: 3}" + snake, `refused ! "big_snake" is not known, but seems to hold`},
		{"a snake's cell", "snake_cell_size: 40" + snake, `refused ! "snake_cell_size" is not known, but seems to hold`},
		{"the names of the snakes", "art: {snakes: [Sid, Sam]}" + snake, `100: 32→9 ! "art"`},
		{"the snakes' worth", "scores: {snakes: 3}" + snake, `refused ! "scores" is not known, but seems to hold`},
		{"more jumps", "more: {jumps: 40}" + snake, `refused ! "more" is not known, but seems to hold`},
		{"a count of items", "shop: {items: 3}" + snake, `100: 32→9 ! "shop"`},
		{"dice under another key", "house: {dice: two}" + snake, `refused ! "house" is not known, but seems to hold`},
		{"a name under another key", "maker: {name: Ada}" + snake, `100: 32→9 ! "maker"`},
		{"a size among the rules", "rules: {size: 50}" + snake, `refused ! the rule "size" is not known`},
		{"a word with a bounce", "bounce_height: 3" + snake, `100: 32→9 ! "bounce_height"`},
		{"one die, and two", "dice: 1\ndice_count: 2" + snake, "refused ! line 2: dice_count is given as 2, but as 1"},
		{"a strategy for one die", "dice: d6\nstrategy: max" + snake, "100: 32→9"},
		{"a sum, and the higher die", "dice: 2d6:max\nstrategy: sum" + snake, "100: 32→9; dice 2d6:max, base rules ! line 2: adding the dice up is ignored"},
		{"a strategy of sums", "dice: 2d6\ndice_sides: 6\nstrategy: sum" + snake, "100: 32→9; dice 2d6, base rules"},
	})
}

func TestASizeThatMayBeTheSide(t *testing.T) {
	checkReadings(t, []reading{
		{"a long side", "size: 20\nsnakes: {390: 9, 250: 30}", "400: 250→30 390→9"},
		{"one jump far past a small board", "size: 20\nsnakes: {390: 9, 15: 3, 18: 2}", "refused ! line 2: the snake on cell 390"},
		{"one jump far past a usual side", "size: 10\nsnakes: {90: 9, 5: 3, 8: 2}", "100: 5→3 8→2 90→9"},
		{"jumps a little past the size", "size: 30\nsnakes: {32: 9}", "refused ! line 2: the snake on cell 32"},
		{"a jump past the square", "size: 6\nsnakes: {40: 3}", "refused ! whose cells are 1 to 6"},
		{"a size in rows and columns", "rows: 2\ncolumns: 4\nsnakes: {32: 9}", "refused ! line 1: the size is 8"},
		{"a total is no side", "total: 7\nchutes: {48: 9}", `100: 48→9 ! "total"`},
		{"a width and a height, with no jumps", "width: 40\nheight: 40", "1600:"},
		{"rows and columns past the limit", "name: Vast\nrows: 2000\ncolumns: 2000", "refused ! line 2"},
	})
}

func TestEachMistakeIsOneFault(t *testing.T) {
	checkReadings(t, []reading{
		{"a cell in words", "skips: [four]", `refused ! the cell "four"`},
		{"turns in words", "skips: {4: two}", `refused ! the turns missed "two"`},
		{"a label that is a list", "labels: {4: [Sing], 04: Dance}", "refused ! a label should be text"},
		{"a custom entity with no cell", "custom: [{kind: mud, effects: [{miss: 1}]}]", "refused ! needs kind, cell and effects"},
		{"an end in words", "portals: {4: [nine]}", `refused ! the portal's end "nine"`},
		{"a switch in other words", "allow_first_cell: maybe\nallow_first_cell: true", "refused ! line 1"},
		{"a name that is a list", "name: [Pond]\nname: Hill", "refused ! line 1"},
		{"in the order of the lines", "snakes: {9: 32}\nladders: {6: 1.5}", "refused ! line 1 ! line 2"},
	})
}
