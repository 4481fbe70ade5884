// Snakes plays, analyses, simulates, designs and draws Snakes and Ladders.
// Run "snakes help" for its commands.
package main

import (
	"os"

	"github.com/snakes/snakes/cmd/snakes/internal/cli"
)

func main() { os.Exit(cli.Main()) }
