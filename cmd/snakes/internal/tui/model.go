package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
)

type model struct {
	Config
	board *snakes.Board

	width, height int
	view          viewport
	help          bool
	helpTop       int
	prompt        *prompt // while it waits for an answer
	unsaved       bool

	// The match is a turn ahead of these while a token is on its way.
	players []host.Player
	recent  []host.Told
	needs   string
	odds    odds
	offers  []host.Offer
	review  []string

	showsHint bool

	roll   int
	faces  []int
	moving *animation
	undone *host.Told // if the last change was an undo

	clock       int // tells the timer in force from earlier ones
	autoLeft    int // turns still to play by itself
	interrupted bool
}

type (
	tick    struct{ clock int }
	resumed struct{ wasStopped bool } // after Ctrl-Z
)

const (
	recentTurns = 30
	autoPause   = 450 * time.Millisecond
)

func newModel(ctx context.Context, config Config) *model {
	m := &model{
		Config: config,
		board:  config.Match.Rules().Board(),
		width:  80, // until the terminal tells its size
		height: 24,
		odds:   odds{ctx: ctx},
	}
	m.Match.Listen(m.hear)
	m.show()
	if m.AskNames {
		m.prompt = m.askWhoPlays(nil)
	}
	m.follow()
	return m
}

func (m *model) say(key string, values ...any) string { return m.Match.Language().Say(key, values...) }

func (m *model) Init() tea.Cmd { return tea.Batch(m.odds.ask(m.Match), m.wait(autoPause)) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case tea.PasteMsg:
		if m.prompt != nil {
			m.prompt.add(msg.Content)
		}
	case tick:
		if msg.clock == m.clock {
			cmd = m.advance()
		}
	case resumed:
		if !msg.wasStopped {
			m.Notice = m.say("terminal.no_shell")
		}
	case oddsMsg:
		cmd = m.odds.receive(msg, m.Match)
		if m.moving == nil {
			m.odds.show(m.Match)
		}
	}
	m.follow()
	return m, cmd
}

func (m *model) hear(told host.Told) {
	turn, isTurn := told.Event.(snakes.Turn)
	switch {
	case told.Undone:
		m.undone = &told
	case isTurn:
		m.moving = animate(turn, m.board)
		m.roll = turn.Roll
		m.faces = slices.Collect(turn.Faces())
	}
}

// change makes a call to the match, and saves and shows what comes of it.
func (m *model) change(call func() error) (tea.Cmd, error) {
	players := m.Match.Players()
	undone := m.undone
	m.undone = nil
	err := call()
	if err != nil {
		m.undone = undone
		return nil, err
	}
	m.Unnamed = false
	m.save()
	if !sameSeatsAreIn(players, m.Match.Players()) {
		m.odds.stop()
	}
	odds := m.odds.moveOn(m.Match)
	if m.moving != nil {
		return tea.Batch(odds, m.advance()), nil
	}
	return tea.Batch(odds, m.settle()), nil
}

// try is change for a key: a refusal is shown below the board.
func (m *model) try(call func() error) tea.Cmd {
	cmd, err := m.change(call)
	if err != nil {
		m.Notice = err.Error()
		m.autoLeft = 0
	}
	return cmd
}

// advance does what is next when a timer runs out.
func (m *model) advance() tea.Cmd {
	seat := m.Match.Wanted().Seat
	switch {
	case m.moving != nil && len(m.moving.frames) > 0:
		frame := m.moving.frames[0]
		m.moving.frames = m.moving.frames[1:]
		m.players[m.moving.turn.Seat].Position = frame.cell
		return m.wait(frame.pause)
	case m.moving != nil:
		return m.settle()
	case m.help, m.prompt != nil:
	case m.autoLeft > 0:
		m.autoLeft--
		return m.try(func() error { return m.Match.Autoplay(seat.Name) })
	case seat.Computer && !m.isPaused():
		return m.try(m.Match.PlayComputer)
	}
	return nil
}

// isPaused holds computers back after an undo, or they would play the turn again at once.
func (m *model) isPaused() bool { return m.undone != nil }

func (m *model) wait(pause time.Duration) tea.Cmd {
	m.clock++
	clock := m.clock
	return tea.Tick(pause, func(time.Time) tea.Msg { return tick{clock} })
}

// settle ends any animation, and waits for the next turn.
func (m *model) settle() tea.Cmd {
	m.moving = nil
	m.show()
	return m.wait(autoPause)
}

// show brings the screen up to the match.
func (m *model) show() {
	m.players = m.Match.Players()
	m.recent = m.Match.Recent(recentTurns)
	if m.undone != nil {
		m.recent = append(m.recent, *m.undone)
	}
	m.roll, m.faces = m.Match.LastRoll()
	m.needs = m.Match.Needs()
	m.offers = m.Match.Offers()
	m.showsHint = false
	m.review = m.Match.Review()
	m.odds.show(m.Match)
	wanted := m.Match.Wanted()
	switch wanted.Kind {
	case host.WantVerdict:
		m.prompt = m.askQuestion(wanted)
	case host.WantNothing:
		m.autoLeft = 0
	case host.WantRoll, host.WantChoice:
	}
}

func (m *model) save() {
	m.Notice = ""
	m.unsaved = true
	if m.Path == "" {
		return
	}
	err := m.saveTo(m.Path)
	if err != nil {
		m.Notice = err.Error()
	}
}

func (m *model) saveTo(path string) error {
	note, err := m.Save(m.Match, path)
	if err != nil {
		return refusal(m.say("terminal.not_saved", err))
	}
	m.Notice = note
	m.Path = path
	m.unsaved = false
	return nil
}
