package say

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sources returns the project's own code, by path, without its tests.
func sources(t *testing.T) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" || entry.Name() == ".git" {
			return fs.SkipDir
		}
		isCode := slices.Contains([]string{".go", ".ts"}, filepath.Ext(path)) || entry.Name() == "index.html"
		if !isCode || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, ".test.ts") {
			return nil
		}
		text, err := os.ReadFile(path)
		all[path] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheCodeUsesEveryKeyAndNoOther(t *testing.T) {
	english := English.Sentences()
	groups := map[string]bool{}
	for key := range english {
		group, _, _ := strings.Cut(key, ".")
		groups[group] = true
	}
	used := map[string]bool{}
	for path, text := range sources(t) {
		keyLike := regexp.MustCompile(`"(([a-z]+)\.[a-z0-9_]+)"`)
		if filepath.Ext(path) == ".html" {
			keyLike = regexp.MustCompile(`\{(([a-z]+)\.\w+)\}`)
		}
		for _, found := range keyLike.FindAllStringSubmatch(text, -1) {
			key, isOurs := found[1], groups[found[2]] && !strings.HasSuffix(found[1], ".json") // which is a file
			used[key] = true
			if isOurs && english[key] == nil {
				t.Errorf("%s names %s, which en.yaml lacks", path, key)
			}
		}
	}
	for key := range english {
		if !used[key] {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestEachSentenceIsGivenItsValues(t *testing.T) {
	english, calls := English.Sentences(), 0
	check := func(path, key string, values int) {
		calls++
		wanted := placeholdersIn(english[key]["other"])
		if english[key] != nil && len(wanted) != values {
			t.Errorf("%s gives %s %d values, for %v", path, key, values, wanted)
		}
	}
	for path, text := range sources(t) {
		switch filepath.Ext(path) {
		case ".go":
			forEachCallInGo(t, text, func(key string, values int) { check(path, key, values) })
		case ".ts":
			for _, at := range regexp.MustCompile(`\bsay\(\s*"([\w.]+)"`).FindAllStringSubmatchIndex(text, -1) {
				check(path, text[at[2]:at[3]], commasUntilClosed(text[at[1]:]))
			}
		default:
			for _, found := range regexp.MustCompile(`\{([a-z]+\.\w+)\}`).FindAllStringSubmatch(text, -1) {
				check(path, found[1], 0)
			}
		}
	}
	if calls < len(english)/2 {
		t.Errorf("only %d calls were found", calls)
	}
}

func forEachCallInGo(t *testing.T, text string, found func(key string, values int)) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "", text, 0)
	if err != nil {
		t.Fatal(err)
	}
	placeOfKey := map[string]int{"Say": 0, "say": 0, "New": 0, "legOf": 0, "Refuse": 1, "refuse": 1}
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		name, _ := call.Fun.(*ast.Ident)
		selector, isSelector := call.Fun.(*ast.SelectorExpr)
		if isSelector {
			name = selector.Sel
		}
		place, takesAKey := placeOfKey[name.String()]
		if !takesAKey || place >= len(call.Args) || call.Ellipsis.IsValid() {
			continue
		}
		literal, isLiteral := call.Args[place].(*ast.BasicLit)
		if isLiteral {
			key, _ := strconv.Unquote(literal.Value)
			found(key, len(call.Args)-place-1)
		}
	}
}

// commasUntilClosed counts the further arguments of a call in the page's script.
func commasUntilClosed(rest string) (commas int) {
	depth := 0
	for i, r := range rest {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r) && depth == 0:
			return commas
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0 && !strings.HasPrefix(strings.TrimSpace(rest[i+1:]), ")"):
			commas++
		}
	}
	return commas
}
