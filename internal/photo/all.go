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
	all := map[string]Loaded{}
	total := 0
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
			if results[i].Err != nil {
				results[i] = Loaded{Err: unfit(name, results[i].Err)}
			}
			all[name] = results[i]
		}
	}
	return all
}

// MustBeURL refuses a picture's name, for a file that must hold its pictures.
func MustBeURL(picture string) error {
	if IsURL(picture) {
		return nil
	}
	return unfit(picture, errNoFolder)
}

// unfit names the picture of which an error speaks.
func unfit(name string, err error) error {
	quoted := fmt.Sprintf("%.200q", name)
	if IsURL(name) {
		quoted = fmt.Sprintf("%.30q", name)
	}
	return say.New("unfit.picture", quoted, err)
}
