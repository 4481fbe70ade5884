package lines

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/text"
)

// This file keeps several boards from being read as one.

// boardSigns is what the rows so far show of where a board begins.
type boardSigns struct {
	title    node // the last line like "Board 2"
	entities int  // that had been read by then
	headed   [lexicon.LadderKind + 1]bool
	inColumn string // what the first row has under a heading such as "Level"
}

// refuseSecondTitle reports whether a line is like "Board 2", and jumps stand between it and another such.
func (s *sheet) refuseSecondTitle(row text.Row) bool {
	if text.IsNumber(row.Fields[0]) || s.header != nil && len(row.Filled()) > 2 {
		return false
	}
	title := strings.Join(row.Filled(), " ")
	if !lexicon.IsTitleOfABoard(title) || phrase.SeemsJump(title) {
		return false
	}
	first := s.signs.title
	if first.Text != "" && s.Entities() > s.signs.entities {
		s.RefuseSeveral(row.Line, fmt.Sprintf("%.40q follows %v", title, first))
		return true
	}
	s.signs.title = scalar(row.Line, title)
	s.signs.entities = s.Entities()
	return false
}

// refuseSecondHeading refuses a heading that comes again, below a line that may be another board's title.
func (s *sheet) refuseSecondHeading(line int, kind lexicon.Kind) {
	hasTitle := s.unclear.Text != "" && s.section != kind
	if kind != lexicon.Either && s.signs.headed[kind] && hasTitle {
		s.RefuseSeveral(line, fmt.Sprintf("the %vs begin again below %v", kind, s.unclear))
	}
	s.signs.headed[kind] = true
}

// refuseSecondBoardInColumn takes a field of the column that names each row's board.
func (s *sheet) refuseSecondBoardInColumn(line int, field string) {
	first := s.signs.inColumn
	if first == "" {
		s.signs.inColumn = field
	} else if field != first {
		s.RefuseSeveral(line, fmt.Sprintf("one row is of %.40q and another of %.40q", first, field))
	}
}
