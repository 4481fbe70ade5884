package picture

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/say"
)

// Chart draws the distribution of a game's length, with its mean, its median and a cumulative
// curve, from the report on the rules. Where the report has no whole game, it
// draws the lone player's. With neither, it fails with [analysis.ErrOutOfReach].
func Chart(w io.Writer, rules *snakes.Rules, report *analysis.Report, options Options) error {
	if rules.Board().Size() == 0 || report == nil {
		return snakes.ErrNotMade
	}
	c := chart{lengths: report.Solo.Distribution, mean: report.Solo.MeanRounds}
	players := 1
	if game := report.Game; game != nil && game.Distribution != nil {
		c.lengths, c.mean, players = game.Distribution, game.MeanRounds, game.Players
	}
	if total := c.lengths.Total(); total <= 0 || math.IsNaN(total+c.mean) {
		return fmt.Errorf("there is nothing to plot, as the distribution is %w or was not asked for", analysis.ErrOutOfReach)
	}
	options.LowInk = false // it would leave the bars white
	return render(w, options, func(s *scene) error {
		s.speakAs(rules.Board())
		s.page, s.title = point{s.page.y, s.page.x}, s.say("chart.title")
		name := s.narrator().BoardName(rules.Board())
		if name != "" {
			s.title = s.say("chart.titled", name)
		}
		if s.forScreen() { // where the host has the headings
			s.page = point{460, 290}
			c.scene, c.area = s, box{50, 48, 360, 190}
			c.draw()
			return nil
		}
		c.scene, c.area = s, box{margin + 50, margin + 100, s.page.x - 2*margin - 95, s.page.y - 2*margin - 145}
		subtitle := s.say("chart.setup", s.say("has.players", players), s.narrator().Board(rules.Board()), s.paragraphOf(s.narrator().Rules(rules)))
		for i, text := range []string{s.title, subtitle} {
			st := []style{{size: 22, bold: true, colour: ink}, {size: 12, colour: grey}}[i]
			lines, st, ok := s.fit(text, s.page.x-2*margin, 30, 5, st)
			if !ok {
				return fmt.Errorf("%w: the heading %.40q does not fit; shorten the name or the dice", ErrTooLarge, text)
			}
			s.writeInColumn(lines, box{x: margin, y: margin + 30*float64(i), w: s.page.x - 2*margin}, st)
		}
		c.draw()
		return nil
	})
}

type chart struct {
	*scene
	lengths analysis.Distribution
	mean    float64
	area    box

	first, last int     // the rounds shown
	top         float64 // per cent
}

func (c *chart) x(round float64) float64 {
	return c.area.x + c.area.w*(round-float64(c.first)+0.5)/float64(c.last-c.first+1)
}

func (c *chart) y(percent float64) float64 { return c.area.y + c.area.h*(1-percent/c.top) }

func (c *chart) draw() {
	const mostBars = 200
	c.last = max(c.lengths.Quantile(0.999), int(math.Ceil(c.mean))) + 1
	if c.first = c.lengths.Quantile(0.0001) - 1; c.first < c.last/2 {
		c.first = 0
	}
	each := (c.last-c.first)/mostBars + 1 // rounds to a bar
	var bars []float64
	for round, total := c.first, c.lengths.Total(); round+each-1 <= c.last; round += each {
		bars = append(bars, 100*c.lengths[min(round, len(c.lengths)):min(round+each, len(c.lengths))].Total()/total/float64(each))
	}
	c.drawAxes(slices.Max(bars))
	for i, percent := range bars {
		left, right := c.x(float64(c.first+i*each)-0.5), c.x(float64(c.first+(i+1)*each)-0.5)
		if gap := (right - left) * 0.08; percent > 0 {
			c.rectangle(rgb(0x6aa7dd), box{left + gap, c.y(percent), right - left - 2*gap, c.y(0) - c.y(percent)})
		}
	}
	c.drawCumulative(each)
	median := float64(c.lengths.Quantile(0.5))
	c.drawMarker(median, c.say("chart.median", say.Decimal(median, 0)), median <= c.mean, 1)
	c.drawMarker(c.mean, c.say("chart.mean", say.Decimal(c.mean, 1)), median > c.mean, 0.6)
	c.line(ink, c.area.at(0, 1), c.area.at(1, 1), 1)
}

func (c *chart) drawAxes(peak float64) {
	small := style{size: 11, colour: grey, align: 1}
	step := niceStep(peak / 6)
	ticks := int(peak/step) + 1
	c.top = step * float64(ticks)
	for tick := range ticks + 1 {
		y := c.y(step * float64(tick))
		c.line(faint, point{c.area.x, y}, point{c.area.x + c.area.w, y}, 0.6)
		c.write(c.percent(step*float64(tick), max(0, int(math.Ceil(-math.Log10(step)-1e-9)))), point{c.area.x - 6, y}, small)
	}
	small.align = 0.5
	every := max(1, int(niceStep(float64(c.last-c.first)/12)))
	for round := (c.first + every - 1) / every * every; round <= c.last; round += every {
		at := point{c.x(float64(round)), c.y(0)}
		c.line(ink, at, at.plus(point{0, 4}), 0.8)
		c.write(strconv.Itoa(round), at.plus(point{0, 14}), small)
	}
	c.write(c.say("chart.rounds"), c.area.at(0.5, 1).plus(point{0, 36}), style{size: 12, colour: ink, align: 0.5})
	c.nameAxis(c.say("chart.share"), margin, style{size: 12, colour: ink})
}

// nameAxis keeps to its half of the page.
func (c *chart) nameAxis(name string, x float64, st style) {
	st.size *= min(1, (c.page.x/2-margin-4)/c.width(name, st))
	c.write(name, point{x, c.area.y - 32}, st)
}

// drawCumulative has its own axis, on the right.
func (c *chart) drawCumulative(each int) {
	st := style{size: 11, colour: rgb(0xb4460f)}
	var curve []point
	total, soFar := c.lengths.Total(), 0.0
	for round := range c.last + 1 {
		if round < len(c.lengths) {
			soFar += c.lengths[round]
		}
		if round >= c.first && (round-c.first)%each == 0 {
			curve = append(curve, point{c.x(float64(round)), c.area.at(0, 1-soFar/total).y})
		}
	}
	for i := 1; i < len(curve); i++ {
		c.line(st.colour, curve[i-1], curve[i], 2)
	}
	for percent := 0; percent <= 100; percent += 25 {
		at := c.area.at(1, 1-float64(percent)/100)
		c.line(st.colour, at, at.plus(point{4, 0}), 0.8)
		c.write(c.percent(float64(percent), 0), at.plus(point{8, 0}), st)
	}
	c.line(st.colour, c.area.at(1, 0), c.area.at(1, 1), 0.8)
	c.nameAxis(c.say("chart.curve"), c.page.x-margin, style{size: 12, colour: st.colour, align: 1})
}

// drawMarker draws an upright line, of which the given share is ink and the rest gaps.
func (c *chart) drawMarker(round float64, label string, labelLeft bool, solid float64) {
	const dashes = 40
	x, top := c.x(round), c.area.y-16
	dash := (c.y(0) - top) / dashes
	for i := range dashes {
		c.line(ink, point{x, top + dash*float64(i)}, point{x, top + dash*(float64(i)+solid)}, 1.4)
	}
	if st := (style{size: 12, bold: true, colour: ink}); labelLeft {
		st.align = 1
		c.write(label, point{x - 5, top + 6}, st)
	} else {
		c.write(label, point{x + 5, top + 6}, st)
	}
}

// niceStep returns the least of 1, 2 or 5 times a power of ten that is at least rough.
func niceStep(rough float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= rough {
			return factor * power
		}
	}
	return 10 * power
}
