package simulation

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// A generator is Wang Yi's wyrand. It takes one multiplication, where the standard
// library's PCG takes five.
type generator uint64

// newGenerator returns the random numbers of one batch. Near seeds must not give
// near states, so the state comes from a cipher.
func newGenerator(seed uint64, batch int64) *generator {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(batch))
	return new(generator(rand.NewChaCha8(key).Uint64()))
}

func (g *generator) word() uint64 {
	*g += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*g), uint64(*g)^0xe7037ed1a0b428db)
	return high ^ low
}
