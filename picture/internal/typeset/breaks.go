package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// Words cuts a paragraph wherever a line may break. Each part keeps the spaces after it.
func Words(paragraph string) (words []string) {
	var s segmenter.Segmenter
	s.Init([]rune(paragraph))
	lines := s.LineIterator()
	for lines.Next() {
		word := lines.Line().Text
		from := 0
		for i := 1; i < len(word); i++ {
			if startsThaiSyllable(word[i-1], word[i]) {
				words = append(words, string(word[from:i]))
				from = i
			}
		}
		words = append(words, string(word[from:]))
	}
	return words
}

// Thai has no spaces, and only a dictionary can tell its words. But some vowels always
// begin a syllable, and some end one.
func startsThaiSyllable(before, r rune) bool {
	const leading, closing = "เแโใไ", "ะำๆ"
	if !unicode.Is(unicode.Thai, before) || strings.ContainsRune(leading, before) {
		return false
	}
	isConsonant := 'ก' <= r && r <= 'ฮ'
	return strings.ContainsRune(leading, r) || isConsonant && strings.ContainsRune(closing, before)
}

// JoinSums makes one word of the parts of each sum, such as 7 × 8 = ?
func JoinSums(words []string) (joined []string) {
	inSum := func(word string) bool {
		word = strings.TrimSpace(word)
		letters := slices.DeleteFunc([]rune(word), func(r rune) bool { return !unicode.IsLetter(r) })
		return len(letters) == 0 || len(letters) == 1 && strings.ContainsRune("xyn", letters[0])
	}
	sumGoesOnAfter := func(word string) bool { return inSum(word) && !strings.HasSuffix(strings.TrimSpace(word), ",") }
	for i, word := range words {
		if i > 0 && sumGoesOnAfter(words[i-1]) && inSum(word) {
			joined[len(joined)-1] += word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// Characters cuts a word into what a reader sees as one character.
func Characters(word string) (characters []string) {
	for _, part := range graphemes(word) {
		last := len(characters) - 1
		if last >= 0 && continuesEmoji(characters[last], part) {
			characters[last] += part
		} else {
			characters = append(characters, part)
		}
	}
	return characters
}

// continuesEmoji finds where the library cuts a joined emoji, as it does if another emoji comes just before.
func continuesEmoji(before, part string) bool {
	first, _ := utf8.DecodeRuneInString(before)
	next, _ := utf8.DecodeRuneInString(part)
	return strings.HasSuffix(before, joiner) && isPictograph(first) && isPictograph(next)
}

func graphemes(word string) (all []string) {
	var s segmenter.Segmenter
	s.Init([]rune(word))
	parts := s.GraphemeIterator()
	for parts.Next() {
		all = append(all, string(parts.Grapheme().Text))
	}
	return all
}
