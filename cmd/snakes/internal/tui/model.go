package tui

import (
	"context"
	"time"

	"github.com/snakes/snakes/narration"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
)

type model struct {
	Config
	ctx     context.Context
	rules   *snakes.Rules
	board   *snakes.Board
	symbols []string // by seat

	width, height int
	view          viewport
	help          bool
	helpTop       int
	prompt        *prompt // while it waits for an answer
	needs         string  // the rolls that would finish, in words
	unsaved       bool

	// The game is a turn ahead of these while a token is on its way.
	players []snakes.Player
	recent  []snakes.Event
	last    *snakes.Turn
	moving  *animation

	clock       int // tells the timer in force from earlier ones
	autoLeft    int // turns still to play by itself
	odds        []float64
	oddsFor     int // tells the odds asked for last from earlier ones
	tracker     analysis.Tracker
	oddsPending bool
	stopOdds    context.CancelFunc
	interrupted bool
}

type (
	tick    struct{ clock int }
	oddsMsg struct {
		id      int
		chances []float64
	}
)

const (
	recentTurns = 30
	autoPause   = 450 * time.Millisecond
)

func newModel(ctx context.Context, config Config) *model {
	rules := config.Game.Rules()
	m := &model{Config: config, ctx: ctx, rules: rules, board: rules.Board(), width: 80, height: 24, stopOdds: func() {}}
	m.recall()
	m.follow()
	return m
}

func (m *model) Init() tea.Cmd { return m.beginTurn() }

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
	case oddsMsg:
		if msg.id == m.oddsFor {
			m.odds, m.oddsPending = msg.chances, false
		}
	}
	m.follow()
	return m, cmd
}

// advance does what is next when a timer runs out.
func (m *model) advance() tea.Cmd {
	switch {
	case m.moving != nil && len(m.moving.frames) > 0:
		frame := m.moving.frames[0]
		m.moving.frames, m.players[m.moving.turn.Seat].Position = m.moving.frames[1:], frame.cell
		return m.wait(frame.pause)
	case m.moving != nil:
		return m.settle()
	case m.help, m.prompt != nil:
	case m.autoLeft > 0:
		m.autoLeft--
		return m.play(snakes.Given{})
	case m.computerToRoll():
		return m.play(snakes.Given{})
	}
	return nil
}

func (m *model) wait(pause time.Duration) tea.Cmd {
	m.clock++
	clock := m.clock
	return tea.Tick(pause, func(time.Time) tea.Msg { return tick{clock} })
}

// settle ends the animation, and shows the game as it is.
func (m *model) settle() tea.Cmd {
	m.remember(m.moving.turn)
	m.players, m.moving = m.Game.Players(), nil
	if m.Game.State() != snakes.InProgress {
		m.autoLeft = 0
	}
	return m.beginTurn()
}

func (m *model) beginTurn() tea.Cmd {
	m.needs = needs(m.Game)
	return tea.Batch(m.askOdds(), m.wait(autoPause))
}

// restart shows a game that has jumped: by an undo, an action, or to a new game.
func (m *model) restart() tea.Cmd {
	m.save()
	m.recall()
	return m.beginTurn()
}

func (m *model) recall() {
	m.players, m.recent, m.last = m.Game.Players(), nil, nil
	m.symbols = narration.Symbols(m.players)
	for event := range m.Game.Events() {
		m.remember(event)
	}
}

func (m *model) remember(event snakes.Event) {
	m.recent = append(m.recent[max(0, len(m.recent)+1-recentTurns):], event)
	if turn, ok := event.(snakes.Turn); ok {
		m.last = &turn
	}
}

func (m *model) save() {
	if m.Notice, m.unsaved = "", true; m.Path != "" {
		m.saveTo(m.Path)
	}
}

func (m *model) saveTo(path string) (saved bool) {
	note, err := m.Save(path)
	if err != nil {
		m.Notice = "Not saved: " + err.Error()
		return false
	}
	m.Notice, m.Path, m.unsaved = note, path, false
	return true
}

// askOdds works on a copy of the game, away from the keys.
func (m *model) askOdds() tea.Cmd {
	m.stopOdds()
	m.oddsFor++
	ctx, cancel := context.WithCancel(m.ctx)
	m.stopOdds, m.oddsPending = cancel, true
	id, game, tracker, whole, interact := m.oddsFor, m.Game.Clone(), &m.tracker, m.ctx, m.rules.Variant().TokensInteract()
	return func() tea.Msg {
		if interact { // the one solution serves every later turn, so a key must not cancel it
			ctx = whole
		}
		chances, _ := tracker.WinChances(ctx, game) // if they are out of reach, none are shown
		return oddsMsg{id, chances}
	}
}
