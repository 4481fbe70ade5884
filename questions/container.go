package questions

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

const (
	zipSignature = "PK\x03\x04"
	oleSignature = "\xd0\xcf\x11\xe0" // Office's files until 2007, and those with a password
)

// The limits of a workbook. A full bank of questions has a fifth as many elements.
const (
	maxUnzipped  = 64 << 20
	maxElements  = 500_000
	maxCellBytes = 128 << 10 // the most that a spreadsheet puts into a cell
)

const copyThem = "copy the questions into a new workbook, or save their sheet as CSV UTF-8"

var (
	errDamaged = errors.New("this workbook is damaged or cut short: download it again, or open it and save it again as .xlsx or as CSV UTF-8")
	errOld     = errors.New("this is an old Office file, such as .xls or .doc, or one with a password: save a workbook as .xlsx with no password, or a document as plain text")
	errOther   = errors.New("this is a workbook of another kind, such as .ods, .xlsb or Numbers: open it, and save or export it as .xlsx or as CSV UTF-8")
	errPackage = errors.New(`this is an Anki package: in Anki, export it as "Notes in Plain Text"`)
	errZip     = errors.New("this is a document or a zip file, and no workbook: copy its questions into plain text or a spreadsheet, or unpack it")

	errUnzipped = text.Limit("the workbook unzips to more than the limit of " + words.Number(maxUnzipped>>20) + " MB: " + copyThem)
	errElements = text.Limit("the workbook is past the limit of " + words.Number(maxElements) + " rows, cells and styles, counting empty ones that are formatted: " + copyThem)
	errLongCell = text.Limit("a cell is far past the limit of " + words.Number(MaxLetters) + " letters: " + copyThem)
)

func isContainer(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipSignature)) || bytes.HasPrefix(data, []byte(oleSignature))
}

// checkContainer refuses all but a sound workbook within the limits. The library that reads
// one bounds only its bytes, and takes a sheet that breaks off for one that ends.
func checkContainer(data []byte) error {
	if bytes.HasPrefix(data, []byte(oleSignature)) {
		return errOld
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	has := func(prefixes ...string) bool {
		return slices.ContainsFunc(archive.File, func(part *zip.File) bool {
			return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(pathOf(part), prefix) })
		})
	}
	isOpenDocumentSheet := bytes.Contains(data[:min(len(data), 200)], []byte("opendocument.spreadsheet"))
	switch {
	case has("xl/workbook.bin", "index/tables/"), isOpenDocumentSheet:
		return errOther
	case has("collection.anki"):
		return errPackage
	case !has("xl/"):
		return errZip
	}
	return checkParts(archive.File)
}

func pathOf(part *zip.File) string {
	return strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
}

func checkParts(parts []*zip.File) error {
	room := uint64(maxUnzipped)
	for _, part := range parts {
		if part.UncompressedSize64 > room {
			return errUnzipped
		}
		room -= part.UncompressedSize64
	}
	var count census
	for _, part := range parts {
		path := pathOf(part)
		isRead := strings.HasSuffix(path, ".xml") || strings.HasSuffix(path, ".rels")
		isUnused := strings.Contains(path, "pivotcache/") || strings.HasPrefix(path, "customxml/")
		if !isRead || isUnused {
			continue
		}
		err := count.part(part)
		if err != nil {
			return err
		}
	}
	return nil
}

// A census counts what a workbook's XML holds, without keeping any of it.
type census struct {
	elements    int
	valuesInRow int
	bytesInCell int
}

func (c *census) part(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return errDamaged
	}
	defer content.Close() //nolint:errcheck // only read from
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = charset.NewReaderLabel
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return errDamaged
		}
		err = c.token(token)
		if err != nil {
			return err
		}
	}
}

func (c *census) token(token xml.Token) error {
	switch token := token.(type) {
	case xml.CharData:
		c.bytesInCell += len(bytes.TrimSpace(token))
	case xml.StartElement:
		c.elements++
		switch token.Name.Local {
		case "row", "pt": // a chart's points have values too
			c.valuesInRow = 0
		case "v":
			c.valuesInRow++
		}
		isPieceOfText := token.Name.Local == "r" || token.Name.Local == "t"
		if !isPieceOfText {
			c.bytesInCell = 0
		}
	}
	switch {
	case c.elements > maxElements:
		return errElements
	case c.valuesInRow > quiz.MaxColumns:
		return quiz.ErrManyColumns
	case c.bytesInCell > maxCellBytes:
		return errLongCell
	}
	return nil
}
