package boardfile_test

import "testing"

func TestRowsUnderAHeader(t *testing.T) {
	checkReadings(t, []reading{
		{"a type against the direction", "type,from,to\nladder,32,9", "refused ! line 2: the ladder on cell 32"},
		{"a type that is not known", "type,from,to\nportal,32,9", `refused ! line 2: the type "portal" is not known`},
		{"a type for top and bottom", "type,top,bottom\nsnake,32,9\nladder,17,6", "100: 6→17 32→9"},
		{"a row with only its type", "type,from,to\nsnake,32,9\nladder", "refused ! line 3: the start ! line 3: the end"},
		{"a type in the plural", "type,from,to\nsnakes,x,y", "refused ! line 2: the start ! line 2: the end"},
		{"a heading below the header", "type,from,to\nsnake,32,9\nLadders\n,6,17", "100: 6→17 32→9"},
		{"a heading that is not known", "from,to\n32,9\nWormholes\n40,3", `refused ! line 3: "Wormholes" is not a known heading`},
		{"a row that has lost its start", "from,to\n32,9\n,17", "refused ! line 3: the start should be a number"},
		{"a row of one number", "from,to\n32,9\n6", "refused ! line 3: the end should be a number"},
		{"a row of totals", "from,to\n32,9\n6,17\nTotal,26", "100: 6→17 32→9 ! line 4: a row of totals"},
		{"a row that has slipped", "from,to\n32,9\n6,17,3", `refused ! line 3: "3" stands in no named column`},
		{"the size below the jumps", "from,to\n32,9\nSize,50", "50: 32→9"},
		{"a note that says size", "note,from,to\nsize,32,9", `100: 32→9 ! the column "note"`},
		{"a number past the last note", "from,to,note\n32,9,long,40", `refused ! "40" stands in no named column`},
		{"a note of several words", "from to note\n32 9 the 2 long ones", `100: 32→9 ! the column "note"`},
		{"a number past the ends", "from to\n32 9 40", `refused ! "40" stands in no named column`},
		{"a note on other jumps", "from,to,jump note\n32,9,long", `100: 32→9 ! the column "jump note"`},
		{"an arrow in a note", "from,to,note\n32,9,was 30 -> 9", `100: 32→9 ! the column "note"`},
		{"a row put out of use", "from,to\n32,9\n#40,3", "100: 32→9"},
		{"the same, with no name above it", ",from,to\n1,32,9\n#2,40,3", "100: 32→9 ! a column with no name"},
		{"the same, past an empty field", "note,from,to\n,32,9\n,#40,3", `100: 32→9 ! the column "note"`},
		{"a sign for a note", "note,from,to\n#,32,9", `100: 32→9 ! the column "note"`},
		{"a colour between spaces", "colour from to\n#f00 32 9", `100: 32→9 ! the column "colour"`},
		{"a header put out of use", "#to,from,to\n32,9", "100: 32→9"},
		{"a header in a remark", "# to from\n32 9", "100: 32→9"},
		{"a row named like a board", "name,from,to\nLevel 1,32,9\nLevel 2,6,17", `100: 6→17 32→9 ! the column "name"`},
		{"a line between header and rows", "from,to\nOur 8x8 corner\n32,9", `refused ! line 2: "Our 8x8 corner" cannot be read`},
	})
}

func TestSnakesBesideLadders(t *testing.T) {
	const header = "Snake head,Snake tail,Ladder bottom,Ladder top\n"
	checkReadings(t, []reading{
		{"a ladder with no bottom", header + "32,9,,17", "refused ! line 2: the start should be a number"},
		{"a ladder with no top", header + "32,9,6,", "refused ! line 2: the end should be a number"},
		{"below a heading", "Snakes\n71,50,,\n" + header + "32,9,6,17", "100: 6→17 32→9 71→50"},
		{"below a table", "from,to\n71,50\nSnakes,,Ladders\n32,9,6,17", "100: 6→17 32→9 71→50"},
		{"below a list of ladders", "Ladders\n44,86\nSnakes,,Ladders\n32,9,6,17\nsee 1\n", "refused ! line 5"},
		{"a table below them", "Snakes,,Ladders\n32,9,6,17\nLadders\n44,86", "100: 6→17 32→9 44→86"},
		{"a typed jump below them", "Snakes,,\n71,50,\nSnakes,,Ladders\n32,9,6,17\nfrom 44 to 86", "100: 6→17 32→9 44→86 71→50"},
		{"a title that names both", "Snakes,Ladders,Autumn term\n32,9\n6,17", "100: 6→17 32→9"},
		{"a title beside headings", "Snakes,,Ladders,,Autumn term\nTop,Bottom,Top,Bottom\n32,9,17,6", "100: 6→17 32→9"},
		{"both on one line", "Snakes,32,9,Ladders,6,17", "100: 6→17 32→9"},
		{"a size beside both", "Snakes,Ladders,8x8\n32,9\n6,17", "64: 6→17 32→9"},
		{"names of ends", "Snake,Ladder,From,To\n,,32,9", `refused ! the column "Snake" seems to hold jumps`},
		{"words after the jumps", "32,9\n6,17\nSnakes,Ladders,Portals\n40,3", `refused ! line 3: "Snakes, Ladders, Portals" is not a known`},
	})
}

func TestRowsWithNoHeader(t *testing.T) {
	checkReadings(t, []reading{
		{"a kind against the direction", "32,9\n71,50,ladder", "refused ! line 2: the ladder on cell 71"},
		{"two kinds", "32,9\nsnake,6,17,ladder", "refused ! line 2"},
		{"a kind below an unknown heading", "32,9\nGood ones\nL,6,17", `100: 6→17 32→9 ! "Good ones" is not a jump`},
		{"a total above the jumps", "Total,50\n32,9", `refused ! line 1: "Total, 50" cannot be read`},
		{"a total in a sentence", "32 9\n6 17\nTotal 2", `refused ! line 3: "Total 2" cannot be read`},
		{"an end below zero", "32,-1\n6,17", "refused ! line 1: the jump from 32 has -1 for its end"},
		{"a row of a grid among jumps", "32,9\n6,17,-1", "refused ! line 2"},
	})
}

func TestATableOnItsSide(t *testing.T) {
	checkReadings(t, []reading{
		{"with types", "Type,snake,ladder\nTop,32,17\nBottom,9,6", "100: 6→17 32→9"},
		{"a type against the direction", "From,32,6\nTo,9,17\nType,snake,snake", "refused ! the snake on cell 6"},
		{"one jump", "Snake head,32\nSnake tail,9", "100: 32→9"},
		{"words below it", "From,32,6\nTo,9,17\nHave fun", `100: 6→17 32→9 ! "Have fun" is not a jump`},
		{"a row of other numbers", "From,32,6,40\nTo,9,17,3\nPoints won,4,5,7", "refused ! line 3"},
		{"a row of cells", "From,32,6,40\nTo,9,17,3\nSquare,4,5,7", "refused ! line 3"},
		{"a start cell", "Start,1\n32,9", "100: 32→9; dice d6, start 1"},
		{"a start cell under a heading", "Snakes\n32,9\nStart,1", "100: 32→9; dice d6, start 1"},
		{"a title that ends in a number", "Top 10\n32,9", "100: 32→9"},
		{"the same, of snakes", "Snake heads 2\n32,9", "100: 32→9"},
	})
}
