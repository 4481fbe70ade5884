package say

// Why something cannot be on a board.
const (
	OnFirstCell     = "Nothing starts on cell 1 of most boards. Choose another cell, or allow it on this one."
	OnLastCell      = "Cell %d is the last cell, where the game is won, so nothing else can happen there. Choose another cell, or have more of them."
	OffTheBoard     = "What is on cell %d would not fit the board. Move or remove it first, or have more cells."
	BesideAQuestion = "Only a snake or a ladder can share cell %d with a question. Choose another cell, or take the question off this one."
	CellTaken       = "Something already starts on cell %d. Move or remove it first."
)

// Why a board and its rules make no game.
const (
	CannotEnter   = "With these dice, nobody could roll what it takes to leave the start. Choose another roll for that, or other dice."
	StartTooFar   = "Tokens cannot start that far along this board. Choose a larger board, or an earlier start."
	EndlessAtCell = "With these dice and rules, a game could get stuck for ever at cell %s. Change the board there, or choose other dice or rules."
	EndlessAt     = "With these dice and rules, a game could get stuck for ever at cells %s. Change the board there, or choose other dice or rules."
	Endless       = "With these dice and rules, nobody could finish. Choose other dice or rules."
)

// Why a player cannot have a seat.
const (
	NoName      = "Every player needs a name."
	OddName     = "That name has a hidden character in it. Please type it again."
	NameTaken   = "%s is already in this game. Choose another name."
	TooMany     = "A game has room for %s players, and no more."
	ColourTaken = "%s already has that colour. Choose another."
	SymbolTaken = "%s already has that symbol. Choose another."
	AnimalTaken = "%s already has that animal. Choose another."
	OddColour   = "That is not a colour. Give one such as #1454c4."
	OddSymbol   = "A token's symbol is one narrow letter or digit."
	OddAnimal   = "No token has that animal. Choose one from the list."
)

// Why something cannot be done now.
const (
	NobodyJoined   = "Nobody has joined yet."
	NotStarted     = "The game has not started yet."
	AlreadyStarted = "The game has already started."
	GameOver       = "The game is over."
	NotYourTurn    = "It is %s's turn."
	RollsByItself  = "%s rolls by itself."
	IsAPerson      = "%s is not a computer."
	AnswerFirst    = "%s has a question to answer first."
	ChooseFirst    = "%s has to choose the dice first."
	ClimbOrStay    = "%s has to choose first: climb the ladder, or stay."
	NoChoice       = "%s has nothing to choose now."
	NoSuchDice     = "Those dice are not in this game. Choose %s."
	NoQuestion     = "%s has not been asked a question."
	NothingToUndo  = "There is nothing to undo."
	NoSuchPlayer   = "Nobody in this game is called %s."
	AlreadyLeft    = "%s has already left."
	AlreadyDone    = "%s has already finished."
)

// Why real dice or a token's place will not do.
const (
	FaceOutOfRange = "This die shows %d to %d, so it cannot be %d. Look at it again."
	RollOutOfRange = "These dice make %d to %d, so it cannot be %d. Look at them again."
	NeverRolled    = "With these dice nobody can roll %d. Look again."
	OneFace        = "There is one die to roll. Give just one number."
	EachFace       = "There are %d dice to roll. Give the number on each of them."
	PlaceOffBoard  = "%s cannot be put on %d. Choose a cell before the last one, which is %d."
	PlacedTwice    = "%s can be put on only one cell."
	PlaceShared    = "In this game, landing on someone sends them to the start, so two tokens cannot share a cell. Choose another."
	PlaceEndless   = "From there a turn could go on for ever. Choose another cell."
)
