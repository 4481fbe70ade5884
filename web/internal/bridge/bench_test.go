package bridge

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

// rollOn returns a roll in a game whose 30 questions have a text, and perhaps a picture's stand-in.
func rollOn(b *testing.B, ask string, hasPictures bool) func() {
	questions, pictures := map[int]any{}, map[int]string{}
	for cell := 1; cell <= 30; cell++ {
		questions[cell] = map[string]string{"ask": ask, "answer": "An otter"}
		if hasPictures {
			pictures[cell] = fmt.Sprintf("data:image/png;name=1798615994201-%09d;base64,%s", cell, strings.Repeat("A", 92))
		}
	}
	board, _ := json.Marshal(map[string]any{"size": 42, "questions": questions, "pictures": pictures})
	var started struct{ Result view }
	testkit.Must(b, json.Unmarshal(new(Bridge).Call("new", "en", fmt.Appendf(nil, `{"board": %s, %s}`, board, twoSeats), nil), &started))
	request := []byte(about(started.Result.Save, `, "player": "Ada"`))
	return func() { new(Bridge).Call("roll", "en", request, nil) }
}

// The baseline is the same lesson in words.
func BenchmarkARollWithThirtyPictures(b *testing.B) {
	testkit.Ratio(b, rollOn(b, "Which animal floats on its back, and cracks shells with a stone?", false), rollOn(b, "", true))
}
