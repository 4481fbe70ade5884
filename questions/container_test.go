package questions_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/questions"
)

func TestTheLimitsOfARowAndACellAreNotThoseOfASheet(t *testing.T) {
	var rows [][]any
	for number := range 201 {
		rows = append(rows, []any{strings.Repeat("long ", 150) + strings.Repeat("?", 1+number), number})
	}
	list := read(t, workbook(t, nil, sheet{"S", rows}), questions.Corrections{})
	testkit.Equal(t, "questions", len(list.Questions), 201)
}

func TestTheLimitOfBytesIsForAllPartsTogether(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range []string{"xl/media/one.png", "xl/media/two.png"} {
		_, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: 40 << 20})
		testkit.Must(t, err)
	}
	testkit.Must(t, archive.Close())
	testkit.Fails(t, refusal(t, data.String(), questions.Corrections{}), snakes.ErrLimit, "unzips to more than the limit of 64 MB")
}

func TestAPartMayNameAnotherEncoding(t *testing.T) {
	const texts = `<?xml version="1.0" encoding="ISO-8859-1"?>
		<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><t>Who?</t></si><si><t>Zo` + "\xeb</t></si></sst>"
	book := withPart(t, workbook(t, nil, sheet{"S", [][]any{{"Who?", "Me"}}}), "xl/sharedStrings.xml", texts)
	testkit.Equal(t, "the answer", read(t, book, questions.Corrections{}).Questions[0].Answer, "Zoë")
}

// The chart has to come last, straight after a cell of text.
func TestTheValuesOfAChartAreNoMissingTexts(t *testing.T) {
	book := workbook(t, nil, sheet{"S", [][]any{{"Who?", "Me"}}})
	parts, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	testkit.Must(t, err)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, part := range parts.File {
		testkit.Must(t, archive.Copy(part))
	}
	chart, err := archive.Create("xl/charts/chart1.xml")
	testkit.Must(t, err)
	_, err = io.WriteString(chart, "<chartSpace><pt><v>56</v></pt></chartSpace>")
	testkit.Must(t, err)
	testkit.Must(t, archive.Close())
	testkit.Equal(t, "the answer", read(t, data.String(), questions.Corrections{}).Questions[0].Answer, "Me")
}
