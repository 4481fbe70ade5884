package boardfile_test

import "testing"

func TestStatementsBesideTheConstants(t *testing.T) {
	const game = "import random\nsnakes = {32: 9}\nladders = {6: 17}\n"
	const board = "100: 6→17 32→9"
	checkReadings(t, []reading{
		{"a size that is worked out", game + "size = 36\ncells = rows * 6", "36: 6→17 32→9 ! line 5: code is not run"},
		{"the same, where the usual size fits", "import x\nsnakes = {97: 9}\nsize = load()", "100: 97→9"},
		{"jumps that begin empty", "import x\nsnakes = {}\nsnakes = {32: 9}", "100: 32→9"},
		{"a function's own start", game + "def move():\n    start = 3", board + ` ! "start" is not known`},
		{"a function's own pair", game + "def swap():\n    start = [40, 3]", board + ` ! "start" is not known`},
		{"a function's own name", game + "def greet():\n    name = 'Ada'", board},
		{"a function's own rule", game + "def move():\n    overshoot = bounce", board},
		{"a function's own length", game + "def move():\n    length = 50", board + ` ! "length" is not known`},
		{"a function's count of cells", game + "def make():\n    total_cells = 50", "50: 6→17 32→9"},
		{"a function's own cell", game + "def move():\n    start_cell = 1", board + ` ! "start_cell" is not known`},
		{"a function's own ends", game + "def make():\n    starts = [40, 50]\n    ends = [3, 4]", board + ` ! "starts" ! "ends"`},
		{"a function's snakes in two lists", "def make():\n    snake_heads = [32, 71]\n    snake_tails = [9, 50]", "100: 32→9 71→50"},
		{"a name from a variable", game + "name = title", board + ` ! "name" is ignored`},
		{"a rule from a variable", game + "chain = wanted", board + ` ! "chain" is ignored`},
		{"a variable that is not ours", game + "colour = green", board},
		{"a call for the name", game + "name = input()", board},
		{"six faces with pictures", game + "dice_faces = {1: 'a', 2: 'b', 3: 'c', 4: 'd', 5: 'e', 6: 'f'}", board + " ! code is not run"},
		{"dice in parts", game + "dice = {'count': 2, 'sides': 4}", board + "; dice 2d4, base rules"},
		{"dice in a list of words", game + "dice = ['one', 'two']", board + ` ! "dice" is ignored`},
		{"rows and columns in a call", game + "Board(6, 6)", "36: 6→17 32→9 ! code is not run"},
		{"the same, kept in a field", game + "self.board = Board(6, 6)", "36: 6→17 32→9 ! code is not run"},
		{"a token put on the board", game + "board.put(token, 3)", board + " ! code is not run"},
		{"three numbers put on the board", game + "board.put(40, 3, 2)", board + " ! code is not run"},
		{"a board made of its jumps", "import x\nboard = dict(snakes={32: 9}, ladders={6: 17})", board},
		{"a goal in a condition", game + "if pos > 50: stop()", "refused ! may measure the board"},
		{"a size in a call", game + "print(make_board(n) * 50)", `refused ! line 4: "print(make_board(n) * 50)" sounds like the size`},
		{"a window's size in a call", game + "print(window_size(n) * 50)", board + " ! code is not run"},
		{"a comparison far past the jumps", game + "while tries < 500: go()", board + " ! code is not run"},
		{"a comparison among the jumps", game + "if pos < 20: go()", board + " ! code is not run"},
		{"a call for the jumps", "import x\nsnakes = {32: 9}\nladders(shown)", "100: 32→9"},
		{"a size from elsewhere, and one given", game + "size = 50\nrows = count()", "50: 6→17 32→9"},
		{"numbers that are no cells", game + "PRIZES = [500, 250]", board + ` ! "PRIZES" is not known`},
		{"another function of two", game + "show('size', 50)", board + ` ! "show" is not known`},
		{"a size that is a list", game + "size = range(1, 51)", `refused ! "size" is worked out by code`},
		{"a class's rows", game + "class Layout:\n    ROWS = 6\n    COLS = 6", "36: 6→17 32→9"},
		{"a helper's rows", game + "class Helper:\n    ROWS = 6\n    COLS = 6", "36: 6→17 32→9"},
		{"a jump taken out by name", game + "snakes.pop(32, ladders)", "refused ! changes its snakes"},
	})
}

func TestJumpsAddedInBranches(t *testing.T) {
	checkReadings(t, []reading{
		{"several under a condition", "snakes = {32: 9}\nif hard:\n    snakes[40] = 3\n    snakes[50] = 4", "refused ! line 3: the file seems to hold several"},
		{"several on a condition's line", "if (on) { snakes.put(32, 9); snakes.put(40, 3); }", "100: 32→9 40→3"},
		{"several before an else", "void f() {\n  snakes.put(32, 9);\n  snakes.put(40, 3); } else {\n}", "100: 32→9 40→3"},
		{"conditions on two lines", "if (easy) snakes.put(32, 9);\nif (hard) snakes.put(40, 3);", "refused ! line 2: the file seems to hold several"},
		{"a constant and a function", "class B {\n  int[][] snakes = {{32, 9}};\n  void more() {\n    snakes.put(40, 3);\n  }\n}", "100: 32→9 40→3"},
		{"the margin and a function", "snakes.put(32, 9);\nvoid more() {\n  snakes.put(40, 3);\n}", "100: 32→9 40→3"},
		{"two functions", "def easy():\n    snakes[32] = 9\ndef hard():\n    snakes[40] = 3", "refused ! line 4: the file seems to hold several"},
		{
			"a condition that has ended",
			"void f() {\n  if (on) snakes.put(32, 9);\n  snakes.put(40, 3);\n}",
			"refused ! line 3: the file seems to hold several",
		},
		{
			"a deeper block that has ended",
			"def f():\n    if on:\n        snakes[32] = 9\n    snakes[40] = 3",
			"refused ! line 4: the file seems to hold several",
		},
		{"other things under conditions", "snakes = {32: 9}\nif (a) show(1, 2);\nif (b) show(3, 4);", `100: 32→9 ! "show"`},
		{"a look at the jumps under a condition", "snakes = {32: 9}\nif a:\n    snakes.put(head, tail)", "100: 32→9"},
	})
}
