package syntax

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/snakes/snakes/internal/text"
)

// XML reads a document as a map of its one element. An element is a map of its attributes
// and children, or else its text. Children that share a name become one list.
func XML(source string) (Node, error) {
	if strings.Count(source, "<")+2*strings.Count(source, "=") > MaxValues {
		return Node{}, ErrManyValues
	}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	root, err := element(decoder, nil, 0)
	if bad, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = text.Faultf(bad.Line, "the XML is broken (%.200s): close each tag and quote", bad.Msg)
	}
	return root, err
}

func element(decoder *xml.Decoder, attributes []xml.Attr, depth int) (Node, error) {
	line, _ := decoder.InputPos()
	n, places := At(line, Map, ""), map[string]int{}
	if depth > maxDepth {
		return n, text.Fault{Line: line, Err: errTooDeep}
	}
	for _, attribute := range attributes {
		if attribute.Name.Space == "" && attribute.Name.Local != "xmlns" {
			n.Items = append(n.Items, At(line, Scalar, attribute.Name.Local), At(line, Quoted, attribute.Value))
		}
	}
	var content strings.Builder
	for {
		token, err := decoder.Token()
		if _, ended := token.(xml.EndElement); ended || errors.Is(err, io.EOF) {
			return withText(n, strings.TrimSpace(content.String())), nil
		} else if err != nil {
			return n, err
		}
		switch token := token.(type) {
		case xml.CharData:
			content.Write(token)
		case xml.StartElement:
			child, err := element(decoder, token.Attr, depth+1)
			if err != nil {
				return n, err
			}
			if i, again := places[token.Name.Local]; !again {
				n.Items = append(n.Items, At(child.Line(), Scalar, token.Name.Local), child)
				places[token.Name.Local] = len(n.Items) - 1
			} else if first := n.Items[i]; first.Kind != List {
				n.Items[i] = At(first.Line(), List, "", first, child)
			} else {
				n.Items[i].Items = append(n.Items[i].Items, child)
			}
		}
	}
}

func withText(n Node, content string) Node {
	switch {
	case len(n.Items) == 0 && content == "":
		n.Kind = Null
	case len(n.Items) == 0:
		n.Kind, n.Text = Quoted, content
	case content != "":
		n.Items = append(n.Items, At(n.Line(), Scalar, "text"), At(n.Line(), Quoted, content))
	}
	return n
}
