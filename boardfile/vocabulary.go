package boardfile

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/houserule"
)

// fold makes boardSize, board_size and "Board size" one word.
func fold(text string) string {
	const longest = 100 // far longer than any word of ours
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text[:min(len(text), longest)]))
}

// synonyms gives our own key for each folded key that is known.
var synonyms = func() map[string]string {
	table := map[string]string{}
	for ours, others := range map[string]string{
		"name": "title boardname",
		"size": "boardsize gridsize cells squares spaces tiles totalcells totalsquares totaltiles totalspaces numcells numsquares numtiles " +
			"numberofcells numberofsquares cellcount squarecount tilecount lastcell lastsquare finalcell finalsquare maxcell maxsquare " +
			"maxposition winningposition winningsquare winningcell winposition goal dimension dimensions boarddimension boardlength length n",
		"side":             "sidelength",
		"rows":             "height numrows rowcount boardheight boardrows",
		"columns":          "cols width numcolumns numcols columncount boardwidth boardcolumns",
		"allow_first_cell": "",
		"snakes":           "snake chutes chute slides snakelist snakemap snakepositions",
		"ladders":          "ladder ladderlist laddermap ladderpositions",
		"jumps": "entities moves transitions links connections snakesandladders snakesladders laddersandsnakes chutesandladders " +
			"chutesladders",
		"snake_count":  "numsnakes numberofsnakes noofsnakes snakescount",
		"ladder_count": "numladders numberofladders noofladders ladderscount",
		"dice_count":   "numdice numberofdice noofdice",
		"dice_sides":   "diesides dicefaces diefaces",
		"power_ups":    "powerup",
		"skips":        "skip",
		"portals":      "portal",
		"questions":    "",
		"positions":    "",
		"custom":       "",
		"labels":       "",
		"players":      "playernames numplayers numberofplayers playercount",
		"rules":        "houserules variant",
		"board":        "grid game config layout gameboard",
	} {
		for _, key := range append(strings.Fields(others), fold(ours)) {
			table[key] = ours
		}
	}
	for _, rule := range houserule.All() {
		table[fold(rule.Key)] = rule.Key
	}
	return table
}()

// misspelt returns the key of ours that a folded key is a slip or two from, if any.
func misspelt(folded string) string {
	keys := strings.Fields("snakes ladders chutes jumps entities size board_size name columns rows " +
		"allow_first_cell power_ups skips portals custom labels players rules")
	for _, rule := range houserule.All() {
		keys = append(keys, rule.Key)
	}
	for slips := 1; slips <= 2; slips++ {
		for _, key := range keys {
			// Two slips in a short word make another word: "stakes" may be a slip, "states" is not.
			ours := fold(key)
			singular := slips == 1 && len(ours) > 5 && within(folded+"s", ours, 1)
			if singular || (slips == 1 || len(ours) > 6) && within(folded, ours, slips) {
				return key
			}
		}
	}
	return ""
}

// within reports whether a becomes b by so many letters added, dropped, changed or swapped.
func within(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return len(a)+len(b) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b, slips-1) || within(a, b[1:], slips-1) || within(a[1:], b[1:], slips-1) ||
		swapped && within(a[2:], b[2:], slips-1)
}
