package boardfile_test

import "testing"

func TestCountedLists(t *testing.T) {
	checkReadings(t, []reading{
		{"a count below a heading", "Snakes\n2\n32 9\n71 50\nLadders\n1\n6 17", "100: 6→17 32→9 71→50"},
		{"too few below the count", "Snakes\n2\n32 9", "refused ! line 2: the file announces 2 snakes but lists 1"},
		{"too few below the heading", "Snakes (2)\n32 9", "refused ! line 1: the file announces 2 snakes but lists 1"},
		{"a second count", "Snakes\n1\n1\n32 9", `refused ! line 3: "1" cannot be read`},
		{"a count below a heading's own", "Snakes (1)\n1\n32 9", `refused ! line 2: "1" cannot be read`},
		{"half a jump is no count", "Snakes\n32 9\n1", `refused ! line 3: "1" cannot be read`},
		{"a size above the headings", "50\nSnakes\n32 9\nLadders\n6 17", "50: 6→17 32→9"},
		{"a size above snakes alone", "50\n32 9\n40 3", "50: 32→9 40→3"},
		{"a side above both kinds", "6\n32 9\n5 17", "36: 5→17 32→9"},
		{"no jumps", "0\n0", "100:"},
		{"a row of a grid below a count", "1\n32 9 -1\n0", `refused ! line 2: "32 9 -1" is neither a snake nor a count`},
		{"a ladder among the snakes", "2\n32 9\n5 24\n1\n40 3", "refused ! line 3: the snake on cell 5 ! line 5: the ladder on cell 40"},
		{"names with no count", "1\n32 9\n1\n6 17\nAda\nBen", "100: 6→17 32→9; [Ada Ben]"},
		{"names with commas and spaces", "0\n0\n2\nAda, Ben", "100:; [Ada Ben]"},
		{"too few names for the count", "0\n0\n3\nMary Ann", "refused ! announces 3 players, but the list under it has 1"},
		{"names of two words", "0\n0\n2\nMary Ann\nTom Lee", "100:; [Mary Ann Tom Lee]"},
		{"remarks that name the lists", "# snakes\n1\n32 9\n# ladders\n1\n6 17", "100: 6→17 32→9"},
		{"remarks between the lists", "1\n32 9\n# ladders\n1\n6 17\n2\nAda\nBen", "100: 6→17 32→9; [Ada Ben]"},
		{"a remark with a count", "# 3 snakes\n32 9\n6 17", "100: 6→17 32→9"},
	})
}

func TestTypedJumps(t *testing.T) {
	checkReadings(t, []reading{
		{"a heading on the jumps' line", "Jumps: 32-9, 6-17\nHave fun", `100: 6→17 32→9 ! "Have fun"`},
		{"a line of both below snakes", "Snakes\n71-50\nSnakes and ladders: 32-9, 6-17", "100: 6→17 32→9 71→50"},
		{"a colon within a jump", "Snakes\nsnake 32: 9\n71 -> 50", "100: 32→9 71→50"},
		{"words after the first jump", "32-9 long\n6-17", `100: 6→17 32→9 ! "long" after the jump`},
		{"words after a long ladder", "6-17 long\n32-9", `100: 6→17 32→9 ! "long" after the jump`},
		{"words after a short snake", "9-3 short\n6-17", `100: 6→17 9→3 ! "short" after the jump`},
		{"words after an arrow", "2 -> 8 short\n32-9", `100: 2→8 32→9 ! "short" after the jump`},
		{"words after a named ladder", "Ladder 2-8 short\n32-9", `100: 2→8 32→9 ! "short" after the jump`},
		{"words in brackets", "2-8 (short)\n32-9", `100: 2→8 32→9 ! "(short)" after the jump`},
		{"words after two jumps", "2-8, 32-9 short", `100: 2→8 32→9 ! "short" after the jump`},
		{"a range of players below the jumps", "32 -> 9\n2-4 players", `100: 32→9 ! "2-4 players" is not a jump`},
		{"a range of ages below a heading", "Snakes\n32 -> 9\nAges 5-8", `100: 32→9 ! "Ages 5-8" is not a jump`},
		{"a start alone, above the rest", "32 ->\n6 -> 17", `refused ! line 1: "32 ->" cannot be read`},
		{"a named start alone", "6 -> 17\nfrom: 32", "refused ! line 2"},
		{"a sentence about one snake", "6 -> 17\nThere is a big snake on 32", "refused ! line 2"},
		{"a few words and a number", "6 -> 17\nMind 32", "refused ! line 2"},
		{"half a jump below a heading", "Snakes\nMind 32\n71 -> 50", "refused ! line 2"},
	})
}

func TestHeadingsAndTitles(t *testing.T) {
	checkReadings(t, []reading{
		{"a title that begins with a number", "3 Oaks\nSnakes\n32 -> 9", "100: 32→9"},
		{"a heading below other words", "32 -> 9\nNow the good ones\nLadders\n6 -> 17", `100: 6→17 32→9 ! "Now the good ones"`},
		{"a heading that names the ends", "Snakes from head to tail\n32 -> 9\nLadders from bottom to top\n6 -> 17", "100: 6→17 32→9"},
		{"the game's name, twice", "Snakes and ladders\n32 -> 9\nPage two\nSnakes and ladders\n6 -> 17", `100: 6→17 32→9 ! "Page two"`},
		{"a board's title, twice", "Board 1\nEasy level\n32 -> 9\n6 -> 17", "100: 6→17 32→9"},
		{"a title with the size", "Spring term\nWe play on 50 squares\n32 -> 9", "50: 32→9"},
		{"a level with its size", "Level 1, 36 squares\n32 -> 9", "36: 32→9"},
		{"two titles below a jump", "32 -> 9\n# Board 1\n# Easy level\n6 -> 17", "100: 6→17 32→9"},
		{"a title that may give the size", "A track of length 50\nSnakes\n32 -> 9", "refused ! sounds like the size"},
		{"a size below other text", "Shopping\n8x8 tray", "refused ! shape is not known"},
		{"two sizes and no board", "8x8 tray\n\n6x6 tin", "refused ! shape is not known"},
		{"a title of the game's", "Game rules\n32 -> 9", "100: 32→9"},
		{"a title with a word of ours", "Dimensions\n32 -> 9", "100: 32→9"},
		{"a title with a number", "Game size 2\n32 -> 9", "100: 32→9"},
		{"a heading for both kinds", "Snakes\n32 -> 9\nEntities\n6 -> 17", "100: 6→17 32→9"},
		{"a title that is near a key", "Colums 2\n32 -> 9", "100: 32→9"},
	})
}

func TestTypedSettings(t *testing.T) {
	checkReadings(t, []reading{
		{"a size in other words", "Total squares 50\n32 -> 9", "50: 32→9"},
		{"a size with a sign", "32 -> 9\nGame size: 50", "50: 32→9"},
		{"a setting that is not ours", "32 -> 9\nauthor: Ada\n6 -> 17", `100: 6→17 32→9 ! "author: Ada"`},
		{"an unknown heading with a colon", "32 -> 9\nWormholes:\n40 -> 3", `refused ! line 2: "Wormholes:" is not a known heading`},
		{"a rule in other words", "32 -> 9\nwe bounce: yes", "refused ! line 2: \"we bounce: yes\" sounds like a rule"},
		{"a rule that is off", "32 -> 9\nanother roll maybe: no", `100: 32→9 ! line 2`},
		{"dice in other words", "32 -> 9\nwe roll: 2d6 each time", `refused ! line 2: "we roll: 2d6 each time" sounds like the dice`},
		{"a value that sounds like a rule", "32 -> 9\nmotto: bounce back", `100: 32→9 ! line 2`},
		{"a name that ends in a quote", "32 -> 9\nName: The twins'", "100: 32→9; The twins'"},
		{"names below a count", "32 -> 9\nPlayers: 2\nAda\nBen", "100: 32→9; [Ada Ben]"},
		{"names and then a setting", "32 -> 9\nPlayers\nAda\nBen\nSize: 50\nHave fun", `50: 32→9; [Ada Ben] ! "Have fun"`},
		{"names and then a jump", "32 -> 9\nPlayers\nAda\nBen\n6 -> 17\nHave fun", `100: 6→17 32→9; [Ada Ben] ! "Have fun"`},
		{"names under other words", "32 -> 9\nPlayer names\nAda\nBen", "100: 32→9; [Ada Ben]"},
		{"titles below a count", "Players 2\nOur jungle\nSpring term\n32 -> 9", "100: 32→9; [Player 1 Player 2]"},
		{"words below the names", "32 -> 9\nPlayers: Ada, Ben\nHave fun", `100: 32→9; [Ada Ben] ! "Have fun"`},
		{"words below another number", "32 -> 9\nStart: 1\nEnjoy", `100: 32→9; dice d6, start 1 ! "Enjoy"`},
	})
}
