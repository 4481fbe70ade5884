package simulation

// A kernel is the tuned track. It has 256 entries for each position, and one random
// byte picks an entry that plays several rolls at once. With a six-sided die, 216
// entries hold each way to roll three times, 36 each way to roll twice, and 4 do
// nothing. How many rolls an entry plays does not depend on what they show, so
// every roll is fair.
//
// An entry is what to add to a packedLane.
type kernel []packedLane

const fanOut = 1 << positionShift

// step plays one entry. The count in the packedLane's low byte needs no masking, as a
// random byte is just as random after an exclusive or. The packedLane is logged under
// that count at every step, so there is no branch to mispredict: the count goes up
// on the step after a run has ended, which leaves that end in the log.
func (k kernel) step(g packedLane, random uint64, l *lane) packedLane {
	l.log[uint8(g)] = g
	return g + k[uint32(g)^uint32(uint8(random))]
}

// lap spells out the lanes to keep them in registers.
func (k kernel) lap(random *generator, l *[lanes]lane, steps int) {
	load := func(i int) packedLane { return packLane(l[i].rounds, l[i].position) }
	a, b, c, d, e, f, g, h := load(0), load(1), load(2), load(3), load(4), load(5), load(6), load(7)
	for range steps {
		word := random.word()
		a, word = k.step(a, word, &l[0]), word>>8
		b, word = k.step(b, word, &l[1]), word>>8
		c, word = k.step(c, word, &l[2]), word>>8
		d, word = k.step(d, word, &l[3]), word>>8
		e, word = k.step(e, word, &l[4]), word>>8
		f, word = k.step(f, word, &l[5]), word>>8
		g, word = k.step(g, word, &l[6]), word>>8
		h = k.step(h, word, &l[7])
	}
	for i, end := range [lanes]packedLane{a, b, c, d, e, f, g, h} {
		l[i].rounds, l[i].position, l[i].ended = end.rounds(), end.position(), uint8(end)
	}
}
