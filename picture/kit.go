package picture

import (
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/seating"
)

// MaxCounters is the most players at one table of a [ClassSet].
const MaxCounters = 36

const (
	spinnerRadius  = 29 * mm
	counterSide    = 14 * mm
	countersInARow = 6
)

// addKit draws one table's counters, and a spinner for each kind of die.
func (set *booklet) addKit(rules *snakes.Rules, players int) {
	if set.spinners == 0 {
		set.beginKits(rules)
	}
	var drawn []snakes.DiceSpec
	for _, dice := range rules.Variant().AllDice() {
		die := dice.Spec()
		isSame := func(other snakes.DiceSpec) bool {
			return other.Low == die.Low && other.High == die.High && slices.Equal(other.Weights, die.Weights)
		}
		if !slices.ContainsFunc(drawn, isSame) {
			set.addSpinner(die, players, drawn == nil)
			drawn = append(drawn, die)
		}
	}
}

func (set *booklet) beginKits(rules *snakes.Rules) {
	const mostLines = 4 // a loaded die may have any number of faces
	s := set.newPage(set.blank.say("sheet.kit"))
	st := style{size: 10, colour: ink}
	whatToRoll := s.narrator().Rules(rules)[0]
	lines, _ := s.wrap(s.paragraphOf([]string{s.say("sheet.how_to_spin"), whatToRoll}), s.printWidth(), st)
	lines = lines[:min(len(lines), mostLines)]
	_, area := set.take(st.heightOf(lines) + 8)
	s.writeInColumn(lines, area, st)
}

// addSpinner takes half of a row, with room for the counters below.
func (set *booklet) addSpinner(die snakes.DiceSpec, players int, withCounters bool) {
	rowsOfCounters := (players-1)/countersInARow + 1
	height := 2*spinnerRadius + counterSide*float64(rowsOfCounters) + 6*mm
	column := set.spinners % 2
	set.spinners++
	if column == 1 { // it shares the last one's row
		set.y -= height
	}
	s, row := set.take(height)
	half := box{x: row.at(0.5*float64(column), 0).x, y: row.y, w: row.w / 2}
	top := s.inReadingOrder(half).at(0.5, 0)
	s.spinner(die, top.plus(point{0, spinnerRadius}), spinnerRadius)
	if withCounters {
		s.counters(players, top.plus(point{0, 2*spinnerRadius + 1.5*mm}))
	}
}

// counters draws rows of them, centred below a point.
func (s *scene) counters(players int, top point) {
	for seat := range players {
		across := float64(seat%countersInARow) - float64(min(players, countersInARow)-1)/2
		down := float64(seat/countersInARow) + 0.5
		at := top.plus(point{across, down}.times(counterSide))
		s.disc(ink, at, 0.46*counterSide)
		s.disc(colourOf(seating.Colour(seat)), at, 0.44*counterSide)
		s.write(strconv.Itoa(seat+1), at, style{size: 0.5 * counterSide, bold: true, colour: white, align: alignCentre})
	}
}

// spinner gives each face of one die a slice as large as its chance.
func (s *scene) spinner(die snakes.DiceSpec, centre point, radius float64) {
	const mostFaces, steps, rim = 30, 40, 1.2
	weights := die.Weights
	if weights == nil {
		weights = slices.Repeat([]float64{1}, min(die.High-die.Low, mostFaces)+1)
	}
	if len(weights) > mostFaces {
		st := style{size: 10, colour: ink, align: alignCentre}
		lines, _ := s.wrap(s.say("sheet.no_spinner"), 2.8*radius, st)
		s.writeLines(lines, centre, st)
		return
	}
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	arc := func(from, share, radius float64) (outline []point) {
		for step := range steps + 1 {
			outline = append(outline, centre.plus(onCircle(from+share*float64(step)/steps).times(radius)))
		}
		return outline
	}
	s.fill(ink, slices.Concat(arc(0, 0.5, radius), arc(0.5, 0.5, radius))...)
	from := -0.25 // the top
	for i, weight := range weights {
		share := weight / total
		if share == 0 {
			continue
		}
		slice := arc(from, share, radius-rim)
		s.fill(cellColours[(i+1)%len(cellColours)], append(slice, centre)...)
		s.line(ink, centre, slice[0], rim)
		s.line(ink, centre, slice[steps], rim)
		middle := centre.plus(onCircle(from + share/2).times(0.7 * radius))
		st := style{size: radius * min(0.34, 2.8*share), bold: true, colour: ink, align: alignCentre}
		s.write(strconv.Itoa(die.Low+i), middle, st)
		from += share
	}
	s.disc(ink, centre, 2.5)
}
