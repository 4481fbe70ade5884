package questions

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
)

// This file mends what the library for workbooks shows otherwise than a sheet does.

// beforeAnyDate is the part of a format for dates before 1900, which Excel shows so too. It gets a note.
const beforeAnyDate = `;"#####"`

var (
	dateFormat      = lazy.Compile(`(?i)^[^;]*(?:yy|mmm)[^;]*(?:;@)?$`)
	formatCondition = lazy.Compile(`^.*\[[<>=][^\]]*\][^;]*;`)
	paddedFraction  = lazy.Compile(`^(-?)(?:0 |(\d+ )) *(\d+)/(\d+)$`)
)

func showAsTheSheetDoes(file *excelize.File) {
	file.Pkg.Range(func(name, content any) bool {
		part, _ := content.([]byte)
		if bytes.Contains(part, []byte("vertAlign")) || bytes.Contains(part, []byte("strike")) {
			file.Pkg.Store(name, withRunsAsShown(part))
		}
		return true
	})
	if file.Styles == nil || file.Styles.NumFmts == nil {
		return
	}
	for _, format := range file.Styles.NumFmts.NumFmt {
		format.FormatCode = withoutConditions(format.FormatCode)
		if dateFormat.MatchString(format.FormatCode) {
			format.FormatCode = strings.TrimSuffix(format.FormatCode, ";@") + beforeAnyDate
		}
	}
}

// withoutConditions is needed as the library takes a format's first part whatever its condition. The
// last part will do if they differ only in grouping. Otherwise it could round a number that it is not meant for.
func withoutConditions(code string) string {
	conditional := formatCondition.FindString(code)
	switch {
	case conditional == "":
		return code
	case strings.ContainsAny(conditional, ".%/"):
		return "General"
	}
	return code[len(conditional):]
}

// asShown takes the 0 off "0 3/4", and the padding out of a fraction.
func asShown(cell string) string {
	cell = quiz.Tidy(cell)
	if !strings.Contains(cell, "/") {
		return cell
	}
	return paddedFraction.ReplaceAllString(cell, "$1$2$3/$4")
}

// A textRun is a piece of a cell's text with a look of its own.
type textRun struct {
	Position struct {
		Value string `xml:"val,attr"`
	} `xml:"rPr>vertAlign"`
	Strike *struct {
		Value string `xml:"val,attr"`
	} `xml:"rPr>strike"`
	Text string `xml:"t"`
}

func (r textRun) shown() string {
	isStruckOut := r.Strike != nil && !slices.Contains([]string{"0", "false"}, r.Strike.Value)
	switch {
	case isStruckOut:
		return ""
	case r.Position.Value == "superscript", r.Position.Value == "subscript":
		return quiz.InSmall(r.Text, r.Position.Value == "superscript")
	}
	return r.Text
}

// withRunsAsShown writes raised and lowered text in plain letters, lest 5² become 52, and drops what is struck out.
func withRunsAsShown(part []byte) []byte {
	var mended bytes.Buffer
	var copied int64
	decoder := xml.NewDecoder(bytes.NewReader(part))
	for {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return append(mended.Bytes(), part[copied:]...)
		}
		opening, isOpening := token.(xml.StartElement)
		if !isOpening || opening.Name.Local != "r" {
			continue
		}
		var run textRun
		err = decoder.DecodeElement(&run, &opening)
		if err != nil || run.shown() == run.Text {
			continue
		}
		mended.Write(part[copied:start])
		mended.WriteString("<r><t>")
		_ = xml.EscapeText(&mended, []byte(run.shown())) // a buffer never fails
		mended.WriteString("</t></r>")
		copied = decoder.InputOffset()
	}
}
