//go:build js && wasm

// Wasm offers the page's bridge to the worker that loads it.
package main

import (
	"syscall/js"

	"github.com/snakes/snakes/web/internal/bridge"
)

func main() {
	var h bridge.Bridge
	js.Global().Set("snakes", js.FuncOf(func(_ js.Value, args []js.Value) any {
		file := make([]byte, args[1].Length())
		js.CopyBytesToGo(file, args[1])
		return string(h.Call([]byte(args[0].String()), file))
	}))
	select {}
}
