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
	bad, isBroken := errors.AsType[*xml.SyntaxError](err)
	if isBroken {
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
	n := At(line, Map, "")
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
	places := map[string]int{}
	for {
		token, err := decoder.Token()
		_, isEnd := token.(xml.EndElement)
		if isEnd || errors.Is(err, io.EOF) {
			return withText(n, strings.TrimSpace(content.String())), nil
		}
		if err != nil {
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
			addChild(&n, token.Name.Local, child, places)
		}
	}
}

// addChild takes the places among the parent's items of its children so far, by name.
func addChild(parent *Node, name string, child Node, places map[string]int) {
	place, isRepeated := places[name]
	if !isRepeated {
		parent.Items = append(parent.Items, At(child.Line(), Scalar, name), child)
		places[name] = len(parent.Items) - 1
		return
	}
	namesakes := &parent.Items[place]
	if namesakes.Kind != List {
		*namesakes = At(namesakes.Line(), List, "", *namesakes)
		namesakes.Marks = Repeated
	}
	namesakes.Items = append(namesakes.Items, child)
}

func withText(n Node, content string) Node {
	switch {
	case len(n.Items) == 0 && content == "":
		n.Kind = Null
	case len(n.Items) == 0:
		n.Kind = Quoted
		n.Text = content
	case content != "":
		n.Items = append(n.Items, At(n.Line(), Scalar, "text"), At(n.Line(), Quoted, content))
	}
	return n
}
