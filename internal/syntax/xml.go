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
//
// Attributes with a prefix, such as xsi:type, are left out. Their names are returned, each once.
func XML(source string) (root Node, prefixed []Node, err error) {
	if strings.Count(source, "<")+2*strings.Count(source, "=") > MaxValues {
		return root, nil, ErrManyValues
	}
	decoder := &xmlDecoder{Decoder: xml.NewDecoder(strings.NewReader(source)), isListed: map[string]bool{}}
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	root, err = element(decoder, nil, 0)
	if bad, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = text.Faultf(bad.Line, "the XML is broken (%.200s): close each tag and quote", bad.Msg)
	}
	return root, decoder.prefixed, err
}

type xmlDecoder struct {
	*xml.Decoder
	prefixed []Node
	isListed map[string]bool
}

func element(decoder *xmlDecoder, attributes []xml.Attr, depth int) (Node, error) {
	line, _ := decoder.InputPos()
	n, places := At(line, Map, ""), map[string]int{}
	if depth > maxDepth {
		return n, text.Fault{Line: line, Err: errTooDeep}
	}
	for _, attribute := range attributes {
		key := At(line, Scalar, attribute.Name.Local)
		switch {
		case attribute.Name.Space == "xmlns", key.Text == "xmlns":
		case attribute.Name.Space == "":
			n.Items = append(n.Items, key, At(line, Quoted, attribute.Value))
		case !decoder.isListed[key.Text]:
			decoder.isListed[key.Text] = true
			decoder.prefixed = append(decoder.prefixed, key)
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
				n.Items[i].Marks = Repeated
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
