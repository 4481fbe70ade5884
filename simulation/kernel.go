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
		a = k.step(a, word, &l[0])
		b = k.step(b, word>>8, &l[1])
		c = k.step(c, word>>16, &l[2])
		d = k.step(d, word>>24, &l[3])
		e = k.step(e, word>>32, &l[4])
		f = k.step(f, word>>40, &l[5])
		g = k.step(g, word>>48, &l[6])
		h = k.step(h, word>>56, &l[7])
	}
	for i, end := range [lanes]packedLane{a, b, c, d, e, f, g, h} {
		l[i].rounds = end.rounds()
		l[i].position = end.position()
		l[i].ended = uint8(end)
	}
}
