package quiz

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".heic", ".bmp", ".svg"}

// IsPicture reports whether text is the name of a picture's file, or a picture as a data: URL.
func IsPicture(content string) bool {
	const longestName = 1000
	if IsDataURL(content) {
		return true
	}
	if len(content) > longestName {
		return false
	}
	extension := path.Ext(content)
	hasExtension := slices.Contains(pictureExtensions, strings.ToLower(extension))
	stem := strings.TrimSuffix(content, extension)
	// An answer may be ".png", "*.png" or ".jpg or .png", which name no file.
	isBareExtension := stem == "" || strings.HasSuffix(stem, " ")
	return hasExtension && !isBareExtension && !strings.ContainsAny(stem, "*<>|\"\t\n"+QuestionMarks)
}

// IsShown reports whether text is a picture or an emoji, either of which may stand in a column of pictures.
func IsShown(content string) bool { return IsPicture(content) || words.ArePictographs(content) }

// IsDataURL reports whether text holds a picture itself.
func IsDataURL(content string) bool {
	const scheme = "data:image/"
	return len(content) > len(scheme) && strings.EqualFold(content[:len(scheme)], scheme)
}

var (
	pictureWords = strings.Fields(`picture pictures pic image images img photo photos photograph emoji emojis imagen imagem imagens imágenes foto fotos dibujo
figura bild bilder चित्र तस्वीर फोटो फ़ोटो छवि صورة الصورة صور الصور 图片 图像 照片 图 圖片 圖像 圖`)
	besidePictureWords = strings.Fields(`file filename name path url link question the of de`)
)

// HeadsPictures reports whether a heading is a word for picture, perhaps as in "Image file (optional)".
func HeadsPictures(heading string) bool {
	name := camelHump.ReplaceAllString(WithoutInstruction(Opening(heading)), "$1 $2")
	telling := slices.DeleteFunc(headingWord.FindAllString(strings.ToLower(name), -1), func(word string) bool {
		return slices.Contains(besidePictureWords, word)
	})
	return len(telling) == 1 && slices.Contains(pictureWords, telling[0])
}

// SeeksPictures reports whether a column may be taken for them.
func (d *Draft) SeeksPictures() bool { return d.ReadsPictures && d.Told.Picture != None }

// checkPicture lets a data: URL be of any length.
func (d *Draft) checkPicture(picture string) error {
	isTooLong := !IsDataURL(picture) && utf8.RuneCountInString(picture) > d.MaxLetters
	if isTooLong || !words.IsPlain(picture) {
		return say.New("reading.bad_picture_name", Quoted(picture))
	}
	return nil
}
