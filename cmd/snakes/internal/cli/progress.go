package cli

import (
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progress shows a bar on a terminal, once work has gone on for a noticeable time.
type progress struct {
	app   *app
	began time.Time
	stage string
	bars  *mpb.Progress
	bar   *mpb.Bar
}

func (a *app) newProgress() *progress { return &progress{app: a, began: time.Now()} }

func (p *progress) update(stage string, done float64) {
	const (
		steps    = 10_000
		width    = 40
		patience = 400 * time.Millisecond
	)
	if p.bar == nil && (time.Since(p.began) < patience || !isTerminal(p.app.stderr)) {
		return
	}
	if stage != p.stage {
		p.stop()
		p.stage = stage
		p.bars = mpb.New(mpb.WithOutput(p.app.stderr), mpb.WithWidth(width))
		p.bar = p.bars.AddBar(steps+1, mpb.PrependDecorators(decor.Name(stage+" ")), mpb.AppendDecorators(decor.Percentage()))
	}
	p.bar.SetCurrent(int64(done * steps))
}

// stop takes the bar off the screen.
func (p *progress) stop() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.bars.Wait()
		p.bar = nil
		p.stage = ""
	}
}
