package quiz

// Count returns how many items pass a test.
func Count[T any](items []T, passes func(T) bool) int {
	count := 0
	for _, item := range items {
		if passes(item) {
			count++
		}
	}
	return count
}

// Most reports whether more than half of the items pass a test.
func Most[T any](items []T, passes func(T) bool) bool {
	return 2*Count(items, passes) > len(items)
}

// All reports whether there are items, and each passes a test.
func All[T any](items []T, passes func(T) bool) bool {
	return len(items) > 0 && Count(items, passes) == len(items)
}
