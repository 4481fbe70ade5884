// Package snakes is a logic-only engine for Snakes and Ladders. It reads no file,
// prints nothing and keeps no global state.
//
// A game is put together in three steps, each of which checks its input:
//
//   - A [Board], made from a [Layout], knows where each [Entity] is.
//   - [Rules], made from a board and a [Variant], know how one token moves.
//   - A [Game], made from rules and names, knows whose turn it is and who has won.
//
// Boards and rules never change and are safe to share between goroutines. A game
// belongs to one goroutine at a time.
//
// A host runs a game with [Game.PlayTurn], and between turns with [Game.Join],
// [Game.Leave], [Game.Pass] and [Game.Place]. It adds rules of its own with
// [Game.Preview] and [Given.Ruling]. Package narration has the words for what happens,
// and package picture draws it. docs/hosts.md is the guide.
//
// Two house rules leave a [Choice] to the player. A host gives the way that was taken with
// the roll; otherwise a [Strategy] chooses, which is best play unless the variant has another.
//
// To add a kind of entity, implement [Entity]. The packages analysis, simulation,
// boardfile and picture then handle it with no further code.
//
// The numbers R1 to R11 in comments are the base rules, listed in docs/rules.md.
package snakes
