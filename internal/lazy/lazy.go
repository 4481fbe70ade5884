// Package lazy has regular expressions that are compiled when they are first used. The readers of
// files have so many that to compile them all would hold up every command, and the page.
package lazy

import (
	"regexp"
	"sync"
)

// A Regexp has the methods of [regexp.Regexp] that this module uses.
type Regexp struct {
	expression string
	compiled   func() *regexp.Regexp
}

// Compile is [regexp.MustCompile], put off.
func Compile(expression string) *Regexp {
	compile := func() *regexp.Regexp { return regexp.MustCompile(expression) }
	return &Regexp{expression: expression, compiled: sync.OnceValue(compile)}
}

// MatchString is [regexp.Regexp.MatchString].
func (r *Regexp) MatchString(text string) bool {
	return r.compiled().MatchString(text)
}

// FindString is [regexp.Regexp.FindString].
func (r *Regexp) FindString(text string) string {
	return r.compiled().FindString(text)
}

// FindStringSubmatch is [regexp.Regexp.FindStringSubmatch].
func (r *Regexp) FindStringSubmatch(text string) []string {
	return r.compiled().FindStringSubmatch(text)
}

// FindAllString is [regexp.Regexp.FindAllString].
func (r *Regexp) FindAllString(text string, most int) []string {
	return r.compiled().FindAllString(text, most)
}

// FindAllStringSubmatch is [regexp.Regexp.FindAllStringSubmatch].
func (r *Regexp) FindAllStringSubmatch(text string, most int) [][]string {
	return r.compiled().FindAllStringSubmatch(text, most)
}

// FindAllStringSubmatchIndex is [regexp.Regexp.FindAllStringSubmatchIndex].
func (r *Regexp) FindAllStringSubmatchIndex(text string, most int) [][]int {
	return r.compiled().FindAllStringSubmatchIndex(text, most)
}

// ReplaceAllString is [regexp.Regexp.ReplaceAllString].
func (r *Regexp) ReplaceAllString(text, template string) string {
	return r.compiled().ReplaceAllString(text, template)
}

// ReplaceAllLiteralString is [regexp.Regexp.ReplaceAllLiteralString].
func (r *Regexp) ReplaceAllLiteralString(text, replacement string) string {
	return r.compiled().ReplaceAllLiteralString(text, replacement)
}

// ReplaceAllStringFunc is [regexp.Regexp.ReplaceAllStringFunc].
func (r *Regexp) ReplaceAllStringFunc(text string, replace func(string) string) string {
	return r.compiled().ReplaceAllStringFunc(text, replace)
}

// Split is [regexp.Regexp.Split].
func (r *Regexp) Split(text string, most int) []string {
	return r.compiled().Split(text, most)
}

// String returns the expression.
func (r *Regexp) String() string { return r.expression }
