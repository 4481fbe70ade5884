package safefile_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/safefile"
)

func ExampleWrite() {
	fmt.Println(safefile.Write(".", []byte("not over a folder")))
	// Output: cannot write .: it is not a plain file; nothing was changed, so choose another place or mend this one
}
