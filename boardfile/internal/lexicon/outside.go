package lexicon

import "github.com/snakes/snakes/internal/lazy"

// This file has the words that show what a number is about, though they are no part of any key.

var (
	drawing    = lazy.Compile(`(?i)draw|paint|render|font|canvas|screen|window|pixel|pygame|tkinter|turtle|jframe|graphics`)
	boardNoun  = lazy.Compile(`(?i)^(board|level)s?(id|no|name|number)?$`)
	boardTitle = lazy.Compile(`(?i)^\W*(board|level)[ #]*\d+\b|^\W*\pL+ (board|level)\W*$`)
)

// SpeaksOfDrawing reports whether code may measure in pixels.
func SpeaksOfDrawing(code string) bool { return drawing.MatchString(code) }

// IsWordForABoard is true of a name that could tell one board from another, such as "Level".
func IsWordForABoard(name string) bool { return boardNoun.MatchString(Fold(name)) }

// IsTitleOfABoard is true of a line such as "Board 2" or "Easy level".
func IsTitleOfABoard(line string) bool { return boardTitle.MatchString(line) }
