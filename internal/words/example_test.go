package words_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/words"
)

func Example() {
	fmt.Println(words.List([]string{words.Count(1, "snake"), words.Count(1234567, "cell"), words.Number(-100)}, "and"))
	fmt.Println(words.Safe("Zoë\x1b[2J\u202e"))
	// Output:
	// 1 snake, 1,234,567 cells and -100
	// Zoë\x1b[2J\u202e
}

func ExampleSpans() {
	fmt.Printf("%q\n", words.Spans([]int{1, 2, 3, 7, 9, 10, 12}, " to ", 2))
	// Output: ["1 to 3" "7" "3 more"]
}

func ExampleName() {
	fmt.Println(words.Name(-1, "off", "on"), words.Name(1, "off", "on"), words.Name(2, "off", "on"))
	// Output: -1 on 2
}

func ExampleDecimals() {
	fmt.Println(words.Decimals(5), words.Decimals(0.005), words.Decimals(1e-20))
	// Output: 2 3 12
}

func ExampleArePictographs() {
	for _, text := range []string{"🐈", "👍🏽", "👩\u200d🚀", "☀\ufe0f", "🐈s", "©", "\u200d", ""} {
		fmt.Print(words.ArePictographs(text), ",")
	}
	// Output: true,true,true,true,false,false,false,false,
}

func ExampleIsPlain() {
	for _, text := range []string{"Zoë\u2027\u202f\u206a", "\xff", "a\nb", "\u2028", "\u202e", "\u2066", "\u2069"} {
		fmt.Print(words.IsPlain(text), ",")
	}
	fmt.Println(words.ArePlainLines("a\nb"), words.ArePlainLines("a\tb"))
	// Output: true,false,false,false,false,false,false,true false
}
