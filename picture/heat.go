package picture

import (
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

func (b *boardScene) measureHeat(ctx context.Context, rules *snakes.Rules) error {
	report, err := analysis.Analyze(ctx, rules, analysis.Options{MeanOnly: true, Cells: true})
	if err != nil {
		return err
	}
	if report.Cells == nil {
		return fmt.Errorf("the visits are %w: %s", analysis.ErrOutOfReach, strings.Join(report.Notes, " "))
	}
	b.visits = make([]float64, b.board.Size()+1)
	for _, cell := range report.Cells {
		b.visits[cell.Cell] = cell.Visits
	}
	return nil
}

func (b *boardScene) mostVisits() float64 { return slices.Max(b.visits[1:]) }

// heatColour goes by the square root, as a few cells near the end would otherwise
// leave all the rest pale.
func (b *boardScene) heatColour(number int) color.RGBA {
	return shade(math.Sqrt(b.visits[number] / b.mostVisits()))
}

// shade grows steadily darker from 0 to 1, so that it reads in black and white.
func shade(share float64) color.RGBA {
	stops := []color.RGBA{white, rgb(0xfff0b8), rgb(0xffb85c), rgb(0xe8602c), rgb(0x9c1c1c)}
	i := min(int(share*float64(len(stops)-1)), len(stops)-2)
	part := share*float64(len(stops)-1) - float64(i)
	mix := func(from, to uint8) uint8 { return uint8(math.Round(float64(from) + part*(float64(to)-float64(from)))) }
	return color.RGBA{mix(stops[i].R, stops[i+1].R), mix(stops[i].G, stops[i+1].G), mix(stops[i].B, stops[i+1].B), 255}
}

func (b *boardScene) drawHeatKey(y float64) {
	const swatches, width = 7, 34.0
	for i := range swatches {
		share, swatch := float64(i)/(swatches-1), box{margin + float64(i)*width, y, width, 12}
		b.rectangle(ink, swatch.grown(0.4))
		b.rectangle(shade(share), swatch.grown(-0.4))
		b.write(fmt.Sprintf("%.2g", share*share*b.mostVisits()), swatch.at(0.5, 1.55), style{size: 8, colour: ink, align: 0.5})
	}
	b.write("How many of a player's turns end on a cell, on average.", point{margin + swatches*width + 10, y + 6}, legendStyle)
}
