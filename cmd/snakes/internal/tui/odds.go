package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/host"
)

// odds asks for the exact chances of one moment at a time, away from the keys, and skips
// the moments that go by meanwhile.
type odds struct {
	ctx     context.Context
	cancel  context.CancelFunc // of the work in hand, or nil
	moment  int                // counts the changes to the match
	latest  *host.Chances      // of this moment, if there are any yet
	shown   host.Chances
	tracker analysis.Tracker
}

type oddsMsg struct {
	moment  int
	chances host.Chances
	err     error
}

func (o *odds) moveOn(match *host.Match) tea.Cmd {
	o.moment++
	o.latest = nil
	return o.ask(match)
}

func (o *odds) ask(match *host.Match) tea.Cmd {
	if o.cancel != nil {
		return nil
	}
	ctx, cancel := context.WithCancel(o.ctx)
	o.cancel = cancel
	moment := o.moment
	work := match.ExactChances(&o.tracker)
	return func() tea.Msg {
		chances, err := work(ctx)
		return oddsMsg{moment: moment, chances: chances, err: err}
	}
}

func (o *odds) receive(msg oddsMsg, match *host.Match) tea.Cmd {
	o.stop()
	o.cancel = nil
	if msg.moment != o.moment {
		return o.ask(match)
	}
	if msg.err == nil {
		o.latest = &msg.chances
	}
	return nil
}

// show takes an estimate if nothing better has come.
func (o *odds) show(match *host.Match) {
	if o.latest == nil {
		o.latest = new(match.Chances())
	}
	o.shown = *o.latest
}

func (o *odds) stop() {
	if o.cancel != nil {
		o.cancel()
	}
}

// sameSeatsAreIn is false when work on the chances has lost its use.
func sameSeatsAreIn(before, after []host.Player) bool {
	return slices.EqualFunc(before, after, func(a, b host.Player) bool { return a.Left == b.Left })
}
