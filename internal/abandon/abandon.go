// Package abandon stops waiting for work that cannot be cancelled.
package abandon

import "context"

// OnCancel runs work, such as reading standard input or building a huge table, and
// leaves it to run out by itself once the context ends. The work must change nothing
// that the caller goes on to use.
func OnCancel[T any](ctx context.Context, work func() (T, error)) (result T, _ error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return result, ctx.Err()
	}
}
