package bridge

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestAReadingOrItsRefusal(t *testing.T) {
	found, _ := askWithFile[reading](t, "questions", `{}`, "Why?\nWho?\n")
	testkit.Equal(t, "the questions", found.Questions, []snakes.Question{{Ask: "Why?"}, {Ask: "Who?"}})
	testkit.Equal(t, "a note", strings.Contains(found.Notes[0].Text, "no answers"), true)

	found, _ = askWithFile[reading](t, "questions", `{"corrections": {"Separator": "-"}}`, "pan - bread\n")
	testkit.Equal(t, "as corrected", found.Questions, []snakes.Question{{Ask: "pan", Answer: "bread"}})

	found, _ = askWithFile[reading](t, "questions", `{}`, "Question,A,B,Oikea\nWho?,Me,You,B\n")
	testkit.Equal(t, "a refusal, with the columns", []any{found.Refusal != nil, len(found.Shape.Columns)}, []any{true, 4})

	found, _ = askWithFile[reading](t, "questions", `{}`, "Picture,Answer\ncat.png,gato\n")
	testkit.Equal(t, "a picture's name", found.Questions, []snakes.Question{{Answer: "gato", Picture: "cat.png"}})
	_, refused := askWithFile[reading](t, "questions", `{}`, "Picture,Answer\n\"data:image/png;base64,AAAA\",gato\n")
	testkit.Equal(t, "a broken picture in the table: "+refused.Text, strings.Contains(refused.Text, "picture"), true)
}

func TestDrills(t *testing.T) {
	sevens, _ := ask[reading](t, "drill", `{"times": [7]}`)
	testkit.Equal(t, "a table", []any{sevens.Title, len(sevens.Questions)}, []any{"The 7 times table", 12})
	sums, _ := ask[reading](t, "drill", `{"within": 20}`)
	testkit.Equal(t, "sums", len(sums.Questions), 36)
	_, refused := ask[reading](t, "drill", `{"within": -1}`)
	testkit.Equal(t, "no sums are refused", refused.Text != "", true)
}

func TestAPictureIsCheckedBeforeItIsDecoded(t *testing.T) {
	got, _ := askWithFile[photo](t, "photo", `{"name": "cat.png"}`, testkit.PNG(testkit.Cyan, 4))
	testkit.Equal(t, "a picture", got, photo{Answer: "cat", Side: 600})
	_, refused := askWithFile[photo](t, "photo", `{"name": "cat.png"}`, "no picture")
	testkit.Equal(t, refused.Text, strings.Contains(refused.Text, `"cat.png" cannot be used`), true)

	board, _ := json.Marshal(map[string]any{"size": 20, "pictures": map[int]string{19: testkit.PictureURL(testkit.Cyan)}})
	v, _ := ask[view](t, "new", `{"board": `+string(board)+", "+twoSeats+"}")
	_, err := new(Bridge).openGame([]byte(strings.Replace(v.Save, "base64,", "base64,AAAA", 1)), "game.json")
	testkit.Equal(t, "a save with a broken picture is refused", err != nil, true)
}
