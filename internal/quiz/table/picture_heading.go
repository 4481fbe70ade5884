package table

import (
	"slices"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

// headingAbovePictures knows a heading by its word for picture, or as it is no picture where all below it are.
func headingAbovePictures(rows []text.Row) (int, likelihood) {
	const enough = 200
	sample := rows[:min(len(rows), enough)]
	firstPictured := slices.IndexFunc(sample, func(row text.Row) bool { return slices.ContainsFunc(row.Fields, quiz.IsShown) })
	isList := len(Filled(sample)) == 1
	for at, row := range sample[:max(0, min(firstPictured, mostAbove))] {
		found := likelihoodAbovePictures(row, sample[at+1:])
		isWideEnough := !isLone(row) || isList && found == certain
		if found != unlikely && isWideEnough && couldBeAbove(sample[:at], row, found) {
			return at, found
		}
	}
	return none, unlikely
}

func likelihoodAbovePictures(row text.Row, below []text.Row) likelihood {
	found := unlikely
	for column, cell := range row.Fields {
		own := cells(below, column)
		if quiz.HeadsPictures(cell) && quiz.Most(own, quiz.IsShown) {
			return certain
		}
		standsOut := cell != "" && len(own) > 1 && quiz.All(own, quiz.IsPicture)
		if standsOut && quiz.All(row.Filled(), couldHead) {
			found = likely
		}
	}
	return found
}
