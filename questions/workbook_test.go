package questions_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/questions"
)

type sheet struct {
	name string
	rows [][]any
}

func workbook(t testkit.T, change func(*excelize.File), sheets ...sheet) string {
	t.Helper()
	file := excelize.NewFile()
	testkit.Must(t, file.SetSheetName("Sheet1", sheets[0].name))
	for _, s := range sheets {
		_, err := file.NewSheet(s.name)
		testkit.Must(t, err)
		for i, row := range s.rows {
			if row != nil {
				testkit.Must(t, file.SetSheetRow(s.name, fmt.Sprint("A", i+1), &row))
			}
		}
	}
	if change != nil {
		change(file)
	}
	data, err := file.WriteToBuffer()
	testkit.Must(t, err)
	return data.String()
}

func zipped(t testkit.T, parts map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range parts {
		part, err := archive.Create(name)
		testkit.Must(t, err)
		_, err = io.WriteString(part, content)
		testkit.Must(t, err)
	}
	testkit.Must(t, archive.Close())
	return data.String()
}

// withSheet returns a workbook with the XML of its first sheet replaced.
func withSheet(t testkit.T, book, content string) string {
	return withPart(t, book, "xl/worksheets/sheet1.xml", content)
}

func withPart(t testkit.T, book, name, content string) string {
	archive, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	testkit.Must(t, err)
	parts := map[string]string{}
	for _, part := range archive.File {
		reader, err := part.Open()
		testkit.Must(t, err)
		data, err := io.ReadAll(reader)
		testkit.Must(t, err)
		parts[part.Name] = string(data)
	}
	parts[name] = content
	return zipped(t, parts)
}

func read(t testkit.T, file string, corrections questions.Corrections) *questions.List {
	t.Helper()
	list, err := questions.Read(strings.NewReader(file), "file", corrections)
	testkit.Must(t, err)
	return list
}

func refusal(t testkit.T, file string, corrections questions.Corrections) *questions.Error {
	t.Helper()
	_, err := questions.Read(strings.NewReader(file), "file", corrections)
	refused, isOurs := errors.AsType[*questions.Error](err)
	testkit.Equal(t, fmt.Sprint("a refusal, not ", err), isOurs, true)
	return refused
}

func notesOf(list *questions.List) string { return fmt.Sprint(list.Notes) }

func TestAFilledInTemplate(t *testing.T) {
	book := workbook(t, func(file *excelize.File) { testkit.Must(t, file.SetRowVisible("Quiz", 7, false)) }, sheet{"Quiz", [][]any{
		nil,
		{nil, "Capitals"},
		{nil, "Have you filled in every row?"},
		nil,
		{nil, "Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2\n(required)", "Answer 3", "Time limit (sec)", "Correct answer(s)"},
		{1, "The capital of France?", "Rome", "Paris", "Oslo", 20, 2},
		{2, "Too hard?", "Yes", "No", nil, 20, 1},
		{3, "In Spain?", "Vigo", "Lyon", "Cádiz", 20, "1,3"},
		{4},
		{5, nil, nil, nil, nil, 20},
	}})
	list := read(t, book, questions.Corrections{})
	testkit.Equal(t, "the title", list.Title, "Capitals")
	testkit.Equal(t, "the questions", list.Questions, []questions.Question{
		{Ask: "The capital of France?", Answer: "Paris", Options: []string{"Rome", "Paris", "Oslo"}, Right: []int{1}, Line: 6},
		{Ask: "In Spain?", Answer: "Vigo; Cádiz", Options: []string{"Vigo", "Lyon", "Cádiz"}, Right: []int{0, 2}, Line: 8},
	})
	testkit.Equal(t, "on a board", list.OnBoard()[1], snakes.Question{Ask: "In Spain?\nA) Vigo\nB) Lyon\nC) Cádiz", Answer: "A) Vigo\nC) Cádiz"})
	for _, said := range []string{`from the sheet "Quiz"`, "Row 3: left out", "Row 7: left out, as the sheet hides it", "Row 9: left out", "Row 10: left out", `6 ("Time limit (sec)")`} {
		testkit.Equal(t, said+" in "+notesOf(list), strings.Contains(notesOf(list), said), true)
	}
}

func TestCellsAreAsTheSheetShowsThem(t *testing.T) {
	formats := []string{"0%", "0.00", "#,##0", "# ?/?", "d mmmm yyyy", "General"}
	book := workbook(t, func(file *excelize.File) {
		for i, format := range formats {
			style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &format})
			testkit.Must(t, err)
			testkit.Must(t, file.SetCellStyle("S", fmt.Sprint("B", i+1), fmt.Sprint("B", i+1), style))
		}
		shortDate, err := file.NewStyle(&excelize.Style{NumFmt: 14})
		testkit.Must(t, err)
		testkit.Must(t, file.SetCellStyle("S", "B7", "B7", shortDate))
	}, sheet{"S", [][]any{{"a?", 0.25}, {"b?", 2.5}, {"c?", 12000}, {"d?", 1.75}, {"e?", 25404}, {"f?", 0.30000000000000004}, {"g?", 25404}, {"h?", true}, {"i?", "two\r\nlines"}}})
	var answers []string
	for _, q := range read(t, book, questions.Corrections{}).Questions {
		answers = append(answers, q.Answer)
	}
	testkit.Equal(t, "answers", answers, []string{"25%", "2.50", "12,000", "1 3/4", "20 July 1969", "0.3", "1969-07-20", "TRUE", "two\nlines"})
}

// The wanted values are what LibreOffice shows, but for the date, which Excel cannot.
func TestFormatsThatTheLibraryGetsWrong(t *testing.T) {
	for _, c := range []struct {
		format string
		value  float64
		want   string
	}{
		{"# ?/?", 0.75, "3/4"}, {"# ??/??", 0.3125, "5/16"}, {"# ??/??", 2.5, "2 1/2"}, {"# ?/?", -0.5, "-1/2"}, {"# ?/?", 3, "3"},
		{`[>=10000000]##\,##\,##\,##0;[>=100000]##\,##\,##0;##,##0`, 1500, "1,500"},
		{"[<1]0.00;0", 0.25, "0.25"},
		{"d mmm yyyy;@", 25404, "20 Jul 1969"}, {"d mmm yyyy", -40345, "#####"},
	} {
		book := workbook(t, func(file *excelize.File) {
			style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
			testkit.Must(t, err)
			testkit.Must(t, file.SetCellStyle("S", "B1", "B1", style))
		}, sheet{"S", [][]any{{"What?", c.value}}})
		list := read(t, book, questions.Corrections{})
		testkit.Equal(t, c.format, list.Questions[0].Answer, c.want)
		testkit.Equal(t, "a note", strings.Contains(notesOf(list), "type it again"), c.want == "#####")
	}
}

func TestRaisedAndStruckOutText(t *testing.T) {
	for want, font := range map[string]excelize.Font{
		"Is x² < 9?": {VertAlign: "superscript"}, "Is x₂ < 9?": {VertAlign: "subscript"}, "Is x< 9?": {Strike: true}, "Is x2 < 9?": {Bold: true},
	} {
		book := workbook(t, func(file *excelize.File) {
			testkit.Must(t, file.SetCellRichText("S", "A1", []excelize.RichTextRun{{Text: "Is x"}, {Text: "2 ", Font: &font}, {Text: "< 9?"}}))
		}, sheet{"S", nil})
		testkit.Equal(t, "the question", read(t, book, questions.Corrections{}).Questions[0].Ask, want)
	}
}

func TestTheFirstSheetWithQuestionsIsRead(t *testing.T) {
	spelling := sheet{"Week 1", [][]any{{"which"}, {"witch"}, {"whale"}}}
	headed := sheet{"Week 2", [][]any{{"Question", "Answer"}, {"Who?", "Me"}}}
	hide := func(file *excelize.File) {
		file.SetActiveSheet(1)
		testkit.Must(t, file.SetSheetVisible("Week 1", false))
	}
	for book, want := range map[string]string{
		workbook(t, nil, spelling, headed):                                                         "which",
		workbook(t, hide, spelling, headed):                                                        "Who?",
		workbook(t, nil, sheet{"Sheet1", nil}, headed):                                             "Who?",
		workbook(t, nil, sheet{"Read me", spelling.rows}):                                          "which",
		workbook(t, nil, sheet{"Read me", spelling.rows}, headed):                                  "Who?",
		workbook(t, nil, sheet{"Info", [][]any{{"Why?"}}}, headed):                                 "Why?",
		workbook(t, nil, sheet{"A", [][]any{{"Our quiz"}}}, headed):                                "Who?",
		workbook(t, nil, sheet{"A", [][]any{{"Name:", "Ada"}, {"Class:", "4"}}}, headed):           "Who?",
		workbook(t, nil, sheet{"A", [][]any{{"Fill it in."}, {"Save it."}, {"Send it."}}}, headed): "Who?",
		workbook(t, nil, sheet{"A", [][]any{{"Question", "Answer"}}}, headed):                      "Who?",
	} {
		testkit.Equal(t, "the first question", read(t, book, questions.Corrections{}).Questions[0].Ask, want)
	}

	book := workbook(t, nil, spelling, headed)
	note := read(t, book, questions.Corrections{}).Notes[0]
	testkit.Equal(t, "the note", note.String(), `The questions are from the sheet "Week 1". Left out: "Week 2". To read "Week 2" instead, use --sheet "Week 2".`)
	testkit.Equal(t, "the shape", read(t, book, note.Fix).Shape, questions.Shape{Sheets: []string{"Week 1", "Week 2"}, Columns: []string{"Question", "Answer"}})
	testkit.Equal(t, "by a heading", read(t, book, questions.Corrections{Ask: "answer"}).Questions[0].Ask, "Me")
	testkit.Fails(t, refusal(t, book, questions.Corrections{Sheet: "Week 3"}), nil, `name "Week 1" or "Week 2"`)
	testkit.Fails(t, refusal(t, "Who?", questions.Corrections{Sheet: "Week 1"}), nil, "no sheets")
	testkit.Fails(t, refusal(t, workbook(t, nil, sheet{"Empty", nil}), questions.Corrections{}), nil, "no questions")
}

func TestAFaultySheetIsNotPassedOver(t *testing.T) {
	faulty := sheet{"Quiz", [][]any{{"Question", "A", "B", "Correct"}, {"Who?", "Me", "You", "C"}}}
	refused := refusal(t, workbook(t, nil, faulty, sheet{"Old", [][]any{{"Why?", "So"}}}), questions.Corrections{})
	testkit.Fails(t, refused, nil, "file[Quiz]:2: ")
	testkit.Equal(t, "the shape", refused.Shape, questions.Shape{Sheets: []string{"Quiz", "Old"}, Columns: []string{"Question", "A", "B", "Correct"}})
}

func TestASingleColumnIsAList(t *testing.T) {
	book := workbook(t, nil, sheet{"S", [][]any{{nil, "1. 2 x 2 = 4"}, {nil, "2. 2 x 3 = 6"}}})
	testkit.Equal(t, "the questions", read(t, book, questions.Corrections{Separator: "="}).OnBoard(), []snakes.Question{{Ask: "2 x 2", Answer: "4"}, {Ask: "2 x 3", Answer: "6"}})
}

func TestOtherFilesGetAdvice(t *testing.T) {
	book := workbook(t, nil, sheet{"S", [][]any{{"Who?", "Me"}}})
	brokenOff := `<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="2"><c`
	for file, advice := range map[string]string{
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1":                     "save a workbook as .xlsx with no password",
		zipped(t, map[string]string{"xl/workbook.bin": ""}):    "save or export it as .xlsx",
		zipped(t, map[string]string{"Index/Tables/a.iwa": ""}): "save or export it as .xlsx",
		zipped(t, map[string]string{"word/document.xml": ""}):  "copy its questions into plain text",
		zipped(t, map[string]string{"collection.anki21": ""}):  "Notes in Plain Text",
		book[:len(book)/2]:            "damaged or cut short",
		withSheet(t, book, brokenOff): "damaged or cut short",
		"\x89PNG\r\n\x1a\n\x00":       "this is a picture",
	} {
		testkit.Fails(t, refusal(t, file, questions.Corrections{}), nil, advice)
	}
}

func TestOnlyThePartsThatAreReadMustBeSound(t *testing.T) {
	book := workbook(t, nil, sheet{"S", [][]any{{"Who?", "Me"}}})
	for _, name := range []string{"xl/media/image1.png", "customXml/item1.xml", "xl/pivotCache/records1.xml"} {
		list := read(t, withPart(t, book, name, "<broken"), questions.Corrections{})
		testkit.Equal(t, name, list.Questions[0].Answer, "Me")
	}
	for _, damaged := range []string{
		withPart(t, book, "xl/_rels/other.rels", "<broken"),
		withPart(t, book, "xl/styles.xml", `<styleSheet><fonts count="many"/></styleSheet>`),
		withSheet(t, book, `<worksheet><sheetData><row r="1"><c r="?"><v>1</v></c></row></sheetData></worksheet>`),
	} {
		testkit.Fails(t, refusal(t, damaged, questions.Corrections{}), nil, "damaged or cut short")
	}
}

func TestACellWhoseTextIsMissingIsNotTakenForEmpty(t *testing.T) {
	book := workbook(t, nil, sheet{"S", [][]any{{"Who?", "Me"}}})
	withAnswer := func(number string) string {
		return withSheet(t, book, `<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c>
			<c r="B1" t="s"><v>`+number+`</v> </c><c r="C1"><v>56</v></c></row></sheetData></worksheet>`)
	}
	testkit.Equal(t, "the last string", read(t, withAnswer("1"), questions.Corrections{Ask: "1", Answer: "2"}).Questions[0].Answer, "Me")
	for _, missing := range []string{"2", "-1", "one", "9223372036854775807"} {
		testkit.Fails(t, refusal(t, withAnswer(missing), questions.Corrections{}), nil, "damaged or cut short")
	}
}

func TestManySheetsAreCounted(t *testing.T) {
	var sheets []sheet
	for number := range 23 {
		sheets = append(sheets, sheet{name: fmt.Sprint("S", number+1)})
	}
	refused := refusal(t, workbook(t, nil, sheets...), questions.Corrections{Sheet: "Other"})
	testkit.Fails(t, refused, nil, `"S19", "S20" or 3 more`)
}

func TestWorkbooksPastALimit(t *testing.T) {
	book := workbook(t, nil, sheet{"S", [][]any{{strings.Repeat("long ", 6000)}}})
	inSheet := func(rows string) string {
		return withSheet(t, book, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	const longText = `<c t="s"><v>0</v></c>`
	for file, limit := range map[string]string{
		inSheet(strings.Repeat(" ", 64<<20)):                                         "unzips to more than the limit of 64 MB",
		inSheet(strings.Repeat("<row/>", 500_000)):                                   "limit of 500,000",
		inSheet("<row>" + strings.Repeat(longText, 201) + "</row>"):                  "limit of 200",
		inSheet(`<row><c r="XFD1"><v>1</v></c></row>`):                               "limit of 200",
		inSheet(strings.Repeat("<row>"+longText+"</row>", 3000)):                     "limit of 64 MB",
		inSheet("<row><c><is>" + strings.Repeat("<r><t>0123456789</t></r>", 14_000)): "a cell is far past",
	} {
		testkit.Fails(t, refusal(t, file, questions.Corrections{}), snakes.ErrLimit, limit)
	}
}

func FuzzSheet(f *testing.F) {
	book := workbook(f, nil, sheet{"S", [][]any{{"Question", "Answer"}}})
	f.Add(`<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row><row r="3" hidden="0"><c t="inlineStr"><is><t>Who?</t></is></c><c s="1"><f>1+1</f><v>2</v></c></row>`)
	testkit.FuzzText(f, func(t *testing.T, rows string) {
		file := withSheet(t, book, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
		list, _ := questions.Read(strings.NewReader(file), "file", questions.Corrections{})
		for _, q := range list.OnBoard() {
			_, err := snakes.NewBoard(snakes.Layout{Questions: map[int]snakes.Question{1: q}})
			testkit.Must(t, err)
		}
	})
}
