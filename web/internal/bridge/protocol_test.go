package bridge

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/questions"
)

var update = flag.Bool("update", false, "write page/protocol.ts")

const preamble = `// What the page may ask of the engine, and what comes back. It is written from the types of
// web/internal/bridge, where they are explained: go test ./web/internal/bridge -update

import type { Board, Rules } from "./board";
`

func TestTheScriptsTypesAreThoseOfGo(t *testing.T) {
	const path = "../../page/protocol.ts"
	p := protocol{t: t, interfaces: map[string]string{}}
	p.of(reflect.TypeFor[fault]())
	operations, list := new(Bridge).operations(), ""
	for _, name := range slices.Sorted(maps.Keys(operations)) {
		request := "Record<string, never>"
		if fields := p.fields(operations[name].request, true); fields != nil {
			request = "{ " + strings.Join(fields, "; ") + " }"
		}
		list += fmt.Sprintf("  %s: [%s, %s];\n", name, request, p.of(operations[name].result))
	}
	want := preamble + constants(t) + "\n/** Each operation's request and result. */\nexport interface Operations {\n" + list + "}\n"
	for _, name := range slices.Sorted(maps.Keys(p.interfaces)) {
		want += fmt.Sprintf("\nexport interface %s {\n  %s;\n}\n", name, p.interfaces[name])
	}
	if *update {
		testkit.Must(t, os.WriteFile(path, []byte(want), 0o644))
	}
	got, err := os.ReadFile(path)
	testkit.Must(t, err)
	testkit.Equal(t, "protocol.ts, which -update writes", string(got), want)
}

// constants are the library's limits and defaults that the script needs before it can ask.
func constants(t *testing.T) string {
	made, err := lesson.Make(t.Context(), lesson.Order{AllowNoQuestions: true})
	testkit.Must(t, err)
	usual := made.Order
	testkit.Equal(t, "the seconds that the library takes", usualSeconds, defaults.SecondsPerTurn)
	return fmt.Sprintf(`
/** The size of the largest file. */
export const mostBytes = %d;

/** What a lesson's order has where it says nothing. */
export const usualOrder = { Players: %d, Tables: %d, Minutes: %v, Seconds: %v };

/** The time of a turn on a board that gives none. */
export const usualSeconds = %d;

export const limits = { mostTables: %d, mostPlayers: %d, leastLessonCells: %d, mostCells: %d };
`, text.MaxBytes, usual.Players, usual.Tables, usual.Minutes, usual.SecondsPerTurn, usualSeconds,
		lesson.MaxTables, picture.MaxCounters, lesson.MinCells, maxCells)
}

type protocol struct {
	t          *testing.T
	interfaces map[string]string
}

// of gives a type as TypeScript. The worker turns the null of an empty slice into [].
func (p protocol) of(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[json.RawMessage]():
		return "Board"
	case t == reflect.TypeFor[houseRules]():
		return "Rules"
	case t == reflect.TypeFor[want]():
		return fmt.Sprintf("%q | %q | %q | %q | %q", wantNothing, wantRoll, wantComputer, wantVerdict, wantChoice)
	case kind == reflect.Pointer:
		return p.of(t.Elem())
	case kind == reflect.Slice:
		return p.of(t.Elem()) + "[]"
	case kind == reflect.Map:
		return fmt.Sprintf("Record<%s, %s>", p.of(t.Key()), p.of(t.Elem()))
	case kind == reflect.Struct:
		name := strings.ToUpper(t.Name()[:1]) + t.Name()[1:]
		p.interfaces[name] = strings.Join(p.fields(t, false), ";\n  ")
		return name
	}
	return map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "number", reflect.Uint64: "number", reflect.Float64: "number"}[t.Kind()]
}

// fields begins a request's with small letters, as Go reads either.
func (p protocol) fields(t reflect.Type, isRequest bool) (fields []string) {
	for _, field := range reflect.VisibleFields(t) {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			name = field.Name
		}
		if isRequest {
			name = strings.ToLower(name[:1]) + name[1:]
		}
		if option == "omitempty" || t == reflect.TypeFor[questions.Corrections]() {
			name += "?"
		} else if field.Type.Kind() == reflect.Pointer {
			p.t.Errorf("%v.%s may be null: give it omitempty", t, field.Name)
		}
		fields = append(fields, name+": "+p.of(field.Type))
	}
	return fields
}
