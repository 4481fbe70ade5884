package cli

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

// replace runs a command on a file that holds old, and returns the new file and what was kept.
func replace(t *testing.T, command, path string, old []byte) (now, kept []byte) {
	t.Helper()
	t.Chdir(t.TempDir())
	testkit.Must(t, os.WriteFile(path, old, 0o600))
	var notes bytes.Buffer
	if Run(t.Context(), strings.Fields(command+" "+path), strings.NewReader("Why?\nHow?\nWhen?\n"), io.Discard, &notes) != 0 {
		t.Fatal(&notes)
	}
	now, err := os.ReadFile(path)
	testkit.Must(t, err)
	kept, _ = os.ReadFile(path + ".bak")
	testkit.Equal(t, "a note of what was kept", strings.Contains(notes.String(), ".bak"), kept != nil)
	return now, kept
}

func TestOnlyAPictureThatWeDrewGoesUnkept(t *testing.T) {
	for _, c := range []struct {
		command string
		format  picture.Format
	}{
		{"draw mini -o", picture.SVG},
		{"draw mini --width 200 -o", picture.PNG},
		{"draw mini -o", picture.PDF},
		{"analyze mini --plot", picture.SVG},
		{"lesson - --minutes 5 --seed 1 -o", picture.PDF},
	} {
		path := "file." + string(c.format)
		var theirs bytes.Buffer // another program drew it, though with our library
		testkit.Must(t, picture.Board(t.Context(), &theirs, testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{}), picture.Options{Format: c.format, Width: 100}))
		ours, kept := replace(t, c.command, path, theirs.Bytes())
		testkit.Equal(t, c.command+" keeps another's", bytes.Equal(kept, theirs.Bytes()), true)

		_, kept = replace(t, c.command, path, ours)
		testkit.Equal(t, c.command+" keeps its own", kept != nil, false)

		retouched := bytes.Clone(ours)
		retouched[len(ours)/2]++
		for _, edited := range [][]byte{retouched, append(bytes.Clone(ours), "a note in the margin"...)} {
			_, kept = replace(t, c.command, path, edited)
			testkit.Equal(t, c.command+" keeps one that was edited", bytes.Equal(kept, edited), true)
		}
	}
}

func TestASignedPictureIsStillAGoodOne(t *testing.T) {
	svg, _ := replace(t, "draw mini -o", "file.svg", nil)
	testkit.Must(t, xml.Unmarshal(svg, new(struct{})))
	bitmap, _ := replace(t, "draw mini --width 200 -o", "file.png", nil)
	_, err := png.Decode(bytes.NewReader(bitmap))
	testkit.Must(t, err)

	_, err = exec.LookPath("pdftotext")
	testkit.Needs(t, "pdftotext", err)
	replace(t, "draw mini -o", "file.pdf", nil)
	complaints, err := exec.Command("pdftotext", "file.pdf").CombinedOutput()
	testkit.Must(t, err)
	testkit.Equal(t, "complaints", string(complaints), "")
}
