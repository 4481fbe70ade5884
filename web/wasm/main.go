//go:build js && wasm

// Wasm offers the page's bridge to the worker that loads it.
package main

import (
	"syscall/js"

	"github.com/snakes/snakes/web/internal/bridge"
)

func main() {
	var b bridge.Bridge
	js.Global().Set("snakes", js.FuncOf(func(_ js.Value, args []js.Value) any {
		file := make([]byte, args[2].Length())
		js.CopyBytesToGo(file, args[2])
		return string(b.Call(args[0].String(), []byte(args[1].String()), file))
	}))
	select {}
}
