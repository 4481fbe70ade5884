package narration

// A Language tells a game. It is a code such as "es" or "pt-BR". The empty one is English, and so is
// any that the catalogue lacks.
type Language string
