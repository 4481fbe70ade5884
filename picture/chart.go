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
	c := chart{lengths: report.Solo.Distribution, mean: report.Solo.MeanRounds, players: 1}
	game := report.Game
	if game != nil && game.Distribution != nil {
		c = chart{lengths: game.Distribution, mean: game.MeanRounds, players: game.Players}
	}
	total := c.lengths.Total()
	if total <= 0 || math.IsNaN(total+c.mean) {
		return fmt.Errorf("there is nothing to plot, as the distribution is %w or was not asked for", analysis.ErrOutOfReach)
	}
	options.LowInk = false // it would leave the bars white
	return render(w, options, func(s *scene) error {
		c.scene = s
		return c.layOut(rules)
	})
}

type chart struct {
	*scene
	lengths analysis.Distribution
	mean    float64
	players int
	area    box // within the axes

	first, last  int // the rounds shown
	roundsToABar int
	top          float64 // per cent
}

var (
	barColour   = rgb(0x6aa7dd)
	curveColour = rgb(0xb4460f)
)

func (c *chart) layOut(rules *snakes.Rules) error {
	c.speakAs(rules.Board())
	c.title = c.say("chart.title")
	name := c.narrator().BoardName(rules.Board())
	if name != "" {
		c.title = c.say("chart.titled", name)
	}
	if c.forScreen() { // where the host has the headings
		c.page = point{460, 290}
		c.area = box{x: 50, y: 48, w: 360, h: 190}
		c.draw()
		return nil
	}
	const left, right, above, below = 50, 45, 100, 45 // the room round the axes
	c.page = point{c.page.y, c.page.x}
	c.area = box{x: margin + left, y: margin + above, w: c.printWidth() - (left + right), h: c.page.y - 2*margin - (above + below)}
	err := c.drawHeading(c.title, 0, style{size: 22, bold: true, colour: ink})
	if err != nil {
		return err
	}
	narrator := c.narrator()
	setup := c.say("chart.setup", c.say("has.players", c.players), narrator.Board(rules.Board()), c.paragraphOf(narrator.Rules(rules)))
	err = c.drawHeading(setup, 1, style{size: 12, colour: grey})
	if err != nil {
		return err
	}
	c.draw()
	return nil
}

func (c *chart) drawHeading(text string, row int, st style) error {
	const height = 30
	lines, st, ok := c.fit(text, c.printWidth(), height, smallestText, st)
	if !ok {
		return fmt.Errorf("%w: the heading %s does not fit; shorten the name or the dice", ErrTooLarge, quoted(text))
	}
	c.writeInColumn(lines, box{x: margin, y: margin + height*float64(row), w: c.printWidth()}, st)
	return nil
}

func (c *chart) x(round float64) float64 {
	return c.area.x + c.area.w*(round-float64(c.first)+0.5)/float64(c.last-c.first+1)
}

func (c *chart) y(percent float64) float64 { return c.area.y + c.area.h*(1-percent/c.top) }

func (c *chart) draw() {
	const mostBars = 200
	c.last = max(c.lengths.Quantile(0.999), int(math.Ceil(c.mean))) + 1
	c.first = c.lengths.Quantile(0.0001) - 1
	if c.first < c.last/2 {
		c.first = 0
	}
	c.roundsToABar = (c.last-c.first)/mostBars + 1
	bars := c.bars()
	c.drawAxes(slices.Max(bars))
	c.drawBars(bars)
	c.drawCumulative()

	const solid, dashed = 1, 0.6
	median := float64(c.lengths.Quantile(0.5))
	c.drawMarker(median, c.say("chart.median", say.Decimal(median, 0)), median <= c.mean, solid)
	c.drawMarker(c.mean, c.say("chart.mean", say.Decimal(c.mean, 1)), median > c.mean, dashed)
	c.line(ink, c.area.at(0, 1), c.area.at(1, 1), 1)
}

// bars returns the height of each, in per cent for one round.
func (c *chart) bars() (bars []float64) {
	total := c.lengths.Total()
	for round := c.first; round+c.roundsToABar-1 <= c.last; round += c.roundsToABar {
		from := min(round, len(c.lengths))
		to := min(round+c.roundsToABar, len(c.lengths))
		bars = append(bars, 100*c.lengths[from:to].Total()/total/float64(c.roundsToABar))
	}
	return bars
}

func (c *chart) drawBars(bars []float64) {
	for i, percent := range bars {
		round := c.first + i*c.roundsToABar
		left := c.x(float64(round) - 0.5)
		right := c.x(float64(round+c.roundsToABar) - 0.5)
		gap := (right - left) * 0.08
		if percent > 0 {
			c.rectangle(barColour, box{x: left + gap, y: c.y(percent), w: right - left - 2*gap, h: c.y(0) - c.y(percent)})
		}
	}
}

func (c *chart) drawAxes(peak float64) {
	small := style{size: 11, colour: grey, align: alignRight}
	step := niceStep(peak / 6)
	ticks := int(peak/step) + 1
	c.top = step * float64(ticks)
	decimals := max(0, int(math.Ceil(-math.Log10(step)-1e-9)))
	for tick := range ticks + 1 {
		y := c.y(step * float64(tick))
		c.line(faint, point{c.area.x, y}, point{c.area.x + c.area.w, y}, 0.6)
		c.write(c.percent(step*float64(tick), decimals), point{c.area.x - 6, y}, small)
	}
	small.align = alignCentre
	every := max(1, int(niceStep(float64(c.last-c.first)/12)))
	for round := (c.first + every - 1) / every * every; round <= c.last; round += every {
		at := point{c.x(float64(round)), c.y(0)}
		c.line(ink, at, at.plus(point{0, 4}), 0.8)
		c.write(strconv.Itoa(round), at.plus(point{0, 14}), small)
	}
	c.write(c.say("chart.rounds"), c.area.at(0.5, 1).plus(point{0, 36}), style{size: 12, colour: ink, align: alignCentre})
	c.nameAxis(c.say("chart.share"), margin, style{size: 12, colour: ink})
}

// nameAxis keeps to its half of the page.
func (c *chart) nameAxis(name string, x float64, st style) {
	st.size *= min(1, (c.page.x/2-margin-4)/c.width(name, st))
	c.write(name, point{x, c.area.y - 32}, st)
}

// drawCumulative has its own axis, on the right.
func (c *chart) drawCumulative() {
	st := style{size: 11, colour: curveColour}
	var curve []point
	total := c.lengths.Total()
	soFar := 0.0
	for round := range c.last + 1 {
		if round < len(c.lengths) {
			soFar += c.lengths[round]
		}
		if round >= c.first && (round-c.first)%c.roundsToABar == 0 {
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
	c.nameAxis(c.say("chart.curve"), c.page.x-margin, style{size: 12, colour: st.colour, align: alignRight})
}

// drawMarker draws an upright line, of which the given share is ink and the rest gaps.
func (c *chart) drawMarker(round float64, label string, labelLeft bool, solid float64) {
	const dashes = 40
	x := c.x(round)
	top := c.area.y - 16
	dash := (c.y(0) - top) / dashes
	for i := range dashes {
		c.line(ink, point{x, top + dash*float64(i)}, point{x, top + dash*(float64(i)+solid)}, 1.4)
	}
	st := style{size: 12, bold: true, colour: ink}
	if labelLeft {
		st.align = alignRight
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
