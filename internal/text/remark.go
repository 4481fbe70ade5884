package text

import (
	"iter"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
)

var sheetError = lazy.Compile(`^#(N/A|[A-Z/0]+[!?]|##+[,;\t])`)

// IsRemark reports whether a line is a remark. A spreadsheet's #N/A or #REF! is none.
func IsRemark(line string) bool {
	return strings.HasPrefix(line, "#") && !sheetError.MatchString(line) || strings.HasPrefix(line, "//")
}

// WithoutRemark cuts a remark from the end of a line, and trims the rest.
func WithoutRemark(line string) string {
	if strings.ContainsAny(line, "#/") {
		for _, mark := range []string{" #", "\t#", " //", "\t//"} {
			line, _, _ = strings.Cut(line, mark)
		}
	}
	return strings.TrimSpace(line)
}

// Lines yields each line that is neither blank nor a remark, without any remark at its end.
func Lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			if line == "" || IsRemark(line) {
				continue
			}
			if !yield(WithoutRemark(line)) {
				return
			}
		}
	}
}

// FirstLine returns the start of the first of the [Lines], which is enough to tell a shape by.
func FirstLine(text string) string {
	const enough = 1000
	for line := range Lines(text) {
		return line[:min(len(line), enough)]
	}
	return ""
}

// WithoutFence blanks the ``` lines around code that was pasted from a chat or a web page.
func WithoutFence(text string) string {
	opener, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if strings.HasPrefix(opener, "```") && strings.HasSuffix(rest, "```") {
		return strings.Replace(text[:strings.LastIndex(text, "```")], opener, "", 1)
	}
	return text
}
