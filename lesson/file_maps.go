package lesson

import (
	"iter"

	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/words"
)

// This file walks the maps of a lesson file.

func (r *fileReader) mustBeMap(n node, what string) {
	if n.Kind != syntax.Map && !isEmpty(n) {
		r.fail(n, "%v stands for %s: write keys and values, as in the rest of the file", n, what)
	}
}

// numbered yields the values of a map whose keys are numbers, up to the first fault.
func (r *fileReader) numbered(n node, what string) iter.Seq2[int, node] {
	return func(yield func(int, node) bool) {
		r.mustBeMap(n, what)
		seen := map[int]bool{}
		for key, value := range n.Pairs() {
			number := r.whole(key)
			if seen[number] {
				r.fail(key, "%d is twice among %s: give one of them another number", number, what)
			}
			seen[number] = true
			if r.err != nil || !yield(number, value) {
				return
			}
		}
	}
}

// fields are the keys of a map that have not been taken yet.
type fields struct {
	r      *fileReader
	whole  node
	what   string
	values map[string]node
	known  []string
}

func (r *fileReader) fields(n node, what string) *fields {
	r.mustBeMap(n, what)
	f := &fields{r: r, whole: n, what: what, values: map[string]node{}}
	for key, value := range n.Pairs() {
		if f.has(key.Text) {
			r.fail(key, "%s has the key %v twice: keep one", what, key)
		}
		f.values[key.Text] = value
	}
	return f
}

func (f *fields) has(key string) bool {
	_, found := f.values[key]
	return found
}

func (f *fields) mustHave(key string) {
	if isEmpty(f.values[key]) {
		f.r.fail(f.whole, "%s lacks its %q: add it, unless the file is cut short", f.what, key)
	}
}

func (f *fields) take(key string) node {
	f.mustHave(key)
	return f.takeOptional(key)
}

func (f *fields) takeOptional(key string) node {
	f.known = append(f.known, key)
	value := f.values[key]
	delete(f.values, key)
	return value
}

// rest returns a map of what has not been taken.
func (f *fields) rest() node {
	rest := node{Kind: syntax.Map}
	for key, value := range f.whole.Pairs() {
		if f.has(key.Text) {
			rest.Items = append(rest.Items, key, value)
		}
	}
	return rest
}

// end refuses a key that has not been taken.
func (f *fields) end() {
	for key := range f.rest().Pairs() {
		f.r.fail(key, "%s cannot have the key %v: use %s, with a space after the colon; and put text that has a comma in double quotes",
			f.what, key, words.List(f.known, "or"))
	}
}
