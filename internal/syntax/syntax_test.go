package syntax_test

import (
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/testkit"
)

// show writes a tree on one line. Code that is no literal stands in <>.
func show(n syntax.Node) string {
	var items []string
	switch n.Kind {
	case syntax.Map:
		for key, value := range n.Pairs() {
			items = append(items, show(key)+"="+show(value))
		}
		return n.Text + "{" + strings.Join(items, " ") + "}"
	case syntax.List:
		for _, item := range n.Items {
			items = append(items, show(item))
		}
		return n.Text + "[" + strings.Join(items, " ") + "]"
	case syntax.Quoted:
		return "'" + n.Text + "'"
	case syntax.Expression:
		return "<" + n.Text + ">"
	default:
		return n.Text
	}
}

func program(source string) (syntax.Node, bool, error) {
	return syntax.Program(source, func(name string) bool { return name == "wanted" })
}

func TestRemarksAndTheCodeThatLooksLikeThem(t *testing.T) {
	for source, want := range map[string]string{
		"a = 1 # b = 2":                           "{a=1}",
		"#a = [1]\nb = 2":                         "{b=2}",
		"class C {\n#a = [1]\n# b = 2\n}":         "{#a=[1]}",
		"class C { this.#a = [1] }":               "{this.#a=[1]}",
		"a = 1 % one\n% b = 2":                    "{a=1}",
		"a = [1 % 1\n]":                           "{a=[1]}",
		"a = x % 3; b = [2]":                      "{a=x % 3 b=[2]}",
		"let a = x % y; let b = [2]":              "{a=x % y b=[2]}",
		"%{\na = 1\n%}\nb = 2":                    "{b=2}",
		"@a %{1 => 2}":                            "{@a={1=2}}",
		"n = 2\na = 8 // n\nb = 8 // why\nc = 1":  "{n=2 a=8 // n b=8 c=1}",
		"const a = 8 // 2":                        "{a=8}",
		"a = [8] // 2":                            "{a=<[8] // 2>}",
		"print \"a = 1; b = 2\" + 'c = 3; d = 4'": "{}",
		"a = 1; /* b = 2; /* c = 3":               "{a=1 =<a = 1; /* b = 2; /* c = 3>}",
		"// 2\na = 1":                             "{a=1}",
		"a = 8 // two words":                      "{a=8}",
		"a = 1 /* b = 2 */; c = 3":                "{a=1 c=3}",
		"a = \"// b\"\n'''\nc = 2\n'''":           "{a='// b'}",
	} {
		root, _, err := program(source)
		testkit.Must(t, err)
		testkit.Equal(t, source, show(root), want)
	}
}

func TestStatements(t *testing.T) {
	for _, c := range []struct {
		source, want string
		plain        bool
	}{
		{"a = [1, 2; 3, 4]\nB: int = a", "{a=[[1 2] [3 4]] B=<a>}", true},
		{"n = 3\na = Map.of(n, 2)", "{n=3 a={3=2}}", true},
		{"a = Ann, Bob\nb = 2d6:max", "{a=Ann, Bob b=2d6:max}", true},
		{"x = 1\na = x, y", "{x=1 a=1}", false},
		{"a.put(1, 2)\nb[3] = 4", "{a.put=[1 2] b={3=4}}", false},
		{"a, b.c = 1, [2]\n  d, e = pair", "{a=1 b.c=[2] d=<pair> e=<pair>}", false},
		{"a = 8, 6 # why\nb = 1, 2, 3; c = 4", "{a=[8 6] b=[1 2 3] c=4}", false},
		{"a: 8, 6", "{a=8 =<a: 8, 6>}", false},
		{"f(x,\n  a=8, 6\n)", "{a=8 =<a=8, 6>}", false},
		{"a, b = 1, ]", "{a=<1, ]> b=<1, ]>}", false},
		{"int a, b = 1", "{b=1}", false},
		{"f(\n  a, b=1)", "{b=1}", false},
		{"a, b = [1, 2].T, 3", "{a=<[1, 2].T, 3> b=<[1, 2].T, 3>}", false},
		{"a, b = 1, 2", "{a=1 b=2}", false},
		{"x = 1; a, b = 2", "{x=1 b=2}", false},
		{"a = 1\na = 2\nb = a", "{a=1 a=2 b=<a>}", true},
		{"a = 'x'\nb = a", "{a='x' b='x'}", true},
		{"a\u00a0=\u00a0[1]", "{a=[1]}", true},
		{"a = [b[0]]\nc = 1", "{a=<[b[0]]> c=1}", false},
		{"a == b", "{}", false},
		{"wait 5", "{=<wait 5>}", false},
		{"a = [[1, 2] as const] as const", "{a=[[1 2]]}", true},
		{"a = [1, 2,\n  x] + b", "{a=<[1, 2,\n  x] >}", false},
		{"a = %{1 => %{2 => 3}}", "{a={1={2=3}}}", true},
		{"a = listOf([1, 2])\nb = asList([1, 2])\nc = new int[][]{{1, 2}}", "{a=[[1 2]] b=[[1 2]] c=[[1 2]]}", true},
		{"a = Map.ofEntries(entry(1, 2))\nb = dict([(1, 2)])\nc = pair(1, 2)", "{a=[[1 2]] b=[[1 2]] c=[1 2]}", true},
		{"a.add([1, 2])", "{a.add=[1 2]}", false},
		{"a = new HashMap<>() {{ put(1, 2); add(3, 4); }}", "{a=[] a=[1 2] a=[3 4]}", false},
		{"f(x,\n  a=b, c\n)", "{a=b}", false},
		{"x = 1; some more words", "{x=1}", false},
		{"#define N 5", "{N=5}", true},
		{"a:\n  [1]", "{a=[1]}", false},
		{"else:\n  a = 1", "{a=1}", false},
		{"import os\nRoll two dice.\nif x > 7: pass", "{='Roll two dice.' =<if x > 7: pass>}", false},
	} {
		root, plain, err := program(c.source)
		testkit.Must(t, err)
		testkit.Equal(t, c.source, []any{show(root), plain}, []any{c.want, c.plain})
	}
}

func TestMarksOfAKey(t *testing.T) {
	for source, want := range map[string]syntax.Marks{
		"a = 1":                  0,
		"  a = 1":                syntax.Local,
		"  a, b = 1, 2":          syntax.Local,
		"  A = 1":                0,
		"  static int a = 1":     0,
		"a: 1":                   syntax.Property,
		"a(1)":                   syntax.Adds,
		"f(x, a=1)":              syntax.Local | syntax.Argument,
		"f(x, () => { a = 1; })": syntax.Local,
		"f(x + (y)) ; a = 1":     syntax.Local,
	} {
		root, _, err := program(source)
		testkit.Must(t, err)
		testkit.Equal(t, source, root.Items[len(root.Items)-2].Marks, want)
	}
}

func TestAListThatIsAltered(t *testing.T) {
	for source, want := range map[string]bool{"a = [1 2]'": true, "a = [1, 2].T": true, "a = [1, 2] + b": false, "a = 'x'.upper()": false} {
		root, _, err := program(source)
		testkit.Must(t, err)
		testkit.Equal(t, source, root.Items[1].Is(syntax.Altered), want)
	}
}

func TestOnlyWantedPairsAreFreeOfTheLimit(t *testing.T) {
	_, _, err := program(strings.Repeat("wanted(3, 4)\n", 200_001))
	testkit.Must(t, err)
	for _, statement := range []string{"other(3, 4)\n", "wanted(3)\n"} {
		_, _, err = program(strings.Repeat(statement, 200_001))
		testkit.Fails(t, err, snakes.ErrLimit, "200,000")
	}
}

func TestLiteral(t *testing.T) {
	root, _, err := syntax.Literal("{a: (1, 'x'), // why\n \"b\": [],}; ", 1)
	testkit.Must(t, err)
	testkit.Equal(t, "tree", show(root), "{a=[1 'x'] 'b'=[]}")
	root, _, err = syntax.Literal("[null, None, 'null']", 1)
	testkit.Must(t, err)
	testkit.Equal(t, "kinds", []syntax.Kind{root.Items[0].Kind, root.Items[1].Kind, root.Items[2].Kind}, []syntax.Kind{syntax.Null, syntax.Null, syntax.Quoted})
	_, _, err = syntax.Literal("{a: 1}\n{a: 2}", 1)
	testkit.Fails(t, err, syntax.ErrSecondDocument)
	_, _, err = syntax.Literal("[1] {", 1)
	testkit.Fails(t, err, nil, "the end of the file")
}

func TestYAMLIsMendedOnlyOnRequest(t *testing.T) {
	for source, want := range map[string]string{
		"a:\n\tb: 1":                         "{a={b=1}}",
		"a:\u00a0[1]\nb: 2":                  "{a=[1] b=2}",
		"// c\na: [1] // d\nb: x[0] // 2":    "{a=[1] b=x[0] // 2}",
		"a: |\n  // b\n\n  [1] // c\n// d\n": "{a='// b\n\n[1] // c'}",
		"a: |\n  b\nc:\n  - [1] // d":        "{a='b' c=[[1]]}",
		"a: # x > y\n  - [1] // d":           "{a=[[1]]}",
		"a:\n- >-\n  // b\n- [1] // c":       "{a=['// b' [1]]}",
	} {
		doc := syntax.Document{Text: source}
		_, err := doc.YAML()
		testkit.Fails(t, err, nil, "YAML is broken")
		root, err := doc.MendedYAML()
		testkit.Must(t, err)
		testkit.Equal(t, source, show(root), want)
	}
}

func TestXML(t *testing.T) {
	root, prefixed, err := syntax.XML(`<a xmlns="u" xmlns:p="v" n="1"><b p:m="2">x</b><b p:m="3"/><c/></a>`)
	testkit.Must(t, err)
	testkit.Equal(t, "tree", show(root), "{a={n='1' b=['x' ] c=}}")
	testkit.Equal(t, "b is repeated", root.Items[1].Items[3].Marks, syntax.Repeated)
	testkit.Equal(t, "prefixed", prefixed, []syntax.Node{syntax.At(1, syntax.Scalar, "m")})
}

func TestTextBesideAttributesInXML(t *testing.T) {
	root, _, err := syntax.XML(`<a n="1">x<b>1</b><b>2</b><b>3</b></a>`)
	testkit.Must(t, err)
	testkit.Equal(t, "tree", show(root), "{a={n='1' b=['1' '2' '3'] text='x'}}")
}

func TestAMergeTakesTheOwnKeyAndThenTheEarliest(t *testing.T) {
	root, err := syntax.YAML("{<<: [{a: 1, b: 1}, {b: 2, c: 2}], a: 0}")
	testkit.Must(t, err)
	testkit.Equal(t, "tree", show(root), "{a=0 b=1 c=2}")
}

func TestTheLimitsOfATree(t *testing.T) {
	_, _, err := syntax.XML(strings.Repeat("<a>", 40))
	testkit.Fails(t, err, snakes.ErrLimit, "32 levels")
	_, _, err = program("a = " + strings.Repeat("[", 40))
	testkit.Fails(t, err, snakes.ErrLimit, "32 levels")
	_, _, err = syntax.XML(strings.Repeat("<=", syntax.MaxValues/3+1))
	testkit.Fails(t, err, syntax.ErrManyValues)
	_, _, err = syntax.Literal(strings.Repeat(",:", syntax.MaxValues/2+1), 1)
	testkit.Fails(t, err, syntax.ErrManyValues)
	_, err = syntax.YAML(strings.Repeat(",", 1_000_001))
	testkit.Fails(t, err, snakes.ErrLimit, "values in YAML")
}

func TestItemTextsCanBeLeftEarly(t *testing.T) {
	for source, want := range map[string]string{"[1, 2]": "1", "{a: 1, b: 2}": "a: 1"} {
		root, _, err := syntax.Literal(source, 1)
		testkit.Must(t, err)
		for item := range root.ItemTexts(false) {
			testkit.Equal(t, source, item, want)
			break
		}
	}
}

func TestWhatYAMLWouldReadOtherwiseIsMarked(t *testing.T) {
	for source, want := range map[string]bool{
		"[&a 1, 2]": true, "[*a, 2]": true, "{<<: {a: 1}}": true, `['a\n', "b\n"]`: true, `["a\n", 'b']`: false,
	} {
		_, hasYAMLMarks, err := syntax.Literal(source, 1)
		testkit.Must(t, err)
		testkit.Equal(t, source, hasYAMLMarks, want)
	}
}

func TestALiteralOutsideAProgramHasNoRowsOrTypes(t *testing.T) {
	for _, source := range []string{"[1, 2; 3, 4]", "[1\n2]"} {
		_, _, err := syntax.Literal(source, 1)
		testkit.Fails(t, err, nil, "a comma or ]")
	}
	root, _, err := syntax.Literal("[a<b, c>d]", 1)
	testkit.Must(t, err)
	testkit.Equal(t, "items", len(root.Items), 2)
}

func TestXMLMayNameTheEncodingThatItHad(t *testing.T) {
	root, _, err := syntax.XML(`<?xml version="1.0" encoding="windows-1252"?><a>Zoë</a>`)
	testkit.Must(t, err)
	testkit.Equal(t, "tree", show(root), "{a='Zoë'}")
}

func TestAMergeOfWhatIsNoMapIsKept(t *testing.T) {
	root, err := syntax.YAML("{<<: [1, 2], a: [{b: 3}]}")
	testkit.Must(t, err)
	testkit.Equal(t, "tree", show(root), "{<<=[1 2] a=[{b=3}]}")
}
