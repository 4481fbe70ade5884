package quiz

import (
	"regexp"
	"strings"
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

// NamesPicture reports whether a column is picked for the pictures.
func (c Corrections) NamesPicture() bool { return c.Picture != "" && c.Picture != None }

// KeepWhole changes corrections so that lines are not split, and so have no columns.
func KeepWhole(c *Corrections) { *c = Corrections{Separator: None} }

// Advice words an offer for the command: "to split them, use --separator '='".
func Advice(offer string, fix Corrections) string {
	var flags []string
	values := [][2]string{{"sheet", fix.Sheet}, {"separator", fix.Separator}, {"ask", fix.Ask}, {"answer", fix.Answer}, {"picture", fix.Picture}, {"right-by", fix.RightBy}}
	for _, flag := range values {
		if flag[1] != "" {
			flags = append(flags, "--"+flag[0]+" "+forShell(flag[1]))
		}
	}
	if fix.Heading {
		flags = append(flags, "--heading")
	}
	if fix.NoHeading {
		flags = append(flags, "--no-heading")
	}
	return "to " + offer + ", use " + strings.Join(flags, " ")
}

var (
	oneWord  = regexp.MustCompile(`^[\pL\pN]+$`)
	expanded = regexp.MustCompile("[\"$`\\\\!]")
)

// forShell prefers double quotes, which Windows knows too.
func forShell(value string) string {
	switch {
	case oneWord.MatchString(value):
		return value
	case expanded.MatchString(value):
		return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	return `"` + value + `"`
}
