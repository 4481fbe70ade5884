package photo

import (
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/say"
)

// MaxTotal is the most bytes that the different pictures of a board or a lesson may have once they
// are fitted. It leaves room for the rest in a file that holds them.
const MaxTotal = 24 << 20

// Loaded is a fitted picture, or else why it cannot be used. That error names it.
type Loaded struct {
	URL string
	Err error
}

// LoadAll is [Load] for each different name, a few at a time.
func LoadAll(folder string, names []string) map[string]Loaded {
	const mostAtOnce = 4 // as each may take 256 MB
	all, total := map[string]Loaded{}, 0
	different := slices.Compact(slices.Sorted(slices.Values(names)))
	for batch := range slices.Chunk(different, min(runtime.GOMAXPROCS(0), mostAtOnce)) {
		results := make([]Loaded, len(batch))
		var loading sync.WaitGroup
		for i, name := range batch {
			if total <= MaxTotal {
				loading.Go(func() { results[i].URL, results[i].Err = Load(folder, name) })
			}
		}
		loading.Wait()
		for i, name := range batch {
			total += len(results[i].URL)
			if total > MaxTotal {
				results[i].Err = say.Refuse(refusal.ErrLimit, "photo.total", MaxTotal>>20)
			}
			all[name] = results[i].named(name)
		}
	}
	return all
}

func (l Loaded) named(name string) Loaded {
	switch {
	case l.Err == nil:
		return l
	case IsURL(name):
		return Loaded{Err: say.New("unfit.picture", fmt.Sprintf("%.30q", name), l.Err)}
	default:
		return Loaded{Err: say.New("unfit.picture", fmt.Sprintf("%.200q", name), l.Err)}
	}
}
