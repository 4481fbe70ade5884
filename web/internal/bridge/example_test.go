package bridge_test

import (
	"fmt"

	"github.com/snakes/snakes/web/internal/bridge"
)

func ExampleBridge_Call() {
	var b bridge.Bridge
	fmt.Printf("%s\n", b.Call("yaml", "en", []byte(`{"board": {"size": 20, "snakes": {"17": 4}}}`), nil))
	fmt.Printf("%s\n", b.Call("dance", "en", nil, nil))
	// Output:
	// {"result":"size: 20\nsnakes:\n  17: 4\nladders: {}\n"}
	// {"fault":{"Text":"the request \"dance\" is not known","Field":"","Index":0,"Value":0}}
}
