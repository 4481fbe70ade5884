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

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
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

var (
	errDamaged       = say.New("reading.is_damaged")
	errOldOffice     = say.New("reading.is_old_office")
	errOtherWorkbook = say.New("reading.is_other_workbook")
	errAnkiPackage   = say.New("reading.is_anki_package")
	errZip           = say.New("reading.is_zip")

	errUnzipped = say.Refuse(snakes.ErrLimit, "reading.workbook_too_large", maxUnzipped>>20)
	errElements = say.Refuse(snakes.ErrLimit, "reading.workbook_too_full", say.Number(maxElements))
	errLongCell = say.Refuse(snakes.ErrLimit, "reading.cell_too_long", say.Number(MaxLetters))
)

func isContainer(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipSignature)) || bytes.HasPrefix(data, []byte(oleSignature))
}

// checkContainer refuses all but a sound workbook within the limits. The library that reads
// one bounds only its bytes, and takes a sheet that breaks off for one that ends.
func checkContainer(data []byte) error {
	if bytes.HasPrefix(data, []byte(oleSignature)) {
		return errOldOffice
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
	const firstEntry = 200 // an OpenDocument file names its type there, unpacked
	isOpenDocumentSheet := bytes.Contains(data[:min(len(data), firstEntry)], []byte("opendocument.spreadsheet"))
	switch {
	case has("xl/workbook.bin", "index/tables/"), isOpenDocumentSheet:
		return errOtherWorkbook
	case has("collection.anki"):
		return errAnkiPackage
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
