package quiz

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
)

// Corrections are questions.Corrections, which describes the fields.
type Corrections struct {
	Ask       string
	Answer    string
	Picture   string
	RightBy   string
	Separator string
	Sheet     string
	Heading   bool
	NoHeading bool
}

// None stands for no column, and is the Separator that keeps lines whole.
const None = "none"

// The separators that are hard to type have names.
const (
	Tab      = "tab"
	NextLine = "line"
)

// SeparatorText returns the separator itself, where it is given by a name.
func (c Corrections) SeparatorText() string {
	switch c.Separator {
	case Tab, `\t`:
		return "\t"
	case NextLine, `\n`:
		return "\n"
	}
	return c.Separator
}

// IsNamed reports whether a correction names a column or a separator: it is neither left out nor [None].
func IsNamed(correction string) bool { return correction != "" && correction != None }

// NamesPicture reports whether a column is picked for the pictures.
func (c Corrections) NamesPicture() bool { return IsNamed(c.Picture) }

// KeepWhole changes corrections so that lines are not split, and so have no columns.
func KeepWhole(c *Corrections) { *c = Corrections{Separator: None} }

// Advice words an offer for the command: "to split them, use --separator '='".
func Advice(offer string, fix Corrections) string {
	var flags []string
	add := func(flag, value string) {
		if value != "" {
			flags = append(flags, flag+" "+forShell(value))
		}
	}
	add("--sheet", fix.Sheet)
	add("--separator", fix.Separator)
	add("--ask", fix.Ask)
	add("--answer", fix.Answer)
	add("--picture", fix.Picture)
	add("--right-by", fix.RightBy)
	if fix.Heading {
		flags = append(flags, "--heading")
	}
	if fix.NoHeading {
		flags = append(flags, "--no-heading")
	}
	return "to " + offer + ", use " + strings.Join(flags, " ")
}

var (
	oneWord         = lazy.Compile(`^[\pL\pN]+$`)
	expandedByShell = lazy.Compile("[\"$`\\\\!]")
)

// forShell prefers double quotes, which Windows knows too.
func forShell(value string) string {
	switch {
	case oneWord.MatchString(value):
		return value
	case expandedByShell.MatchString(value):
		return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	return `"` + value + `"`
}
