//go:build js && wasm

// Wasm offers the page's bridge to the worker that loads it.
package main

import (
	"runtime"
	"runtime/debug"
	"syscall/js"

	"github.com/snakes/snakes/web/internal/bridge"
)

func main() {
	// The worker puts the first collection of garbage off. After that one, long work must not take so much memory.
	const usualGCPercent = 100
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usualGCPercent)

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
