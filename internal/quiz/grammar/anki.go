package grammar

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/table"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

var (
	ankiHeader = lazy.Compile(`^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)`)
	ankiSound  = lazy.Compile(`\[(?:sound|anki:play):[^\]]*\]`)
	ankiCloze  = lazy.Compile(`(?s)\{\{c\d+::(.*?)(?:::(.*?))?\}\}`)

	ankiSeparators = map[string]string{"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
)

// IsAnki reports whether a text starts with Anki's headers or, as older exports have none, has its tags.
func IsAnki(lines []quiz.Line) bool {
	for _, line := range lines {
		if ankiHeader.MatchString(line.Text) {
			return true
		}
		if !strings.HasPrefix(line.Text, "#") {
			break
		}
	}
	return slices.ContainsFunc(lines, func(line quiz.Line) bool {
		hasTag := strings.Contains(line.Text, "[sound:") || strings.Contains(line.Text, "{{c1::")
		return hasTag && strings.Contains(line.Text, "\t")
	})
}

// An ankiFile is an export, parted into its headers and its notes.
type ankiFile struct {
	headers map[string]string
	rows    []text.Row
	names   []string // of the columns
	fields  []int    // the columns that are not Anki's own
}

// ReadAnki asks each note's first field, and takes the second for its answer.
func ReadAnki(d *quiz.Draft, source string) error {
	if d.Told.NamesPicture() {
		return say.New("reading.no_anki_pictures")
	}
	file, err := splitAnki(d, source)
	if err != nil || len(file.rows) == 0 {
		return err
	}
	if d.IsFarTooMany(len(file.rows)) {
		return d.TooMany()
	}
	if len(file.fields) == 0 {
		return say.New("reading.anki_headers")
	}
	d.Columns = table.Describe(file.names, file.rows)
	ask, answer, err := table.Pick(d.Told, file.names, file.fields)
	if err != nil {
		return err
	}
	file.takeTitle(d)
	for _, row := range file.rows {
		err := file.add(d, row.Line, table.Cell(row, ask), table.Cell(row, answer))
		if err != nil {
			return err
		}
	}
	table.NoteUnused(d, file.names, file.rows, ask, answer)
	return nil
}

func splitAnki(d *quiz.Draft, source string) (*ankiFile, error) {
	file := &ankiFile{headers: map[string]string{}}
	firstNote := ""
	for line := range strings.Lines(strings.TrimSpace(source)) {
		if !strings.HasPrefix(line, "#") && strings.TrimSpace(line) != "" {
			firstNote = line
			break
		}
		header := ankiHeader.FindStringSubmatch(line)
		if header != nil {
			file.headers[header[1]] = header[2]
		}
	}
	separator := file.separator(firstNote)
	remark := func(line int, content string) {
		if !ankiHeader.MatchString(content) {
			d.LeaveOut(line, say.New("reading.left_out_anki_remark"), content)
		}
	}
	var err error
	file.rows, err = table.Splitter{Separator: separator, OnRemark: remark}.Rows(source)
	file.nameColumns(separator)
	return file, err
}

// Marks inside quotes, a tag or an entity part no fields.
var insideField = lazy.Compile(`"[^"]*"|<[^<>\t]*>|&#?\w+;`)

// separator goes by the header, or else by the first note.
func (f *ankiFile) separator(firstNote string) string {
	named := f.headers["separator"]
	word := strings.ToLower(f.header("separator"))
	switch {
	case ankiSeparators[word] != "":
		return ankiSeparators[word]
	case named != "":
		marks := cmp.Or(strings.Trim(named, " "), " ")
		mark, _ := utf8.DecodeRuneInString(marks)
		return string(mark)
	}
	if strings.Contains(firstNote, "\t") {
		return "\t"
	}
	firstNote = insideField.ReplaceAllString(firstNote, "")
	for _, separator := range []string{"|", ";", ","} {
		if strings.Contains(firstNote, separator) {
			return separator
		}
	}
	return "\t"
}

// header returns a value without what a spreadsheet pads its line with.
func (f *ankiFile) header(key string) string { return strings.Trim(f.headers[key], " \t,;") }

// column returns the column that holds each note's deck, tags and so on, or -1.
func (f *ankiFile) column(what string) int {
	number, _ := strconv.Atoi(f.header(what + " column")) // 0 if there is none
	return number - 1
}

func (f *ankiFile) nameColumns(separator string) {
	f.names = make([]string, table.Width(f.rows))
	copy(f.names, strings.SplitN(f.headers["columns"], separator, len(f.names)+1))
	own := []string{"guid", "notetype", "deck", "tags"}
	for column := range f.names {
		i := slices.IndexFunc(own, func(what string) bool { return f.column(what) == column })
		if i >= 0 {
			f.names[column] = own[i]
		} else {
			f.fields = append(f.fields, column)
		}
	}
}

func (f *ankiFile) takeTitle(d *quiz.Draft) {
	deckOf := func(row text.Row) string { return cmp.Or(table.Cell(row, f.column("deck")), f.header("deck")) }
	deck := deckOf(f.rows[0])
	isOneDeck := quiz.All(f.rows, func(row text.Row) bool { return deckOf(row) == deck })
	if isOneDeck && deck != "Default" {
		d.SetTitle(strings.ReplaceAll(deck, "::", ": "))
	}
}

func (f *ankiFile) add(d *quiz.Draft, line int, front, back string) error {
	if strings.Contains(front, "::image-occlusion:") {
		d.LeaveOut(line, say.New("reading.left_out_occlusion"), "")
		return nil
	}
	q := quiz.Question{Ask: f.shown(d, line, front), Answer: f.shown(d, line, back), Line: line}
	const longestCloze = 100_000 // far past the limit of letters, which refuses it
	if len(q.Ask) < longestCloze && ankiCloze.MatchString(q.Ask) {
		if q.Answer != "" {
			d.Remark(line, say.New("reading.remark_second_field"), q.Answer)
		}
		q.Ask, q.Answer = openGaps(q.Ask)
	}
	switch {
	case strings.Contains(q.Answer, "{{c"):
		d.LeaveOut(line, say.New("reading.left_out_nested_gap"), q.Ask)
	case q.Ask == "":
		d.LeaveOut(line, say.New("reading.left_out_no_text"), q.Answer)
	default:
		return d.Add(q)
	}
	return nil
}

func (f *ankiFile) shown(d *quiz.Draft, line int, field string) string {
	if ankiSound.MatchString(field) {
		noteMedia(d, line)
		field = ankiSound.ReplaceAllString(field, "")
	}
	said := strings.ToLower(f.header("html"))
	looksLikeHTML := said == "" && HasHTML(field)
	if said == "true" || looksLikeHTML {
		return plainText(d, line, field)
	}
	return strings.TrimSpace(field)
}

// openGaps asks for all the hidden parts of a cloze note at once.
func openGaps(cloze string) (ask, answer string) {
	var hidden []string
	ask = ankiCloze.ReplaceAllStringFunc(cloze, func(gap string) string {
		parts := ankiCloze.FindStringSubmatch(gap)
		hidden = append(hidden, parts[1])
		hint := parts[2]
		if hint == "" {
			return quiz.Gap
		}
		return quiz.Gap + " (" + hint + ")"
	})
	return ask, strings.Join(hidden, quiz.And)
}
