package grammar

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

var markup = lazy.Compile(`(?i)</(?:[abiup]|div|span|font|em|strong|su[bp]|li|h\d)>|<br ?/?>|<img [^>]*src=|&(?:nbsp|amp|lt|gt|quot|#\d+);`)

// HasHTML reports whether text has tags or entities, and not just a sign for less than.
func HasHTML(content string) bool {
	return strings.ContainsAny(content, "<&") && markup.MatchString(content)
}

// plainText returns what a browser would show of some HTML, and notes what text cannot show.
func plainText(d *quiz.Draft, line int, source string) string {
	var shown []byte
	var smalls openSmalls
	tokens := html.NewTokenizer(strings.NewReader(source))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		token := tokens.Token()
		opens := kind != html.EndTagToken
		tag := token.DataAtom
		isSmall := tag == atom.Sup || tag == atom.Sub
		switch {
		case kind == html.ErrorToken: // the end, perhaps inside what only looked like a tag
			return withoutSpareSpace(string(smalls.closeAll(append(shown, raw...))))
		case kind == html.TextToken:
			shown = append(shown, strings.ReplaceAll(token.Data, "\n", " ")...)
		case slices.Contains(unreadTags, tag):
			if kind == html.StartTagToken {
				tokens.Next() // their text is not for reading
			}
		case slices.Contains(mediaTags, tag):
			noteMedia(d, line)
		case isSmall && opens:
			shown = smalls.open(shown, tag == atom.Sup)
		case isSmall:
			shown = smalls.closeLast(shown)
		case tag == atom.Rt && opens:
			shown = append(shown, '(')
		case tag == atom.Rt:
			shown = append(shown, ')')
		default:
			shown = append(shown, spaceOfTag[tag]...)
		}
	}
}

func noteMedia(d *quiz.Draft, line int) { d.Remark(line, say.New("reading.remark_media"), "") }

var (
	unreadTags = []atom.Atom{atom.Script, atom.Style, atom.Rp}
	mediaTags  = []atom.Atom{atom.Img, atom.Audio, atom.Video, atom.Svg, atom.Iframe}
)

var spaceOfTag = map[atom.Atom]string{
	atom.Br: "\n", atom.Hr: "\n", atom.P: "\n", atom.Div: "\n", atom.Li: "\n", atom.Tr: "\n", atom.Pre: "\n", atom.Blockquote: "\n",
	atom.H1: "\n", atom.H2: "\n", atom.H3: "\n", atom.H4: "\n", atom.H5: "\n", atom.H6: "\n", atom.Td: " ", atom.Th: " ",
}

func withoutSpareSpace(shown string) string {
	var lines []string
	for line := range strings.Lines(shown) {
		line = quiz.SingleSpaced(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
