package lexicon

// An Idea is what a word means. A name has a set of them.
type Idea uint64

// The ideas.
const (
	Snake Idea = 1 << iota
	Ladder
	Jump
	Items // may be jumps, or anything else
	OtherEntity

	From
	To
	Head
	Tail
	Top
	Bottom
	Type
	Cell
	ID
	Next

	Board
	Game
	Size
	Length
	Cells
	Last
	Goal
	Count
	Total
	Row
	Rows
	Column
	Columns
	Height
	Width
	Side

	Dice
	Sides
	Keep
	Rules
	Exact
	Bounce
	Overshoot
	Six
	Again
	Capture
	Move // small words that go with a rule

	Player
	Players
	Title
	Names
	Positions

	Filler   // means nothing anywhere
	Code     // means nothing in a name, but is no part of a sentence about a jump
	Harmless // shows that a number is about something else than the game
	Unknown  // any other word
)

// Sets of ideas.
const (
	Kinds    = Snake | Ladder
	Entities = Kinds | Jump | OtherEntity
)

// table has every word that a file may use, apart from our own keys.
var table = map[Idea]string{
	Snake:       "snake snakes chute chutes slide slides",
	Ladder:      "ladder ladders",
	Jump:        "jump jumps entities moves transitions links connections",
	Items:       "items item pairs",
	OtherEntity: "portal portals teleport teleports skip skips miss power",

	From:   "from start starts starting source sources src begin begins origin",
	To:     "to end ends ending destination destinations dest dst target targets finish",
	Head:   "head heads mouth mouths",
	Tail:   "tail tails",
	Top:    "top tops",
	Bottom: "bottom bottoms base bases foot feet",
	Type:   "type types kind kinds entity action",
	Cell:   "cell square position pos point tile space field",
	ID:     "id index",
	Next:   "next",

	Board:   "board grid",
	Game:    "game config layout setup settings",
	Size:    "size dimension dimensions",
	Length:  "length",
	Cells:   "cells squares spaces tiles fields",
	Last:    "last final max maximum winning win wins",
	Goal:    "goal",
	Count:   "count num number noof",
	Total:   "total totals subtotal sum average mean",
	Row:     "row",
	Rows:    "rows",
	Column:  "column col",
	Columns: "columns cols",
	Height:  "height",
	Width:   "width",
	Side:    "side",

	Dice:      "dice die dies dices",
	Sides:     "sides faces",
	Keep:      "strategy",
	Rules:     "rules houserules variant",
	Exact:     "exact exactly",
	Bounce:    "bounce bounces bouncing",
	Overshoot: "overshoot overshooting overflow",
	Six:       "six sixes",
	Again:     "again extra another bonus reroll",
	Capture:   "capture captures capturing",
	Move:      "allow allowed enable enabled require required need needs needed must roll turn back land landing movement move rule",

	Player:    "player",
	Players:   "players",
	Title:     "name title",
	Names:     "names",
	Positions: "positions",

	Filler: "a an the my our all list of at on and or goes go leads up down",
	Code:   "map dict array table data default initial self this const let var val static new put add push append module exports grand",
	Harmless: "color colors colour colours font window screen canvas image img icon sprite token text " +
		"pixel pixels px margin padding border sound speed delay time timeout seed version date score " +
		"turns rounds games iterations simulations ages age aged year years grade grades " +
		"minutes mins kids children people",
}

// keys gives the names for each key, as sets of ideas. The words "board" and "game" may join any.
var keys = map[string][]Idea{
	"name": {Title},
	"size": {
		Size, Length, Goal, Cells, Count | Cells, Count | Cell,
		Total | Cells, Total | Count | Cells, Total | Size, Last | Cell, Goal | Cell,
	},
	"side":         {Side, Side | Length},
	"rows":         {Rows, Count | Rows, Count | Row, Height},
	"columns":      {Columns, Count | Columns, Count | Column, Width},
	"snakes":       {Snake, Snake | Jump, Snake | Items, Snake | Positions},
	"ladders":      {Ladder, Ladder | Jump, Ladder | Items, Ladder | Positions},
	"jumps":        {Jump, Items, Snake | Ladder, Snake | Ladder | Positions},
	"snake_count":  {Snake | Count, Snake | Total},
	"ladder_count": {Ladder | Count, Ladder | Total},
	"dice":         {Dice, Dice | Type},
	"dice_count":   {Dice | Count},
	"dice_sides":   {Dice | Sides, Dice | Count | Sides, Dice | Size, Dice | Last, Sides, Count | Sides},
	"dice_keep":    {Keep, Dice | Keep},
	"start":        {From | Cell},
	"players":      {Players, Player | Names, Count | Players, Count | Player},
	"positions":    {Player | Positions, From | Positions},
	"rules":        {Rules},
	"exact":        {Exact, Exact | To, Exact | Last, Exact | To | Last, Exact | Last | Cell, Exact | To | Cell},
	"bounce":       {Bounce, Bounce | Overshoot, Bounce | To},
	"overshoot":    {Overshoot, Overshoot | Last, Overshoot | To | Last},
	"six_again":    {Six | Again},
	"capture":      {Capture},
}

// strictKeys lists the keys of our own form whose bad values are refused, but for the house rules.
const strictKeys = "name size columns allow_first_cell snakes ladders power_ups skips portals custom labels players rules"

// lenientKeys lists those whose bad values are only warned of, as a stored file may hold anything there.
const lenientKeys = "questions positions words straight_rows seconds_per_turn"
