package syntax_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/internal/syntax"
)

func ExampleProgram() {
	root, _, _ := syntax.Program(strings.Join([]string{"val apples: Map<Int, Int> = mapOf(1 to 2)", "pears = [1, 2; 3, 4; 5, 6];", "if x > 7: stop()"}, "\n"), func(string) bool { return true })
	for key, value := range root.Pairs() {
		fmt.Printf("%d %q %v\n", key.Line(), key.Text, value)
	}
	// Output:
	// 1 "apples" a list of 1
	// 2 "pears" a list of 3
	// 3 "" "if x > 7: stop()"
}
