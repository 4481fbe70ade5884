package text

import "github.com/snakes/snakes/internal/lazy"

// LessonKind is the kind that a lesson file gives itself.
const LessonKind = "snakes lesson"

var lessonKindLine = lazy.Compile(`(?m)^[ \t{]*["']?kind["']?[ \t]*:[\t\p{Zs}]*["']?` + LessonKind + `\b`)

// IsLesson reports whether a text says that it is a lesson file, though it may be a broken one.
func IsLesson(text string) bool {
	const opening = 10_000
	return lessonKindLine.MatchString(text[:min(len(text), opening)])
}
