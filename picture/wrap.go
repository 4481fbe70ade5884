package picture

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

const leading = 1.18 // from line to line, as a share of the size

// wrap breaks text into lines no wider than width. It reports whether it could do
// so without breaking a word.
func (s *scene) wrap(text string, width float64, st style) (lines []string, whole bool) {
	whole = true
	for paragraph := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		line := ""
		for word := range strings.FieldsFuncSeq(paragraph, func(r rune) bool { return r == ' ' }) {
			if line != "" && s.width(line+" "+word, st) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines, line = append(lines, line), ""
			}
			for _, r := range word {
				if line != "" && s.width(line+string(r), st) > width {
					lines, line, whole = append(lines, line), "", false
				}
				line += string(r)
			}
		}
		lines = append(lines, line)
	}
	return lines, whole
}

// fit finds the largest size, from the style's down to smallest, at which text fits
// a width and a height. It breaks words only if nothing else will do.
func (s *scene) fit(text string, width, height, smallest float64, st style) (lines []string, fitted style, ok bool) {
	const longest = 5000 // bytes; far more than any page can take in one place
	if len(text) > longest {
		return nil, st, false
	}
	for _, breakWords := range []bool{false, true} {
		for fitted = st; fitted.size >= smallest; fitted.size -= 0.25 {
			lines, whole := s.wrap(text, width, fitted)
			if (whole || breakWords) && float64(len(lines))*leading*fitted.size <= height {
				return lines, fitted, true
			}
		}
	}
	return nil, st, false
}

// writeLines sets lines downwards from a top edge.
func (s *scene) writeLines(lines []string, top point, st style) {
	for i, line := range lines {
		s.write(line, top.plus(point{0, (float64(i) + 0.5) * leading * st.size}), st)
	}
}
