package photo

import (
	"encoding/base64"
	"image"
	"strings"
)

const (
	// maxURL leaves room for a line break after every 64 characters.
	maxURL = MaxBytes / 3 * 4 / 64 * 67

	// modestBytes is more than [Fit] ever writes: four for each pixel, and the file's frame.
	modestBytes = 4*Side*Side + 1<<16
	modestURL   = 2 * modestBytes
)

// IsURL reports whether text is meant to hold a picture, and not to name one.
func IsURL(text string) bool { return strings.HasPrefix(text, "data:") }

// FitURL is [Fit] for a data: URL. A picture that already fits keeps its bytes, so that none is
// scaled twice. It keeps its very URL too, if that names the right format in characters that are safe anywhere.
func FitURL(url string) (string, error) {
	pixels, data, err := Decode(url)
	if err != nil {
		return "", err
	}
	size := pixels.Bounds().Size()
	isSmall := max(size.X, size.Y) <= Side && len(data) <= modestBytes
	if !isSmall || !orientationOf(data).isUpright() {
		return fit(data, pixels), nil
	}
	isTidy := len(url) <= modestURL && strings.HasPrefix(url, startOfURL(data)) && !strings.ContainsFunc(url, isUnsafe)
	if !isTidy {
		return plainURL(data), nil
	}
	return url, nil
}

// Decode returns the pixels of a data: URL as they are stored, and the file that holds them.
func Decode(url string) (pixels image.Image, file []byte, err error) {
	file, err = fileIn(url)
	if err != nil {
		return nil, nil, err
	}
	pixels, err = decode(file)
	return pixels, file, err
}

func fileIn(url string) ([]byte, error) {
	if !IsURL(url) {
		return nil, errNoFolder
	}
	if len(url) > maxURL {
		return nil, errBytes
	}
	header, text, _ := strings.Cut(url, ",")
	if !strings.HasSuffix(header, ";base64") {
		return nil, errFormat
	}
	text = strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "").Replace(text)
	encoding := base64.RawStdEncoding
	if strings.HasSuffix(text, "=") {
		encoding = base64.StdEncoding
	}
	data, err := encoding.DecodeString(text)
	if err != nil {
		return nil, errDamaged
	}
	return data, nil
}

// isUnsafe is false only for what needs no escaping within quotes, in XML, JSON, YAML or CSS.
func isUnsafe(r rune) bool {
	isLetter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
	isDigit := '0' <= r && r <= '9'
	return !isLetter && !isDigit && !strings.ContainsRune("+/=:;,._-", r)
}

func startOfURL(data []byte) string {
	if isPNG(data) {
		return "data:image/png;"
	}
	return "data:image/jpeg;"
}

func plainURL(data []byte) string {
	return startOfURL(data) + "base64," + base64.StdEncoding.EncodeToString(data)
}
