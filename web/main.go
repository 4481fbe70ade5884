// Web writes snakes.html: the whole game and a maker of boards, in one file that needs
// no server. Run it in a checkout:
//
//	go run ./web [-o snakes.html]
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/snakes/snakes/narration"
)

func main() {
	output := flag.String("o", "snakes.html", "the `file` to write")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	page, err := build()
	if err == nil {
		err = write(*output, page)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
	fmt.Printf("Wrote %s (%.1f MB). Open it in a browser.\n", *output, float64(len(page))/1e6)
}

// write replaces only an earlier page.
func write(path string, page []byte) error {
	old, _ := os.ReadFile(path)
	isAPage := bytes.Contains(old, []byte(`<meta name="generator" content="Snakes">`))
	if len(old) > 0 && !isAPage {
		return fmt.Errorf("%s holds something else, so it is not overwritten: choose another name", path)
	}
	return os.WriteFile(path, page, 0o644)
}

func build() ([]byte, error) {
	folder, err := runGo("list", "-f", "{{.Dir}}", "github.com/snakes/snakes/web")
	if err != nil {
		return nil, err
	}
	var failures []error
	check := func(text string, err error) string {
		failures = append(failures, err)
		return text
	}
	read := func(path ...string) string {
		data, err := os.ReadFile(filepath.Join(path...))
		return check(string(data), err)
	}
	goRuntime := read(check(runGo("env", "GOROOT")), "lib", "wasm", "wasm_exec.js")
	page := strings.NewReplacer(
		"/*TITLE*/", html.EscapeString(narration.English.Say("game.title")),
		"/*UNABLE*/", needsInEachLanguage(),
		"/*CATALOGUE*/", check(catalogue(folder)),
		"/*STYLE*/", check(bundle(folder, "style.css", api.ES2022)),
		"/*NEEDS*/", check(bundle(folder, "needs.ts", api.ES2015)),
		"/*SCRIPT*/", check(bundle(folder, "main.ts", api.ES2022)),
		"/*WORKER*/", goRuntime+check(bundle(folder, "worker.ts", api.ES2022)),
		"/*ENGINE*/", check(packEngine(folder)),
		"/*NOTICES*/", html.EscapeString(read(folder, "notices.txt")),
	).Replace(read(folder, "page", "index.html"))
	return []byte(page), errors.Join(failures...)
}

func runGo(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func bundle(folder, entry string, target api.Target) (string, error) {
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:    filepath.Join(folder, "page"),
		EntryPoints:      []string{entry},
		Bundle:           true,
		Target:           target,
		MinifyWhitespace: true,
	})
	if len(result.Errors) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}

// inliningFlags keep inlining to the packages with hot loops. Elsewhere it only makes the page larger and slower to start.
func inliningFlags() []string {
	const module = "github.com/snakes/snakes"
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/...", "math/...",
		module, module + "/internal/field", module + "/internal/markov", module + "/analysis", module + "/simulation", module + "/design",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

// packEngine compiles the library to WebAssembly, and returns it compressed and as text.
func packEngine(folder string) (string, error) {
	scratch, err := os.MkdirTemp("", "snakes-web")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is only scratch
	file := filepath.Join(scratch, "engine.wasm")
	build := []string{"build", "-C", folder, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	_, err = runGo(slices.Concat(build, inliningFlags(), []string{"./wasm"})...)
	if err != nil {
		return "", err
	}
	engine, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer // which never fails
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(engine)
	_ = packer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes()), nil
}
