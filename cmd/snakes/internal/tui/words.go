package tui

// All the words of the screen itself. What is told of the game comes from package host.

// Headings and captions.
const (
	sayTitle         = "Snakes and Ladders"
	sayRows          = "%s (rows %d–%d of %d)"
	sayStart         = "start"
	sayEnd           = "END"
	sayPlayer        = "player"
	sayCell          = "cell"
	sayToWin         = "to win"
	sayMorePlayers   = "and %d more"
	sayDice          = "Dice: %s"
	sayOffer         = "[%d] %s"
	sayOfferWithHint = "[%d] %s: %s"
	sayKeys          = "Keys"
	sayChoices       = "Choices"
	sayReview        = "How well each chose"
	sayRestInHelp    = "… press ? for the rest"
	sayRules         = "Rules"
	saySeed          = "The seed is %d."
	sayOnTheBoard    = "On the board"
	sayOthers        = "Portals and others"
)

// The line below the board.
const (
	sayTooSmall      = "Make the window at least %d×%d, or press Ctrl-C."
	sayRolled        = "%s rolled %d"
	sayPlayingItself = "%s (playing by itself)"
	sayPaused        = "%s. Press space to go on."
	sayWait          = "Wait for %s to roll."
	sayPressToChoose = "%s has a choice: press a number from 1 to %d, or h for a hint."
	sayNoShell       = "There is no shell to go back to here. Press q to quit."
	saySaved         = "Saved to %s, and again after every turn."
	sayNotSaved      = "Not saved: %v"
)

// Prompts.
const (
	sayWhoPlays    = "Who is playing? Type a name and press Enter. A player named Computer rolls by itself."
	sayLevels      = "It makes the best choices; Easy Computer chooses at random."
	sayWhichDice   = "Which of their own dice did %s roll?"
	sayPlayers     = "Playing: %s"
	sayWhoJoins    = "Who joins? A player named Computer rolls by itself."
	sayMayComeBack = "These can come back: %s"
	sayWhoLeaves   = "Who leaves? Type their name, or their token's letter."
	sayWhatDie     = "What did %s's own die show?"
	sayWhatDice    = "What did each of %s's own dice show? Put a space between them."
	sayNotNumbers  = "Type only the numbers that you see on the dice."
	sayAnswer      = "Answer: %s"
	sayUnsaved     = "This game is not saved. Quit all the same?"
	sayWhichFile   = "Save to which file? Enter alone takes %s."
)

// The keys that work.
const (
	keysInPlay       = "space roll · u undo · s save · j join · l leave · a auto · ? help · q quit"
	keysWhileUnnamed = "space roll · p name the players · s save · a auto · ? help · q quit"
	keysToChooseDice = "1–%d choose and roll · h hint · r real dice · u undo · s save · ? help · q quit"
	keysAtLadder     = "1 climb · 2 stay · h hint · u undo the roll · s save · ? help · q quit"
	keysToPickDice   = "a number pick · esc back"
	keysInAuto       = "a stop · u undo · ? help · q quit"
	keysAtEnd        = "n another game · u undo · ? help · q quit"
	keysInHelp       = "any key back to the game · q quit"
	keysInLongHelp   = "↑↓ scroll · other keys back to the game · q quit"
	keysToName       = "enter add the name · enter alone start the game · esc skip"
	keysToJoin       = "enter join · esc back"
	keysToLeave      = "enter leave · esc back"
	keysToMove       = "enter move · esc back"
	keysToSave       = "enter save · esc back"
	keysToQuit       = "s save and quit · y quit · n go on"
	keysToJudge      = "r right · w wrong · u undo the roll"
	keysToReveal     = "space show the answer · r right · w wrong · u undo the roll"
)

var keysHelp = []string{
	"space, enter  roll, or finish a move at once",
	"a number      play a roll made on real dice",
	"u             undo the last thing that a person did",
	"s             save, now and after every turn",
	"j, l          a player joins or comes back, or leaves",
	"a             play on by itself, or stop",
	"n             another game, once this one is over",
	"q             quit; ctrl-c does not ask first, and ctrl-z suspends",
}

var choiceKeysHelp = []string{
	"1, 2, 3…      at a choice, take that way; a number is then no roll",
	"h             show which way is best, and what each other costs",
	"r             at a choice of dice, play a roll made on real ones",
}

var marksKey = []string{
	"▲45 a ladder to 45    ▼7 a snake to 7    @3 a portal to 3",
	"★ roll again    ×2 miss 2 turns    ◆ something else    ≡ a label    ? a question",
	"≈34% a chance to win that is estimated, and not exact",
}
