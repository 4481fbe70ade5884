package ownform

import (
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
)

type reader struct{ *draft.Draft }

// Key reads a value in our own shape. Ours is our own name for its key.
func Key(d *draft.Draft, ours string, key, value node) {
	r := reader{Draft: d}
	switch ours {
	case "name":
		r.name(key, value)
	case "size", "columns":
		r.SetMeasure(ours, value)
	case "snakes":
		r.jumps(lexicon.SnakeKind, value)
	case "ladders":
		r.jumps(lexicon.LadderKind, value)
	case "players":
		r.players(value)
	case "rules":
		r.rules(value)
	case "allow_first_cell":
		r.allowFirstCell(key, value)
	case "straight_rows":
		r.straightRows(key, value)
	case "positions":
		r.SetPositions(value, false)
	case "seconds_per_turn":
		r.SetSeconds(value)
	case "questions":
		r.questions(value)
	case "words":
		r.words(value)
	case "pictures":
		r.pictures(value)
	case "language":
		r.language(value)
	case "power_ups", "skips", "portals", "custom", "labels":
		r.Understood = true
		r.otherEntities(ours, value)
	}
}

func (r reader) name(key, value node) {
	_, isText := r.Text(value, "name")
	title := draft.WithoutTabs(value.Written())
	hasPlainRemark := strings.Contains(r.Source(key.Line()), "# ") // unlike Class #3
	if !hasPlainRemark {
		title = r.written(key, value)
	}
	if isText && r.Set("name", key.Line(), title) {
		r.Layout.Name = title
	}
}

func (r reader) allowFirstCell(key, value node) {
	on, isSwitch := r.Switch(value, "allow_first_cell")
	if isSwitch && r.Set("allow_first_cell", key.Line(), on) {
		r.Layout.AllowFirstCell = on
		r.Understood = true
	}
}

func (r reader) straightRows(key, value node) {
	on, err := houserule.ParseSwitch(value.Text)
	if err != nil {
		r.Ignore(value.Line(), key.Text, "straight_rows is ignored: write true or false")
	}
	r.Layout.StraightRows = on
}

func (r reader) jumps(kind lexicon.Kind, ends node) {
	r.Understood = true
	for from, to := range ends.Pairs() {
		r.AddJump(kind, from, to)
	}
}

func (r reader) players(value node) {
	if value.Kind != syntax.List {
		r.SetPlayerCount(value)
		return
	}
	var names []string
	for _, item := range value.Items {
		name, _ := r.Text(item, "a player's name")
		names = append(names, name)
	}
	r.SetPlayers(value.Line(), names)
}

func (r reader) rules(rules node) {
	for key, value := range rules.Pairs() {
		if value.Kind != syntax.Null {
			r.SetRule(key.Text, value.Line(), value.Text)
		}
	}
}
