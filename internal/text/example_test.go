package text_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/internal/text"
)

func Example() {
	content, guessed, _ := text.Decode(strings.NewReader("Zo\xeb\r\n"))
	n, _ := text.Number("٢٧,0")
	fmt.Printf("%q %v %d\n", content, guessed, n)
	// Output: "Zoë\n" true 27
}
