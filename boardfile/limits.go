package boardfile

import (
	"github.com/snakes/snakes"
)

// Limits on what is read. The engine has its own.
const (
	maxBytes       = 32 << 20
	maxDepth       = 32
	maxValues      = 5_000_000 // keys and values in a JSON file
	maxYAMLValues  = 1_000_000 // the YAML parser takes far more time and memory for each
	maxLineBytes   = 1 << 20   // one line of a table or list
	maxLines       = 3_000_000 // of a table or list
	maxOthers      = 10_000    // keys, headings and remarks
	maxGroups      = 20        // jumps side by side in one row
	maxInlineItems = 1_000     // in a list that has commas but no brackets
	maxFaults      = 1_000
	maxWarnings    = 20
)

// pastLimit is an error that matches snakes.ErrLimit.
type pastLimit string

func (p pastLimit) Error() string { return string(p) }
func (pastLimit) Unwrap() error   { return snakes.ErrLimit }

const (
	errTooLarge   pastLimit = "the file is past the limit of 32 MB: use a smaller one"
	errTooDeep    pastLimit = "the file is nested past the limit of 32 levels: flatten it"
	errManyValues pastLimit = "the file is past the limit of 5,000,000 values: write its jumps as a table"
	errManyYAML   pastLimit = "the file is past the limit of 1,000,000 values in YAML, counting each use of an alias: write it as JSON or as a table"
	errManyJumps  pastLimit = "the file is past the limit of 1,000,000 entities: use fewer"
	errLongLine   pastLimit = "the line is past the limit of 1 MB: put each jump on a line of its own"
	errManyLines  pastLimit = "the file is past the limit of 3,000,000 lines: remove the empty ones, or check that this is a board file"
	errManyOthers pastLimit = "the file is past the limit of 10,000 keys or lines that are not jumps: check that this is a board file"
	errManyFaults pastLimit = "reading stopped at the limit of 1,000 faults: check that this is a board file"
)
