package testkit

import (
	"os"
	"testing"
)

// Thorough reports whether SNAKES_TEST_ALL is set, as it is in CI. Without it, the few slowest tests do less.
func Thorough() bool { return os.Getenv("SNAKES_TEST_ALL") != "" }

// Needs skips a test for want of something that is not installed. In a [Thorough] run it fails instead.
func Needs(t testing.TB, what string, lack error) {
	t.Helper()
	switch {
	case lack == nil:
	case Thorough():
		t.Fatalf("this test needs %s: %v", what, lack)
	default:
		t.Skipf("this test needs %s: %v", what, lack)
	}
}
