package testkit

// ScriptGame is the saved game on which every front end plays [Script]. Its seed rolls 3, 4 and 3 on the first three turns.
const ScriptGame = `{"kind": "snakes saved game", "format": 2, "state": "IN_PROGRESS", "turns": 0, "seed": 7,
"board": {"size": 24, "snakes": {"19": 7}, "ladders": {"3": 16}, "labels": {"4": "Name a fruit"},
  "questions": {"3": {"ask": "6 × 7?", "answer": "42"}, "5": {"ask": "9 + 8?", "answer": "17"}, "19": {"ask": "81 ÷ 9?", "answer": "9"}}},
"players": ["Ada", "Ben"], "positions": [0, 0], "given": [], "rolls": []}`

// A Step is one thing that a player does, and the lines that are then told.
type Step struct {
	Player string
	Does   string // "roll", "real", "right", "wrong", "undo", "join" or "leave"
	Face   int    // of a real die
	Told   []string
}

// Script returns turns, undos, joins and questions, for every front end to tell alike. A computer plays as soon as it is due.
func Script() []Step {
	return []Step{
		{"Ada", "roll", 0, nil},
		{"Ada", "right", 0, []string{"Ada rolled 3, got the question at 3 right, climbed the ladder at 3 and moved to 16"}},
		{"Ben", "roll", 0, []string{"Ben rolled 4 and moved to 4. Cell 4 says “Name a fruit”"}},
		{"Ben", "undo", 0, []string{"Taken back: Ben rolled 4 and moved to 4"}},
		{"Computer", "join", 0, []string{"Computer joined the game"}},
		{"Ben", "real", 5, nil},
		{"Ben", "undo", 0, []string{"Taken back: Ben rolled 5 and reached 5"}},
		{"Ben", "real", 5, nil},
		{"Ben", "wrong", 0, []string{
			"Ben rolled 5, got the question at 5 wrong and stayed at the start",
			"Computer rolled 3, got the question at 3 wrong, missed the ladder and moved to 3",
		}},
		{"Ben", "undo", 0, []string{"Taken back: Ben rolled 5, got the question at 5 wrong and stayed at the start"}},
		{"Computer", "leave", 0, []string{"Computer left the game"}},
		{"Ben", "real", 2, []string{"Ben rolled 2 and moved to 2"}},
		{"Ben", "leave", 0, []string{"Ben left the game"}},
		{"Ada", "real", 3, nil},
		{"Ada", "wrong", 0, []string{"Ada rolled 3, got the question at 19 wrong, slid down the snake at 19 and moved to 7"}},
		{"Ben", "join", 0, []string{"Ben came back and is on 2"}},
		{"Ada", "real", 6, []string{"Ada rolled 6 and moved to 13"}},
		{"Ben", "real", 6, []string{"Ben rolled 6 and moved to 8"}},
	}
}
