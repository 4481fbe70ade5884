package quiz

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
)

// A Role is what a heading says of its column, or a label of its line.
type Role int

// The roles.
const (
	Unknown      Role = iota
	Asks              // Question
	Answers           // Answer
	SaysRight         // Correct
	AnswersRight      // Correct answer
	Offers            // Option 2, Answer B, B
	AnswersWrong      // Incorrect answer 1
	Numbers           // No., Question #
	Titles            // Title
	TellsKind         // Question type
	Explains          // Feedback
	ShowsFront        // Term
	ShowsBack         // Definition
)

// A Heading is the meaning of one.
type Heading struct {
	Role  Role
	Label string // an option's letter or number, in lower case
}

// IsAnswer reports whether it stands above the answers, or above what tells the right option.
func (h Heading) IsAnswer() bool {
	return h.Role == Answers || h.Role == SaysRight || h.Role == AnswersRight
}

// filler marks the words that change no heading's meaning.
const filler Role = -1

var roleOfWord = rolesOf(map[Role]string{
	Asks: `question questions q ques qn ask prompt problem problems task stem frage fragen aufgabe pregunta preguntas pergunta perguntas
		questão enunciado domanda domande vraag vragen pytanie pytania soru sorular вопрос вопросы प्रश्न सवाल سؤال السؤال الأسئلة שאלה 问题 题目 問題 คำถาม`,
	Answers: `answer answers ans solution solutions key result antwort antworten lösung lösungen ergebnis respuesta respuestas solución resultado
		resposta respostas gabarito réponse réponses risposta risposte antwoord antwoorden odpowiedź odpowiedzi cevap yanıt ответ ответы
		उत्तर जवाब جواب الجواب إجابة الإجابة الاجابة תשובה התשובה 答案 答え 解答 คำตอบ`,
	SaysRight: `correct right richtig richtige richtiges korrekte correcta correcto correctas correta correto certa correcte bonne bonnes
		corretta esatta giusta juist juiste goede poprawna prawidłowa doğru правильный верный सही صحيحة الصحيح الصحيحة נכונה הנכונה 正确 正確 正解 ถูกต้อง`,
	Offers: `option options opt choice choices alternative alternatives auswahl opción opcion opciones opção opções alternativa choix proposition
		opzione optie opcja seçenek şık вариант विकल्प خيار الخيار אפשרות 选项 選項 選択肢 ตัวเลือก`,
	AnswersWrong: `incorrect wrong distractor distractors distracter falsch falsche incorrecta incorreta errada mauvaise fausse incorrecte
		sbagliata errata fout foute błędna yanlış неправильный неверный गलत خاطئة الخاطئة שגויה 错误`,
	Numbers:    `# № no nr num number id index sno srno qno nummer número numero numéro nº n° номер क्रमांक संख्या رقم الرقم 序号 番号`,
	Titles:     `title titel titre título titolo शीर्षक العنوان 标题`,
	TellsKind:  `type`,
	Explains:   `explanation feedback hint rationale points erklärung explicación explicação explication`,
	ShowsFront: `front term terms word words vorderseite begriff wort anverso término palabra frente termo recto terme mot`,
	ShowsBack:  `back definition definitions meaning translation rückseite bedeutung übersetzung reverso definición traducción verso definição définition traduction`,
	filler:     `the text statement letter of sr sl la de`,
})

func rolesOf(wordsByRole map[Role]string) map[string]Role {
	roles := map[string]Role{}
	for role, list := range wordsByRole {
		for word := range strings.FieldsSeq(list) {
			roles[word] = role
		}
	}
	return roles
}

var (
	camelHump   = lazy.Compile(`(\p{Ll})(\p{Lu})`)
	headingWord = lazy.Compile(`[#№]|n[º°]|\p{Nd}+|[\pL\pM]+`)
	// What a template tells its user, as in "Answer 1 (optional)" or "Question - max 120 characters".
	instruction = lazy.Compile(`(?s)\s*(?:[(\[（\n]|\s[-–—]\s).*`)
	// Some scripts, and some programs, put no space between words.
	spacer = strings.NewReplacer(
		"correctanswer", "correct answer", "correctoption", "correct option", "questiontext", "question", "s.no", "no", "mark scheme", "answers",
		"key word", "word", "keyword", "word", "key term", "term", "(s)", "",
		"正确", "正确 ", "正確", "正確 ", "错误", "错误 ", "选项", "选项 ", "選項", "選項 ", "選択肢", "選択肢 ", "答案", "答案 ", "ที่ถูกต้อง", " ถูกต้อง", "ตัวเลือก", "ตัวเลือก ",
	)
	joinedLetter = lazy.Compile(`\b(option|choice|answer)([a-h])\b`)
)

// WithoutInstruction cuts from a heading what follows its name.
func WithoutInstruction(heading string) string { return instruction.ReplaceAllString(heading, "") }

// HeadingOf returns the meaning of a heading in any of the languages that are known.
func HeadingOf(cell string) Heading {
	const longest = 400
	if len(cell) > longest {
		return Heading{}
	}
	whole := meaningOf(cell)
	_, _, unnumbered := CutNumber(cell) // some templates number their steps
	short := WithoutInstruction(unnumbered)
	if whole.Role != Unknown || short == cell {
		return whole
	}
	return meaningOf(short)
}

func meaningOf(name string) Heading {
	name = strings.ToLower(camelHump.ReplaceAllString(name, "$1 $2"))
	name = joinedLetter.ReplaceAllString(spacer.Replace(name), "$1 $2")
	has := map[Role]bool{}
	label := ""
	for _, word := range headingWord.FindAllString(name, -1) {
		role, known := roleOfWord[word]
		switch {
		case role == filler:
		case known:
			has[role] = true
		case label == "" && isLabel(word):
			label = text.PlainDigits(word)
		default:
			return Heading{}
		}
	}
	return Heading{Role: roleOf(has, label != ""), Label: label}
}

func isLabel(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	isIdeograph := unicode.Is(unicode.Han, first)
	isShortNumber := unicode.IsDigit(first) && len(word) <= 2*size
	isOneLetter := size == len(word) && !isIdeograph
	return isShortNumber || isOneLetter
}

func roleOf(has map[Role]bool, labelled bool) Role {
	ofAnswers := has[Answers] || has[Offers]
	switch {
	case has[Explains]:
		return Explains
	case has[TellsKind]:
		return TellsKind
	case has[AnswersWrong]:
		return AnswersWrong
	case has[SaysRight] && ofAnswers:
		return AnswersRight
	case has[Asks] && ofAnswers:
		return Unknown
	case labelled && (ofAnswers || len(has) == 0):
		return Offers
	case labelled:
		return Unknown
	case has[Answers], has[Offers] && has[Numbers]:
		return Answers
	case has[SaysRight]:
		return SaysRight
	case has[Numbers]:
		return Numbers
	case has[Asks]:
		return Asks
	}
	for role := range has {
		if len(has) == 1 {
			return role
		}
	}
	return Unknown
}
