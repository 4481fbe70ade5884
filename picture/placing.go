package picture

import (
	"slices"

	"github.com/snakes/snakes/internal/defaults"
)

// This file finds the place and the size of the words on a cell.

// A block is lines of text and the area that they take.
type block struct {
	lines []string
	style style
	box
}

// rooms lists the parts of a cell where its words may go.
func (b *boardScene) rooms(number int) []box {
	if !b.isIllustrated(number) {
		return b.freeRooms(number)
	}
	_, forWords := b.divide(number)
	return []box{forWords}
}

// freeRooms lists the parts of a cell that hold neither its number nor the end of a jump.
func (b *boardScene) freeRooms(number int) []box {
	const besideAnEnd, aroundAnEnd, tongue = 0.2, 0.24, 0.06 // of the jumps' unit
	cell := b.cell(number)
	taken := b.ends[number]
	inside := cell.grown(-b.gap())
	plate, _ := b.numberPlate(number)
	top := plate.y + plate.h
	right := inside.x + inside.w
	bottom := inside.y + inside.h
	hasArrow := number > b.columns && (number-1)%b.columns == 0 && !b.layout.StraightRows
	foot := b.tagHeight(number)
	if hasArrow {
		foot = max(foot, arrowHeight*b.unit)
	}
	bottom -= foot
	between := func(left, top, right, bottom float64) box {
		return box{x: left, y: top, w: right - left, h: bottom - top}
	}
	if taken == (ends{}) {
		return []box{between(inside.x, top, right, bottom)}
	}
	left := between(inside.x, top, cell.at(endAcross, 0).x-besideAnEnd*b.jumpUnit, bottom)
	if taken.high {
		top = max(top, cell.at(0, highEnd).y+aroundAnEnd*b.jumpUnit)
	}
	if taken.low {
		bottom = cell.at(0, lowEnd).y - (aroundAnEnd+tongue)*b.jumpUnit
	}
	rooms := []box{between(inside.x, top, right, bottom), left}
	if !taken.high {
		rooms = append(rooms, between(plate.x+plate.w, inside.y, right, bottom))
	}
	return rooms
}

func (b *boardScene) captionStyle(number int) style {
	st := style{size: min(max(0.19*b.unit, 6), 15), colour: ink, align: alignCentre}
	switch {
	case b.text(number) == "":
		st.bold = true
		st.size *= 1.35
	case b.hasCard(number):
		st.bold = true
		st.size = max(0.22*b.unit, st.size)
	case b.isIllustrated(number):
		st.size = max(0.7*st.size, defaults.SmallestQuestion)
	case b.isPrompt(number):
		st.size = max(st.size, min(b.promptSize, b.sizeAcross(number, 0.86)), defaults.SmallestQuestion)
	default:
		st.size = max(st.size, defaults.SmallestQuestion)
	}
	return st
}

// settlePromptSize lets the middling prompt fill a cell, so that most are of one size.
func (b *boardScene) settlePromptSize() {
	var sizes []float64
	for number := 1; number <= b.board.Size(); number++ {
		if b.isPrompt(number) {
			sizes = append(sizes, min(0.58*b.unit, b.sizeAcross(number, 0.74)))
		}
	}
	if sizes != nil {
		slices.Sort(sizes)
		b.promptSize = sizes[len(sizes)/2]
	}
}

// sizeAcross is the size at which a cell's words take a share of its width, on one line.
func (b *boardScene) sizeAcross(number int, share float64) float64 {
	return share * b.cell(number).w / b.width(b.caption(number), style{size: 1})
}

// placeCaption keeps to a size that a class can read, if it can.
func (b *boardScene) placeCaption(number int) (block, bool) {
	rooms := b.rooms(number)
	text := b.caption(number)
	st := b.captionStyle(number)
	if b.hasCard(number) {
		return b.placeCardSign(rooms, text, st), true
	}
	for _, smallest := range []float64{defaults.SmallestQuestion, smallestText} {
		words, ok := b.largestIn(rooms, text, smallest, st)
		if ok {
			return words, true
		}
	}
	lines, st, ok := b.fit(text, rooms[0].w-2*padding, rooms[0].h-padding, smallestText, st)
	return b.blockIn(rooms[0], lines, st), ok
}

// placeCardSign takes the room that is nearest to a card's shape.
func (b *boardScene) placeCardSign(rooms []box, number string, st style) block {
	size := b.cardSignSize(number, st.size)
	scale := func(room box) float64 { return min(1, room.w/size.x, room.h/size.y) }
	best := rooms[0]
	for _, room := range rooms {
		if scale(room) > scale(best) {
			best = room
		}
	}
	st.size *= max(scale(best), 0.5)
	return block{style: st, box: boxAround(best.centre(), b.cardSignSize(number, st.size))}
}

const padding = 1.5

func (b *boardScene) blockIn(room box, lines []string, st style) block {
	size := point{y: st.heightOf(lines)}
	for _, line := range lines {
		size.x = max(size.x, b.width(line, st)+2*padding)
	}
	return block{lines: lines, style: st, box: boxAround(room.centre(), size)}
}

// largestIn finds the room in which text is largest with no word broken.
func (b *boardScene) largestIn(rooms []box, text string, smallest float64, st style) (block, bool) {
	whole, found := b.largestWith(betweenWords, rooms, text, smallestForASum(smallest, st), st)
	if found {
		return whole, true
	}
	return b.largestWith(insideASum, rooms, text, smallest, st)
}

// largestWith finds the room in which text is largest with no worse damage than is allowed.
func (b *boardScene) largestWith(allowed damage, rooms []box, text string, smallest float64, st style) (best block, found bool) {
	for _, room := range rooms {
		padded := point{room.w - 2*padding, room.h - padding}
		lines, fitted, ok := b.shrink(text, padded, max(smallest, best.style.size), st, allowed)
		if ok && fitted.size > best.style.size {
			best = b.blockIn(room, lines, fitted)
			found = true
		}
	}
	return best, found
}

// stepAside moves words to a part of their cell that no jump passes through, if they fit one.
func (b *boardScene) stepAside(number int, words block) block {
	smallest := max(0.75*words.style.size, min(words.style.size, defaults.SmallestQuestion))
	if b.isPrompt(number) {
		smallest = min(smallest, max(0.6*words.style.size, 14))
	}
	for _, share := range []float64{1, 0.85, 0.7, 0.55, 0.45} {
		for _, part := range partsOf(b.rooms(number), share) {
			aside, fits := b.wordsIn(part, number, smallest, words.style)
			if fits && b.isClear(aside.box) {
				return aside
			}
		}
	}
	if b.isPrompt(number) { // a smaller plate hides less of the jump
		words.style.size = max(smallest, 0.8*words.style.size)
		return b.blockIn(words.box, words.lines, words.style)
	}
	return words
}

func (b *boardScene) wordsIn(room box, number int, smallest float64, st style) (block, bool) {
	if b.hasCard(number) {
		sign := b.placeCardSign([]box{room}, b.text(number), st)
		return sign, sign.style.size >= smallest
	}
	return b.largestWith(betweenWords, []box{room}, b.caption(number), smallest, st)
}

// partsOf gives a share of each room, from each of its sides.
func partsOf(rooms []box, share float64) (parts []box) {
	for _, room := range rooms {
		w, h := share*room.w, share*room.h
		parts = append(parts,
			box{x: room.x, y: room.y, w: w, h: room.h},
			box{x: room.x + room.w - w, y: room.y, w: w, h: room.h},
			box{x: room.x, y: room.y, w: room.w, h: h},
			box{x: room.x, y: room.y + room.h - h, w: room.w, h: h})
	}
	return parts
}
