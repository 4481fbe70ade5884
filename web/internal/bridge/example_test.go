package bridge_test

import (
	"fmt"

	"github.com/snakes/snakes/web/internal/bridge"
)

func ExampleBridge_Call() {
	var h bridge.Bridge
	fmt.Printf("%s\n", h.Call([]byte(`{"op": "yaml", "board": {"size": 20, "snakes": {"17": 4}}}`), nil))
	fmt.Printf("%s\n", h.Call([]byte(`{"op": "dance"}`), nil))
	// Output:
	// {"result":"size: 20\nsnakes:\n  17: 4\nladders: {}\n"}
	// {"error":"the request \"dance\" is not known"}
}
