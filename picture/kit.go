package picture

import (
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/seating"
)

// MaxCounters is the most players at one table of a [ClassSet].
const MaxCounters = 36

// addKit draws one table's counters, and a spinner for each kind of die.
func (set *booklet) addKit(rules *snakes.Rules, players int) {
	if set.kits == 0 {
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
	lines, _ := s.wrap(s.paragraphOf([]string{s.say("sheet.how_to_spin"), whatToRoll}), s.page.x-2*margin, st)
	lines = lines[:min(len(lines), mostLines)]
	_, area := set.take(float64(len(lines))*leading*st.size + 8)
	s.writeInColumn(lines, area, st)
}

// addSpinner takes half of a row, with room for the counters below.
func (set *booklet) addSpinner(die snakes.DiceSpec, players int, withCounters bool) {
	const spinner, counter, inARow = 29 * mm, 14 * mm, 6
	height := 2*spinner + counter*float64((players-1)/inARow+1) + 6*mm
	if set.kits%2 == 1 {
		set.y -= height
	}
	s, row := set.take(height)
	half := box{x: row.at(0.5*float64(set.kits%2), 0).x, y: row.y, w: row.w / 2}
	top := s.inReadingOrder(half).at(0.5, 0)
	set.kits++
	s.spinner(die, top.plus(point{0, spinner}), spinner)
	if !withCounters {
		return
	}
	for seat := range players {
		across := float64(seat%inARow) - float64(min(players, inARow)-1)/2
		at := top.plus(point{across * counter, 2*spinner + 1.5*mm + (float64(seat/inARow)+0.5)*counter})
		s.disc(ink, at, 0.46*counter)
		s.disc(colourOf(seating.Colour(seat)), at, 0.44*counter)
		s.write(strconv.Itoa(seat+1), at, style{size: 0.5 * counter, bold: true, colour: white, align: 0.5})
	}
}

// spinner gives each face of one die a slice as large as its chance.
func (s *scene) spinner(die snakes.DiceSpec, centre point, radius float64) {
	const mostFaces, steps = 30, 40
	weights, total := die.Weights, 0.0
	if weights == nil {
		weights = slices.Repeat([]float64{1}, min(die.High-die.Low, mostFaces)+1)
	}
	if len(weights) > mostFaces {
		st := style{size: 10, colour: ink, align: 0.5}
		lines, _ := s.wrap(s.say("sheet.no_spinner"), 2.8*radius, st)
		s.writeLines(lines, centre, st)
		return
	}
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
	from := -0.25
	for i, weight := range weights {
		if share := weight / total; share > 0 {
			slice := arc(from, share, radius-1.2)
			s.fill(cellColours[(i+1)%len(cellColours)], append(slice, centre)...)
			s.line(ink, centre, slice[0], 1.2)
			s.line(ink, centre, slice[steps], 1.2)
			s.write(strconv.Itoa(die.Low+i), centre.plus(onCircle(from+share/2).times(0.7*radius)), style{size: radius * min(0.34, 2.8*share), bold: true, colour: ink, align: 0.5})
			from += share
		}
	}
	s.disc(ink, centre, 2.5)
}
