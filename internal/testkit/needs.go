package testkit

import (
	"os"
	"testing"
)

// Needs skips a test for want of something that is not installed. Where SNAKES_TEST_ALL
// is set, as in CI, it fails instead.
func Needs(t testing.TB, what string, lack error) {
	t.Helper()
	switch {
	case lack == nil:
	case os.Getenv("SNAKES_TEST_ALL") != "":
		t.Fatalf("this test needs %s: %v", what, lack)
	default:
		t.Skipf("this test needs %s: %v", what, lack)
	}
}
