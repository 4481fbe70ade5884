package grammar_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/grammar"
	"github.com/snakes/snakes/internal/quiz/quiztest"
	"github.com/snakes/snakes/internal/testkit"
)

func ExampleAiken() {
	lines, _ := quiz.Lines("Which is a metal?\nA. Neon\nB. Tin\nANSWER: B\n")
	for _, q := range grammar.Aiken(lines) {
		fmt.Println(q.Ask, q.Options[q.Right[0]])
	}
	// Output: Which is a metal? Tin
}

var aiken = []quiztest.Case{
	{Text: "Which is a metal?\nA) Neon\nB) Tin\nANSWER: B\nAnd a gas?\nA. Neon\nB. Tin, lead\nC. Zinc\nANSWER:A", Want: "Which is a metal? [Neon, *Tin] ¦ And a gas? [*Neon, Tin, lead, Zinc]", IsQuiet: true},
	{Text: "Which is a vowel?\nA. B\nB. A\nANSWER: B", Want: "Which is a vowel? [B, *A]"},
	{Text: "Answer: true or false\nA. 2 *\nB. \"no\"\nANSWER: B", Want: `Answer: true or false [2 *, *"no"]`},
	{Text: "1. Which?\nA. x\nB. y\nANSWER: A\n\n2. And?\nA. x\nB. y\nANSWER: B", Want: "Which? [*x, y] ¦ And? [x, *y]", Says: "numbers"},
	{Text: "Which?\nA. x\nB. y\nANSWER: A", Told: quiz.Corrections{Answer: "none"}, Want: "Which? [x, y]", IsQuiet: true},
	{Text: "Which?\nA. x\nB. y\nANSWER: A", Told: quiz.Corrections{Ask: "2"}, Says: "no columns"},

	// What strays from the grammar is a typed list.
	{Text: "Which?\nA. x\nB. y\nANSWER: C", Says: `file:1: the answer "C" does not tell one of the options`},
	{Text: "Which?\nA. x\nB. y\nANSWER: A, B", Want: "Which? [*x, *y]"},
	{Text: "Which?\nA. x\nB. y\nANSWER: A\nAnd?\nA. x\nB. y", Want: "Which? [*x, y] ¦ And? [x, y]", Says: "Line 5: the question has no answer"},
	{Text: "Which?\nA. x\nC. y\nANSWER: C", Want: "Which? [x, *y]"},
}

var gift = []quiztest.Case{
	{Text: "Which is a metal? {~Neon =Tin ~Glass}", Want: "Which is a metal? [Neon, *Tin, Glass]", IsQuiet: true},
	{Text: "$CATEGORY: top/Science\n\n// a remark\n::Metals:: Which?\n{\n=Tin # yes\n// another\n~Neon#no\n####Tin is one.\n}", Want: "Which? [*Tin, Neon]", IsQuiet: true},
	{Text: "Ice is cold.{T}\n\nFire is cold. {FALSE#It burns.#Right.}\n\nSo? { TRUE }", Want: "Ice is cold. → True ¦ Fire is cold. → False ¦ So? → True"},
	{Text: "Bees make {~milk =honey} in a hive.", Want: "Bees make _____ in a hive. [milk, *honey]"},
	{Text: "A dozen is {=twelve =12 =%50%many}.\n\nA baby cat? {kitten}", Want: "A dozen is _____. → twelve / 12 ¦ A baby cat? → kitten"},
	{Text: "Pi? {#3.14:0.01}\n\nA teen? {#13..19}\n\nMoon landing? {#\n=%100%1969:0#Yes\n=%50%1969:2\n~#No\n}", Want: "Pi? → 3.14 ± 0.01 ¦ A teen? → 13 to 19 ¦ Moon landing? → 1969"},
	{Text: "A dozen? { #12 }", Want: "A dozen? → 12"},
	{Text: "Tags? {~%50% [plain]<b></b> ~%50% [plain]<i></i> ~b}", Want: "Tags? [*<b></b>, *<i></i>, b]"},
	{Text: "Primes? {~%50%2 ~%50%3 ~%-100%4 ~6}", Want: "Primes? [*2, *3, 4, 6]"},
	{Text: "::a:: Which? {Neon =Tin ~Air}", Want: "Which? [Neon, *Tin, Air]"},
	{Text: "Best? {=Tin ~%25%Lead ~Neon}", Want: "Best? [*Tin, Lead, Neon]"},
	{Text: `Is \{1\} \= a\:b \#1 \~ \\?\nWell? {=a \= b ~\#2}`, Want: "Is {1} = a:b #1 ~ \\?\nWell? [*a = b, #2]"},
	{Text: "Which holds? {\n~2 + 2 = 5 # no, 2+2=4\n=1+1=2 ~none\n}", Want: "Which holds? [2 + 2 = 5, *1+1=2, none]"},
	{Text: "One? {T}\n\nIs {1, 2}\nin {1}\nor not? {F}", Want: "One? → True ¦ Is {1, 2}\nin {1}\nor not? → False"},
	{Text: "One? {T}\nTwo? {F}\n::3:: Three?\n{=3}", Want: "One? → True ¦ Two? → False ¦ Three? → 3"},
	{Text: `What is \frac{1}{2} of 8? {=4}`, Want: `What is \frac{1}{2} of 8? → 4`, Says: "LaTeX prints as it is typed"},
	{Text: "::a::[html]<p>Is x<sup>2</sup> &lt; H<sub>2</sub>O?</p><p>Say.</p>{=<p>Yes</p> ~[plain]<b>No</b>}", Want: "Is x² < H₂O?\nSay. [*Yes, <b>No</b>]"},
	{Text: "Is a<b or b>a? {T}\n\nIs it <b>bold</b>\nor not? {F}", Want: "Is a<b or b>a? → True ¦ Is it bold\nor not? → False"},
	{Text: "Why? {T}\n\nPair them. {=cow -> calf =hen -> chick}", Want: "Why? → True", Says: `Line 3: left out, as a board cannot ask for pairs to be matched ("Pair them.")`},
	{Text: "Why? {T}\n\nDiscuss. {}", Want: "Why? → True", Says: "Line 3: left out, as a board cannot ask for an essay"},
	{Text: "Read with care.\n\nWhy? {T}", Want: "Why? → True", Says: "Line 1: left out, as a description asks nothing"},
	{Text: "Why? {T}\n\n{=Red} and {=blue} make purple.\n\nIt is {1:SA:=so}.", Want: "Why? → True", Says: "Lines 3 and 5: left out, as a board cannot ask a question with several gaps"},
	{Text: "Why? {T}\n\n[html]Which? {=<img src\\=a.png> ~b}", Want: "Why? → True", Says: "Line 3: left out, as the question or an option has no text"},
	{Text: "::e:: Discuss. {}", Says: "no questions in it: write one to a line, or a column of them. Line 1: left out, as a board cannot ask for an essay"},
	{Text: "Why? {T}\n\nWhich? {=a\n\n~b}", Says: "file:3: this GIFT question has a { or } too many"},
	{Text: "Which? {=a {b} ~c}", Says: "have a brace in them"},
	{Text: "Which? {~a ~b}", Says: "file:1: no answer of this GIFT question is marked as right"},
	{Text: "How many? {#}", Says: "marked as right"},
	{Text: "Which? {=a" + strings.Repeat(" ~b", 26) + "}", Says: "limit of 26"},
	{Text: "Why? {T}", Told: quiz.Corrections{Answer: "2"}, Says: "no columns"},

	// Braces alone make no GIFT.
	{Text: "What is {1, 2} ∪ {3}?\nIs {} empty?", Want: "What is {1, 2} ∪ {3}? ¦ Is {} empty?"},
	{Text: "Question,Answer\nWhat is {=SUM()}?,An array\nWho?,Me\nWhy?,So", Want: "What is {=SUM()}? → An array ¦ Who? → Me ¦ Why? → So"},
	{Text: "1. List {a, b}.\n2. Is {F} a set?", Want: "List {a, b}. ¦ Is {F} a set?"},
	{Text: "Name the members of {T}", Told: quiz.Corrections{Separator: "none"}, Want: "Name the members of {T}"},
	{Text: "Who?\n\nWhy?\n\nHow?\n\nExplain {=A1}", Want: "Who? ¦ Why? ¦ How? ¦ Explain {=A1}"},
}

var anki = []quiztest.Case{
	{Text: "#separator:tab\n#html:true\nchat\t<b>cat</b>&nbsp;<br>a pet\n\"\"\"hi\"\"\"\t\"a<div>b</div>\"", Want: "chat → cat\na pet ¦ \"hi\" → a\nb", IsQuiet: true},
	{Text: "#separator:Semicolon\n#html:false\nWhat is <b>?;a tag, as </b> is", Want: "What is <b>? → a tag, as </b> is"},
	{Text: "#separator:|\nfront|back\nup|<i>down</i>\na<b|c", Want: "front → back ¦ up → down ¦ a<b → c"},
	{Text: "#html:true\nsel,salt &amp; pepper\ndeux,two; both | 2", Want: "sel → salt & pepper ¦ deux → two; both | 2"},
	{Text: "#html:true\nalone\nun, une\tone", Want: "alone ¦ un, une → one"},
	{Text: "#separator:Space\nun one\n\"dix sept\" 17", Want: "un → one ¦ dix sept → 17"},
	{Text: "#separator:comma,,\n#html:true,,\nun,<i>one</i>,", Want: "un → one"},
	{Text: "#deck:French::Week 1\nun;one\n# to do\n\"#2\";two", Want: "French: Week 1 ‖ un → one ¦ #2 → two", Says: "Line 3: left out, as a line that starts with # is a remark"},
	{Text: "#tags column:1\n#deck column:2\n#guid column:5\nnew\tBirds\tmerle\tblackbird\tx1\n\tFish\tthon\ttuna\tx2", Want: "merle → blackbird ¦ thon → tuna", Says: `Columns 1 ("tags"), 2 ("deck") and 5 ("guid") are left out`},
	{Text: "#separator:tab\nWhat sets the deck?\t\"This:\n#deck:Birds\"", Want: "What sets the deck? → This:\n#deck:Birds"},
	{Text: "#deck column:1\nDefault\tun\tone", Want: "un → one"},
	{Text: "#separator:tab\n#columns:Kanji\tKana\tEnglish\n山\tやま\thill", Told: quiz.Corrections{Answer: "english"}, Want: "山 → hill", Says: `Column 2 ("Kana")`},
	{Text: "#separator:tab\nun\tone", Told: quiz.Corrections{Ask: "2"}, Want: "one → un"},
	{Text: "#separator:tab\nun\tone", Told: quiz.Corrections{Ask: "3"}, Says: "from 1 to 2"},
	{Text: "chien [sound:a.mp3]\t<div>dog</div>\n[sound:b.mp3]\tcat", Want: "chien → dog", Says: "Lines 1 to 2: a picture or a sound is left out"},
	{Text: "#html:true\n<img src=\"a.png\">\towl\nun\t<style>p{}</style>one<script>x()</script>", Want: "un → one", Says: `Line 2: left out, as the question has no text ("owl")`},
	{Text: "#html:true\n2<sup>n</sup>, 2<sup>n+1</sup>, 2<sup>−1</sup>, 4<sup>th</sup>, a<sub>n</sub>\t<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby> x<y", Want: "2^n, 2^(n+1), 2⁻¹, 4th, a_n → 山(やま) x<y"},
	{Text: "#html:true\n{{c1::Rome}} is in {{c2::Italy::a land}}.\tSee a map", Want: "_____ is in _____ (a land). → Rome; Italy", Says: "the second field is left out"},
	{Text: "#html:true\n{{c1::image-occlusion:rect:left=.1}}\t<img src=a>\n{{c1::a {{c2::b}} c}}\t\nun\tone", Want: "un → one", Says: "Line 3: left out, as a board cannot ask for a gap inside a gap"},
	{Text: "#separator:tab\n#guid column:1\nx1,un,one", Says: "its headers do not fit its rows"},
	{Text: "#separator:tab\n#html:true\n", Says: "no questions"},
	{Text: "#separator:tab\n" + strings.Repeat("un\tone\n", 5000), Says: "limit of 2,000"},
	{Text: "un\t<div>one</div>\ndeux\ttwo", Want: "un → <div>one</div> ¦ deux → two", Says: `"#html:true"`},
	{Text: "#html:true\n{{c1::image-occlusion:rect:top=.2}}\t\nun\tone", Want: "un → one", Says: "Line 2: left out, as a board cannot hide a part of a picture"},
	{Text: "#html:true\nWhich bird? <img src=owl.png>\towl", Want: "Which bird? → owl", Says: "Line 2: a picture or a sound is left out"},
	{Text: "Who?\n#tags: what are they for?", Want: "Who? ¦ #tags: what are they for?"},
	{Text: "#html:true\ne<sup>x<sup>2</sup></sup> + 1</sup>\ta<sub>n<sub>1</sub></sub>", Want: "e^(x²) + 1 → a_(n₁)"},
	{Text: "#html:true\ne<sup>a<sup>b<sup>c<sup>d<sup>2" + strings.Repeat("</sup>", 5), Want: "e^(a^(b^(c^(d^(2)))))"},
	{Text: "#html:true\ne<sup>a<sup>b<sup>c<sup>d<sub>n</sub>!", Want: "e^(a^(b^(c^(d_(n)!))))"},
	{Text: "#html:true\nx<sup>2\tO<sub>2", Want: "x² → O₂"},
}

func TestAiken(t *testing.T) { quiztest.Check(t, aiken) }
func TestGIFT(t *testing.T)  { quiztest.Check(t, gift) }
func TestAnki(t *testing.T)  { quiztest.Check(t, anki) }

func TestOneOptionIsNoChoice(t *testing.T) {
	lines, err := quiz.Lines("Which is a metal?\nA. Tin\nANSWER: A\n")
	testkit.Must(t, err)
	testkit.Equal(t, "questions in Aiken's form", len(grammar.Aiken(lines)), 0)
}

func TestAnAnkiExportThatIsRefused(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "#separator:tab\nWho?\tMe", Told: quiz.Corrections{Ask: "3"}, Says: `"3"`},
		{Text: "#separator:tab\nWho?\t" + strings.Repeat("e", 1001), Says: "limit of 1,000 letters"},
	})
}

func TestTheColumnsOfAnAnkiExportCanBeListed(t *testing.T) {
	draft, err := quiztest.Read("#separator:tab\n#tags column:3\nun\tone\tnew", quiz.Corrections{})
	testkit.Must(t, err)
	testkit.Equal(t, "the columns", draft.Columns, []string{"un", "one", "tags"})
}

func FuzzAiken(f *testing.F) { quiztest.Fuzz(f, aiken) }
func FuzzGIFT(f *testing.F)  { quiztest.Fuzz(f, gift) }
func FuzzAnki(f *testing.F)  { quiztest.Fuzz(f, anki) }
