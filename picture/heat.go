package picture

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
)

const heatKeyHeight = 30.0

// A heat is what a heat map shows.
type heat struct {
	amounts []float64 // by position
	most    float64   // on any cell
	figures []string  // by position, to write on it
	meaning string
}

func (s *scene) measureHeat(ctx context.Context, rules *snakes.Rules, after *int) (heat, error) {
	report, err := analysis.Analyze(ctx, rules, analysis.Options{MeanOnly: true, Cells: after == nil, After: after})
	if err != nil {
		return heat{}, err
	}
	if report.Cells == nil && report.After == nil {
		return heat{}, fmt.Errorf("the heat map is %w: %s", analysis.ErrOutOfReach, strings.Join(report.Notes, " "))
	}
	positions := rules.Board().Size() + 1
	h := heat{amounts: make([]float64, positions), figures: make([]string, positions)}
	h.meaning = s.say("sheet.heat_visits")
	for _, cell := range report.Cells {
		h.amounts[cell.Cell] = cell.Visits
	}
	for _, entity := range report.Entities {
		h.amounts[entity.Cell] = max(h.amounts[entity.Cell], entity.Uses)
		h.figures[entity.Cell] = "×" + s.twoDigits(entity.Uses)
	}
	const leastWritten = 0.0005 // less would be 0.0%
	for _, position := range report.After {
		h.meaning = s.say("sheet.heat_after", *after)
		h.amounts[position.Cell] = 100 * position.Probability
		if position.Probability >= leastWritten {
			h.figures[position.Cell] = s.percent(100*position.Probability, 1)
		}
	}
	h.most = cmp.Or(slices.Max(h.amounts[1:]), 100)
	return h, nil
}

func (s *scene) twoDigits(amount float64) string {
	if amount >= 99.5 && amount < 1e5 {
		return fmt.Sprintf("%.0f", amount)
	}
	return strings.Replace(fmt.Sprintf("%.2g", amount), ".", s.language.DecimalMark(), 1)
}

// heatColour goes by the square root, as a few cells near the end would otherwise
// leave all the rest pale.
func (b *boardScene) heatColour(number int) color.RGBA {
	return shade(math.Sqrt(b.heat.amounts[number] / b.heat.most))
}

func (b *boardScene) drawHeatFigures() {
	st := style{size: min(max(0.16*b.unit, 5), 14), colour: ink, align: alignCentre}
	for position, figure := range b.heat.figures {
		if figure == "" {
			continue
		}
		cell := b.cell(position)
		gap := 0.03 * b.unit
		plate := box{w: b.width(figure, st) + 0.4*st.size, h: 1.1 * st.size}
		if position == 0 {
			plate.x = cell.x
			plate.y = cell.y + (cell.h-plate.h)/2
		} else {
			plate.x = cell.x + cell.w - plate.w - gap
			plate.y = cell.y + gap
		}
		b.rounded(white, plate, 0.25*st.size)
		b.write(figure, plate.centre(), st)
	}
}

// shade grows steadily darker from 0 to 1, so that it reads in black and white.
func shade(share float64) color.RGBA {
	stops := []color.RGBA{white, rgb(0xfff0b8), rgb(0xffb85c), rgb(0xe8602c), rgb(0x9c1c1c)}
	i := min(int(share*float64(len(stops)-1)), len(stops)-2)
	part := share*float64(len(stops)-1) - float64(i)
	mix := func(from, to uint8) uint8 { return uint8(math.Round(float64(from) + part*(float64(to)-float64(from)))) }
	light, dark := stops[i], stops[i+1]
	return color.RGBA{R: mix(light.R, dark.R), G: mix(light.G, dark.G), B: mix(light.B, dark.B), A: 255}
}

func (b *boardScene) drawHeatKey(y float64) {
	const swatches, width = 7, 34.0
	for i := range swatches {
		share := float64(i) / (swatches - 1)
		swatch := b.inReadingOrder(box{x: margin + float64(i)*width, y: y, w: width, h: 12})
		b.rectangle(ink, swatch.grown(0.4))
		b.rectangle(shade(share), swatch.grown(-0.4))
		b.write(b.twoDigits(share*share*b.heat.most), swatch.at(0.5, 1.55), style{size: 8, colour: ink, align: alignCentre})
	}
	left := margin + swatches*width + 10
	column := box{x: left, y: y, w: b.page.x - left - margin}
	lines, _ := b.wrap(b.heat.meaning, column.w, legendStyle)
	b.writeInColumn(lines, column, legendStyle)
}
