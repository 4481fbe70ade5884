package host_test

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

const blue, orange, purple = "#1454c4", "#c2410c", "#9d1fa8"

func seatsOf(match *host.Match) (seats []host.Seat) {
	for _, player := range match.Players() {
		seats = append(seats, player.Seat)
	}
	return seats
}

func TestOnlyAComputersNameMakesOne(t *testing.T) {
	for name, want := range map[string]bool{"Computer": true, " computer 12 ": true, "Computers": false, "My Computer": false} {
		testkit.Equal(t, name, host.Named(name)[0].Computer, want)
	}
}

func TestASeatKeepsItsLooks(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), "")
	testkit.Must(t, match.Join(host.Seat{Name: " Mum "}, host.Seat{Name: "Mia", Colour: "#1454C4", Animal: "🐸"}))
	testkit.Must(t, run(match, "start, join Ian, leave Mia"))
	testkit.Must(t, match.Join(host.Seat{Name: "Mia", Computer: true, Colour: orange}))
	testkit.Equal(t, "seats", seatsOf(match), []host.Seat{
		{Name: "Mum", Colour: orange, Symbol: "M"},
		{Name: "Mia", Colour: blue, Symbol: "I", Animal: "🐸"},
		{Name: "Ian", Colour: purple, Symbol: "A"},
	})
}

func TestASeatIsRefused(t *testing.T) {
	for want, seat := range map[string]host.Seat{
		"Every player needs a name":   {Name: " "},
		"hidden character":            {Name: "Be\x1bn"},
		"Ada is already in this game": {Name: "Ada "},
		"Ada already has that colour": {Name: "Ben", Colour: blue},
		"Ada already has that symbol": {Name: "Ben", Symbol: "A"},
		"Ada already has that animal": {Name: "Ben", Animal: "🐱"},
		"not a colour":                {Name: "Ben", Colour: "#123456; x"},
		"one narrow letter":           {Name: "Ben", Symbol: "Be"},
		"narrow letter":               {Name: "Ben", Symbol: "花"},
		"No token has that animal":    {Name: "Ben", Animal: "cat"},
	} {
		match := newMatch(t, quiz(t, snakes.Variant{}), "")
		testkit.Must(t, match.Join(host.Seat{Name: "Ada", Animal: host.Animals(narration.English)[0].Value}))
		testkit.Fails(t, match.Join(seat), snakes.ErrPlayers, want)
	}
}

func TestAThousandSeatsAllDiffer(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), "")
	testkit.Must(t, match.Join(host.Named(words.PlayerNames(snakes.MaxPlayers)...)...))
	looks := map[string]bool{}
	for _, seat := range seatsOf(read(t, saved(t, match))) {
		looks[seat.Colour], looks[seat.Symbol] = true, true
	}
	testkit.Equal(t, "colours and symbols", len(looks), 2*snakes.MaxPlayers)
	testkit.Equal(t, "the first colour", host.Colours(narration.English)[0], host.Look{Value: seatsOf(match)[0].Colour, Name: "Blue"})
	testkit.Fails(t, run(match, "join Ada"), snakes.ErrLimit, "room for 1,000 players")
}

func TestTheLastToLeaveALobbyMayJoinAgain(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), "join Ada, leave Ada, join Ada")
	testkit.Equal(t, "seats", seatsOf(match), []host.Seat{{Name: "Ada", Colour: blue, Symbol: "A"}})
}

func TestAPlacementFindsItsSeatWhateverTheSpaces(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), two)
	placements := []snakes.Placement{{Player: "Ada", Position: 1}, {Player: " Ada ", Position: 2}}
	testkit.Fails(t, match.Place(placements...), snakes.ErrPosition, "Ada can be put on only one cell.")
	testkit.Equal(t, "the caller's placement", placements[1].Player, " Ada ")
}
