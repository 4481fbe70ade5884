package grammar

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// While a question is parsed, control characters stand in for its escaped marks. No decoded text has any.
var (
	hideEscapes = strings.NewReplacer(`\\`, "\x01", `\~`, "\x02", `\=`, "\x03", `\#`, "\x04", `\{`, "\x05", `\}`, "\x06", `\:`, "\x07", `\n`, "\x08")
	showEscapes = strings.NewReplacer("\x01", `\`, "\x02", "~", "\x03", "=", "\x04", "#", "\x05", "{", "\x06", "}", "\x07", ":", "\x08", "\n")
)

var (
	// Only GIFT opens braces so. A set, or LaTeX, does not.
	giftOpening   = lazy.Compile(`^\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[}#])`)
	setInSentence = lazy.Compile(`^\{[TF]\} *[^\s.]`)
	giftName      = lazy.Compile(`(?s)^::.*?::\s*`)
	giftFormat    = lazy.Compile(`^\[(html|moodle|plain|markdown)\]`)
)

// A giftBlock is one question's text, with its escapes hidden.
type giftBlock struct {
	line int
	text string
}

// IsGIFT reports whether a text is in that form, and not a list that only mentions braces.
func IsGIFT(lines []quiz.Line) bool {
	const enough = 200
	blocks := giftBlocks(lines[:min(len(lines), enough)])
	var answered, linesOfProse int
	for _, block := range blocks {
		if giftName.MatchString(block.text) && strings.Contains(block.text, "{") {
			return true
		}
		openings := answerOpenings(block.text)
		if len(openings) == 0 || setInSentence.MatchString(block.text[openings[0]:]) {
			linesOfProse += 1 + strings.Count(block.text, "\n")
			continue
		}
		answered++
		_, after, _ := strings.Cut(block.text[openings[0]:], "}")
		linesOfProse += strings.Count(block.text[:openings[0]], "\n") + 2*strings.Count(after, "\n")
	}
	return answered > 0 && linesOfProse <= 2*answered
}

// giftBlocks parts the questions at blank lines, and also where a line opens a second set of answers.
func giftBlocks(lines []quiz.Line) []giftBlock {
	var blocks []giftBlock
	var open []string
	var firstLine int
	var hasAnswers, isClosed bool
	closeBlock := func() {
		if len(open) > 0 {
			blocks = append(blocks, giftBlock{line: firstLine, text: strings.TrimSpace(strings.Join(open, "\n"))})
		}
		open = nil
		hasAnswers = false
		isClosed = false
	}
	for _, line := range lines {
		content := hideEscapes.Replace(line.Text)
		isRemark := strings.HasPrefix(content, "//") || strings.HasPrefix(content, "$CATEGORY:")
		opensAnswers := strings.HasSuffix(content, "{") || len(answerOpenings(content)) > 0
		startsAnother := isClosed && !isRemark && (opensAnswers || strings.HasPrefix(content, "::"))
		if line.AfterBlank || startsAnother {
			closeBlock()
		}
		if isRemark {
			continue
		}
		if open == nil {
			firstLine = line.Number
		}
		open = append(open, content)
		hasAnswers = hasAnswers || opensAnswers
		isClosed = hasAnswers && strings.LastIndex(content, "}") > strings.LastIndex(content, "{")
	}
	closeBlock()
	return blocks
}

// answerOpenings returns where the first two sets of answers begin.
func answerOpenings(content string) []int {
	var openings []int
	for at := 0; at < len(content) && len(openings) < 2; at++ {
		mayOpen := content[at] == '{' && at+1 < len(content) && strings.IndexByte("=~#TF \t\n", content[at+1]) >= 0
		if mayOpen && giftOpening.MatchString(quiz.Opening(content[at:])) {
			openings = append(openings, at)
		}
	}
	return openings
}

// ReadGIFT adds the questions that a board can ask.
func ReadGIFT(d *quiz.Draft, lines []quiz.Line) error {
	for _, block := range giftBlocks(lines) {
		err := block.read(d)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b giftBlock) read(d *quiz.Draft) error {
	body := giftName.ReplaceAllString(b.text, "")
	format := giftFormat.FindString(body)
	body = body[len(format):]
	shown := func(part string) string { return b.shown(d, format, part) }
	if strings.Count(body, "{") != strings.Count(body, "}") {
		return text.Fault{Line: b.line, Err: say.New("reading.gift_braces")}
	}
	openings := answerOpenings(body)
	start := strings.LastIndex(body, "{") // one short answer, or none, needs no mark
	if len(openings) > 0 {
		start = openings[0]
	}
	if start < 0 {
		d.LeaveOut(b.line, say.New("reading.left_out_description"), shown(body))
		return nil
	}
	isCloze := strings.HasPrefix(body[start:], "{1:") || strings.HasPrefix(body[start:], "{:")
	if len(openings) > 1 || isCloze {
		d.LeaveOut(b.line, say.New("reading.left_out_several_gaps"), shown(body[:start]))
		return nil
	}
	answers, after, closed := strings.Cut(body[start+1:], "}")
	if !closed || strings.Contains(answers, "{") {
		return text.Fault{Line: b.line, Err: say.New("reading.gift_brace_in_answers")}
	}
	ask := body[:start]
	if strings.TrimSpace(after) != "" {
		ask += quiz.Gap + after
	}
	q := quiz.Question{Ask: shown(ask), Line: b.line}
	unfit, err := giftAnswers(&q, answers, shown)
	switch {
	case err != nil:
		return text.Fault{Line: b.line, Err: err}
	case unfit != nil:
		d.LeaveOut(b.line, unfit, q.Ask)
		return nil
	case q.Ask == "" || slices.Contains(q.Options, ""):
		d.LeaveOut(b.line, say.New("reading.left_out_empty_option"), q.Ask)
		return nil
	}
	return d.Add(q)
}

// shown turns a part of the question into plain text. A part may name a format of its own.
func (b giftBlock) shown(d *quiz.Draft, format, part string) string {
	part = strings.TrimSpace(part)
	own := giftFormat.FindString(part)
	if own != "" {
		format = own
	}
	part = showEscapes.Replace(part[len(own):])
	switch {
	case format == "[html]":
		return plainText(d, b.line, part)
	case format != "[plain]" && HasHTML(part):
		return plainText(d, b.line, strings.ReplaceAll(part, "\n", "<br>"))
	}
	return strings.TrimSpace(part)
}
