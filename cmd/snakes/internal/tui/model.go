package tui

import (
	"context"
	"math/rand/v2"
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

	// The game is a turn ahead of these while a token is on its way.
	players []snakes.Player
	recent  []snakes.Turn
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

func (m *model) Init() tea.Cmd { return m.askOdds() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		cmd = m.press(msg.String())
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

func (m *model) press(key string) tea.Cmd {
	switch {
	case key == "q", key == "Q", key == "ctrl+c":
		m.interrupted = key == "ctrl+c"
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.help:
		m.pressInHelp(key)
		return nil
	case m.moving == nil:
		return m.act(key)
	case key == "space", key == "enter":
		return m.settle()
	}
	return tea.Batch(m.settle(), m.act(key))
}

func (m *model) act(key string) tea.Cmd {
	playing := m.Game.State() == snakes.InProgress
	switch key {
	case "space", "enter":
		if playing {
			return m.roll()
		}
	case "a", "A":
		if m.autoLeft > 0 || !playing {
			m.autoLeft = 0
		} else {
			m.autoLeft = m.MaxTurns
			return m.advance()
		}
	case "u", "U":
		if m.autoLeft = 0; m.Game.Undo(1) != nil {
			m.Notice = "There is no turn to undo."
			return nil
		}
		return m.restart()
	case "n", "N":
		if !playing {
			m.Game.Reset(rand.Uint64N(1 << 53))
			_ = m.Game.Start() // it has just been reset
			return m.restart()
		}
	case "?":
		m.help, m.helpTop, m.autoLeft = true, 0, 0
	}
	return nil
}

func (m *model) roll() tea.Cmd {
	turn, err := m.Game.PlayTurn()
	if err != nil {
		m.Notice, m.autoLeft = err.Error(), 0
		return nil
	}
	m.save()
	m.moving = animate(turn, m.board)
	return m.advance()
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
	case m.autoLeft > 0:
		m.autoLeft--
		return m.roll()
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
	return tea.Batch(m.askOdds(), m.wait(autoPause))
}

// restart shows a game that has jumped, by an undo or to a new game.
func (m *model) restart() tea.Cmd {
	m.save()
	m.recall()
	return m.askOdds()
}

func (m *model) recall() {
	m.players, m.recent = m.Game.Players(), nil
	m.symbols = narration.Symbols(m.players)
	for turn := range m.Game.History() {
		m.remember(turn)
	}
}

func (m *model) remember(turn snakes.Turn) {
	m.recent = append(m.recent[max(0, len(m.recent)+1-recentTurns):], turn)
}

func (m *model) save() {
	note, err := m.Save()
	if m.Notice = note; err != nil {
		m.Notice = "Not saved: " + err.Error()
	}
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
