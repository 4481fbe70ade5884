package boardfile

import (
	"iter"
	"strings"
	"unicode"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// counted reads the form of coding exercises: perhaps the size, a count and that
// many snakes, a count and ladders, and perhaps a count and the players' names.
type counted struct {
	*draft
	next func() (int, string, bool)
	line int
	text string // of the present line; empty at the end
}

func isCount(line string) bool {
	line = trimRow(line)
	return line != "" && len(line) < 40 && strings.Trim(line, "0123456789") == ""
}

// trimRow cuts a comment, and the empty fields that a spreadsheet adds.
func trimRow(line string) string { return strings.TrimRight(withoutComment(line), ",; \t") }

func (c *counted) advance() {
	for more := true; more; {
		var line int
		if line, c.text, more = c.next(); more {
			c.line = line
		}
		if c.text = trimRow(c.text); c.text != "" {
			return
		}
	}
}

func (d *draft) readCounted(text string) {
	d.Shape, d.understood = "counted lists", true
	if !d.withinLineLimits(text) {
		return
	}
	next, stop := iter.Pull2(contentLines(text))
	defer stop()
	c := counted{draft: d, next: next}

	c.advance()
	count := c.take()
	if n, _ := parseNumber(count.text); n > 0 && isCount(c.text) {
		d.readMeasure("size", count)
		count = c.take()
	}
	c.readJumps(count, snakeKind)
	if c.text == "" {
		d.stopf(c.line, "the file ends before the count of ladders: add it, even if it is 0")
	}
	c.readJumps(c.take(), ladderKind)
	if c.text != "" && !d.stopped {
		c.readNames(c.take())
	}
}

func (c *counted) take() node {
	taken := scalarAt(c.line, c.text)
	c.advance()
	return taken
}

// readJumps reads up to the next count, so that a wrong count is seen for what it is.
func (c *counted) readJumps(count node, kind jumpKind) {
	found := 0
	for ; c.text != "" && !isCount(c.text) && !c.stopped; c.advance() {
		before := len(c.layout.Entities)
		if !c.readPairs(c.line, c.text, kind) {
			c.stopf(c.line, "%.60q is neither a %v nor a count: write two cells, such as `27 8`, or put a count before the list", c.text, kind)
		}
		found += max(1, len(c.layout.Entities)-before)
	}
	c.checkCount(count, found, kind.String())
}

func (c *counted) readNames(count node) {
	var names []string
	for ; c.text != "" && len(names) <= snakes.MaxPlayers; c.advance() {
		if !strings.ContainsFunc(c.text, unicode.IsLetter) && seemsJump(c.text) {
			c.stopf(c.line, "%.40q stands where a player's name should: list the jumps under the first two counts", c.text)
		}
		names = append(names, c.text)
	}
	// Names may also stand on one line.
	if want, _ := parseNumber(count.text); len(names) == 1 && want > 1 {
		if names = strings.SplitN(names[0], ",", snakes.MaxPlayers+1); len(names) == 1 && len(strings.Fields(names[0])) == want {
			names = strings.Fields(names[0])
		}
	}
	if len(names) > snakes.MaxPlayers || c.checkCount(count, len(names), "player") {
		c.setPlayers(count.at(), names)
	}
}

func (c *counted) checkCount(count node, found int, noun string) bool {
	want, ok := c.number(count, "the count")
	if ok && want != found {
		c.faultf(count.at(), "the count announces %s, but the list under it has %d: mend the count or the list", words.Count(want, noun), found)
	}
	return ok && want == found
}
