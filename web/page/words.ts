// The sentences that the script shows to players. The fixed ones are in index.html, and what is
// told of the game comes from the engine.

export const words = {
  roll: "Roll",
  nothingYet: "Press Roll to begin.",
  goOn: "Go on",
  showQuestion: "Question",
  showEnding: "The end",
  computer: "computer",
  playerNumber: (number: number) => `Player ${number}`,

  sameBoard: "The same board",
  madeBoard: "The board that I made",
  builtinBoard: (name: string, cells: number) => `${name} (${cells} cells)`,
  tokenOf: (name: string) => `Pick a token for ${name}`,
  letter: "A letter",
  someLetter: "Aa",
  badSeed: "A seed is a whole number of up to 19 digits, such as 7. Leave it empty for fresh rolls.",
  anyRoll: "any roll",
  aRollOf: (roll: number | string) => `a roll of ${roll}`,
  sixAgain: (six: number) => `A roll of ${six} earns another roll`,
  thirdSix: (six: number) => `A third ${six} in a row`,

  whatDie: (name: string) => `What did ${name}'s die show?`,
  whatDice: (name: string) => `What did each of ${name}'s dice show?`,
  die: (number: number) => `Die ${number}`,
  notANumber: "Type a whole number here, such as 4.",
  leaves: (name: string) => `${name} leaves`,
  comesBack: (name: string) => `${name} comes back`,

  replaceGame: "This game is not finished. Replace it?",
  replaceSetUp: "A game is set up and ready to play. Replace it?",
  gameMovedOn: "The game has moved on in another tab, so that was not done. This tab has caught up: try again.",
  boardMovedOn: "The board was changed in another tab, so that was not done. This tab has caught up: try again.",
  setAside: (reason: string) => `The stored game could not be opened. It is kept under Earlier games.\n${reason}`,
  download: "Download it",
  bringBack: "Bring it back",
  forget: "Remove it",
  forgetForGood: "This game will be gone for good, unless you have downloaded it. Remove it?",
  lastFinished: (heading: string) => `The last finished game: ${heading}`,
  unreadGame: "A game that could not be opened",
  replace: "Replace it",

  settingUp: "Setting up…",
  cannotStart: (reason: string) => `The game could not start in this browser. ${reason}`,
  engineBlocked: "This browser would not run the game's engine, which needs WebAssembly and web workers to be switched on.",
  engineStopped: (cause: string) => `The engine stopped, perhaps for want of memory (${cause}). Nothing is lost.`,
};
