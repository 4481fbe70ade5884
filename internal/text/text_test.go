package text_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/text"
)

func TestAFileThatIsNoTextIsCalledWhatItIs(t *testing.T) {
	dot := image.NewGray(image.Rect(0, 0, 40, 40))
	var asPNG, asJPEG, asGIF, asZip bytes.Buffer
	archive := zip.NewWriter(&asZip)
	_, err := archive.Create("xl/workbook.xml")
	testkit.Must(t, errors.Join(err, archive.Close(), png.Encode(&asPNG, dot), jpeg.Encode(&asJPEG, dot, nil), gif.Encode(&asGIF, dot, nil)))
	for _, c := range []struct{ content, words string }{
		{asPNG.String(), "a picture"},
		{asJPEG.String(), "a picture"},
		{asGIF.String(), "a picture"},
		{"%PDF-1.7\n%\xe2\xe3\nstream\n\x01\x02", "a PDF"},
		{"\x1f\x8b\x08\x00\x00\x00", "compressed"},
		{asZip.String(), "workbook"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 600), "workbook"},
		{"32,9\n6,\a17", `control character '\a'`},
	} {
		_, _, err := text.Decode(strings.NewReader(c.content))
		testkit.Fails(t, err, nil, c.words)
	}
}

func TestTextThatSpeaksOfAPDFIsText(t *testing.T) {
	got, _, err := text.Decode(strings.NewReader("What does %PDF-1.4 mean?\r\n"))
	testkit.Must(t, err)
	testkit.Equal(t, "text", got, "What does %PDF-1.4 mean?\n")
}

func TestNumbers(t *testing.T) {
	for typed, want := range map[string]int{"058": 58, `"58"`: 58, "58,0": 58, "5.8E+01": 58, "५८": 58, "-1": -1} {
		got, err := text.Number(typed)
		testkit.Must(t, err)
		testkit.Equal(t, typed, got, want)
	}
	for typed, words := range map[string]string{"5.8": "fraction", "5.000": "thousands", "58a": "not a whole number", "5.x": "not a whole number", "5.": "not a whole number", "": "not a whole number"} {
		_, err := text.Number(typed)
		testkit.Fails(t, err, nil, words)
	}
}

func TestRemarksAreLeftOutOfLines(t *testing.T) {
	const source = "# one\n\n  32 9 // two\n#REF!,4\n"
	testkit.Equal(t, "lines", slices.Collect(text.Lines(source)), []string{"32 9", "#REF!,4"})
	testkit.Equal(t, "the first", []string{text.FirstLine(source), text.FirstLine("# only")}, []string{"32 9", ""})
}

func TestEncodings(t *testing.T) {
	for data, want := range map[string]string{
		"\xff\xfe\x00\x007\x00\x00\x00": "7",
		"\x00\x00\xfe\xff\x00\x00\x007": "7",
		"3\x002\x00":                    "32",
		"\x003\x002":                    "32",
		"1\x002\x003\x004\x005\x00!":    "12345\ufffd", // cut within its last letter
		"Zo\xeb":                        "Zoë",
	} {
		got, _, err := text.DecodeBytes([]byte(data))
		testkit.Must(t, err)
		testkit.Equal(t, data, got, want)
	}
	for data, words := range map[string]string{
		"\ufeffZo\xeb":          "UTF-8",
		"3\x00":                 "control character",
		"1\x002\x003\x004\x00!": "control character",
	} {
		_, _, err := text.DecodeBytes([]byte(data))
		testkit.Fails(t, err, nil, words)
	}
}

func lastError(rows iter.Seq2[text.Row, error]) (last error) {
	for _, err := range rows {
		last = err
	}
	return last
}

func TestRowsThatCannotBeRead(t *testing.T) {
	testkit.Fails(t, lastError(text.Rows("1,2", '"')), nil, "the table cannot be read")
	testkit.Fails(t, lastError(text.Rows("1,\"2\n3,4\n5,6", ',')), nil, "never closed")
	testkit.Must(t, lastError(text.Rows("1,\"2\n3\"\n5,6", ',')))
	longRow := `"` + strings.Repeat(strings.Repeat("x", 999)+"\n", 5000)
	testkit.Fails(t, lastError(text.Rows(longRow, ',')), text.ErrLongLine)
}

func TestNumbersAreSplitFromWhatIsBetweenThem(t *testing.T) {
	numbers, gaps := text.SplitNumbers("from ३२ to 9.5, or 7-8.")
	testkit.Equal(t, "numbers", numbers, []string{"32", "9.5", "7", "8"})
	testkit.Equal(t, "gaps", gaps, []string{"from ", " to ", ", or ", "-", "."})
}

func TestOnlyAWholeFenceIsBlanked(t *testing.T) {
	for source, want := range map[string]string{
		"```csv\n32,9\n```\n": "\n32,9\n",
		"```csv\n32,9\n":      "```csv\n32,9\n",
		"Who?\nType ```":      "Who?\nType ```",
	} {
		testkit.Equal(t, source, text.WithoutFence(source), want)
	}
}

func TestTheSeparatorIsNamedOrFitsMostLines(t *testing.T) {
	isPair := func(fields []string) bool { return len(fields) == 2 }
	for source, want := range map[string]rune{"sep=|\n32,9\n6,17": '|', "32;9\n6;17\n4,5": ';', "32,9\n6,17\n4;5": ',', "32": ' '} {
		testkit.Equal(t, source, text.Separator(source, isPair), want)
	}
}

func TestRowsMayDifferInWidthAndEmptyOnesAreSkipped(t *testing.T) {
	want := []text.Row{{Line: 1, Fields: []string{"32", "9"}}, {Line: 3, Fields: []string{"6", "17", "up"}}}
	for separator, source := range map[rune]string{',': "32, 9\n,\n6,17 ,up", ' ': "32 9\n \n6\t17  up"} {
		var got []text.Row
		for row, err := range text.Rows(source, separator) {
			testkit.Must(t, err)
			got = append(got, text.Row{Line: row.Line, Fields: slices.Clone(row.Fields)})
		}
		testkit.Equal(t, source, got, want)

		for row, err := range text.Rows(source, separator) {
			testkit.Must(t, err)
			testkit.Equal(t, "the first alone", row, want[0])
			break
		}
	}
}

func TestRowsPastALimit(t *testing.T) {
	testkit.Fails(t, lastError(text.Rows(strings.Repeat("x", text.MaxLineBytes+1), ' ')), text.ErrLongLine)
	testkit.Fails(t, lastError(text.Rows(strings.Repeat("\n", 3_000_001), ' ')), snakes.ErrLimit, "3,000,000 lines")
}
