//go:build unix

package tui

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

// A shell with job control starts a program in a group of its own. tmux starts it as a session of its own.
func TestOnlyAJobIsStopped(t *testing.T) {
	if os.Getenv("SNAKES_TEST_CHILD") != "" {
		fmt.Println(stop{}.Run() == nil)
		return
	}
	for want, start := range map[string]syscall.SysProcAttr{"true": {Setpgid: true}, "false": {Setsid: true}} {
		var printed bytes.Buffer
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env, child.SysProcAttr, child.Stdout = append(os.Environ(), "SNAKES_TEST_CHILD=1"), &start, &printed
		testkit.Must(t, child.Start())
		if start.Setpgid {
			_, err := syscall.Wait4(child.Process.Pid, nil, syscall.WUNTRACED, nil)
			testkit.Must(t, err)
			testkit.Must(t, child.Process.Signal(syscall.SIGCONT))
		}
		testkit.Must(t, child.Wait())
		testkit.Equal(t, "it was stopped", strings.Fields(printed.String())[0], want)
	}
}
