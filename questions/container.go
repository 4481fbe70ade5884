package questions

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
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
	if count.stringsNeeded > count.sharedStrings {
		return errDamaged
	}
	return nil
}

// A census counts what a workbook's XML holds, without keeping any of it.
type census struct {
	elements    int
	valuesInRow int
	bytesInCell int

	// A cell of text holds only the number of a shared string. The library takes one that is missing for empty.
	sharedStrings, stringsNeeded int
	cellIsShared, isInValue      bool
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
		content := bytes.TrimSpace(token)
		c.bytesInCell += len(content)
		if c.cellIsShared && c.isInValue && len(content) > 0 {
			c.needString(string(content))
		}
	case xml.EndElement:
		c.isInValue = false
	case xml.StartElement:
		c.elements++
		c.isInValue = token.Name.Local == "v"
		switch token.Name.Local {
		case "si":
			c.sharedStrings++
		case "c":
			c.cellIsShared = slices.Contains(token.Attr, xml.Attr{Name: xml.Name{Local: "t"}, Value: "s"})
		case "row", "pt": // a chart's points have values too
			c.valuesInRow = 0
			c.cellIsShared = false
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

func (c *census) needString(number string) {
	place, err := strconv.Atoi(number)
	if err != nil || place < 0 || place > maxElements {
		place = maxElements // which no workbook has
	}
	c.stringsNeeded = max(c.stringsNeeded, place+1)
}
