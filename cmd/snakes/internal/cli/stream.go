package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"syscall"
	"time"
)

// A stream is standard output or error. Its reader, a pager say, may block it for
// ever, so after a signal it gives up on a write that does not go through.
type stream struct {
	ctx context.Context
	to  io.Writer
	err error // the first, after which nothing is written
}

func (s *stream) Write(p []byte) (int, error) {
	const patience = 500 * time.Millisecond
	if s.err != nil {
		return 0, s.err
	}
	done := make(chan error, 1)
	data := bytes.Clone(p) // the write may outlive this call
	go func() {
		_, err := s.to.Write(data)
		done <- err
	}()
	select {
	case s.err = <-done:
	case <-s.ctx.Done():
		select {
		case s.err = <-done:
		case <-time.After(patience):
			s.err = s.ctx.Err()
		}
	}
	if s.err != nil {
		return 0, s.err
	}
	return len(p), nil
}

func isClosedPipe(err error) bool { return isClosedPipeOn(runtime.GOOS, err) }

func isClosedPipeOn(system string, err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // as Windows numbers them
	isClosedOnWindows := errors.Is(err, brokenPipe) || errors.Is(err, noData)
	return errors.Is(err, syscall.EPIPE) || system == "windows" && isClosedOnWindows
}
