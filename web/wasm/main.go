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
		operation := args[0].String()
		language := args[1].String()
		request := []byte(args[2].String())
		file := make([]byte, args[3].Length())
		js.CopyBytesToGo(file, args[3])
		return string(b.Call(operation, language, request, file))
	}))
	select {}
}
