package lexicon

// A Kind is what a file says that a jump is.
type Kind uint8

// The kinds of jump.
const (
	Either Kind = iota // its direction tells
	SnakeKind
	LadderKind
)

func (k Kind) String() string { return [...]string{"jump", "snake", "ladder"}[k] }

// Kind returns the one kind that is among the ideas, if there is one.
func (i Idea) Kind() Kind {
	switch i & (Snake | Ladder) {
	case Snake:
		return SnakeKind
	case Ladder:
		return LadderKind
	default:
		return Either
	}
}

// A Role is what a column of a table, or a key of an object, holds.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	TypeRole
	FromRole
	ToRole
	BottomRole // where a ladder starts, or a snake ends
	TopRole
	CellRole // the start, unless something else is
)

// IsEnd reports whether the role is one of a jump's ends.
func (r Role) IsEnd() bool { return r > TypeRole }

// Role reads names such as "from", "Snake head" and "endPosition". It also gives the
// kind that the name states, or that "head" and "tail" imply.
func (n Name) Role() (Role, Kind) {
	kind := n.Ideas.Kind()
	switch n.Ideas &^ (Snake | Ladder | Jump | Cell | Cells | Positions | ID | Filler | Code) {
	case Type:
		return TypeRole, Either
	case From:
		return FromRole, kind
	case To:
		return ToRole, kind
	case Head:
		return FromRole, max(kind, SnakeKind)
	case Tail:
		return ToRole, max(kind, SnakeKind)
	case Bottom:
		return BottomRole, kind
	case Top:
		return TopRole, kind
	case 0:
		if n.Has(Cell) {
			return CellRole, kind
		}
		if n.Has(Snake) && n.Has(Ladder) && !n.Has(Jump) { // "Snake or ladder"
			return TypeRole, Either
		}
	default:
	}
	return NoRole, Either
}
