package typed_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/quiztest"
	"github.com/snakes/snakes/internal/quiz/typed"
)

func ExampleRead() {
	lines, _ := quiz.Lines("1. What is 6 × 7?\nAnswer: 42\n")
	questions, _ := typed.Read(&quiz.Draft{MaxQuestions: 10}, lines)
	fmt.Println(questions[0].Ask, questions[0].Answer)
	// Output: What is 6 × 7? 42
}

type told = quiz.Corrections

var marks = []quiztest.Case{
	{Text: "7. Who?\n8) Why?\n10.How?\n11.- ¿Qué?\n१२. क्यों?\n13、谁", Want: "Who? ¦ Why? ¦ How? ¦ ¿Qué? ¦ क्यों? ¦ 谁", Says: "numbers, letters or bullets"},
	{Text: "1.\tName a nut\n2.\tName a pea\n3.", Want: "Name a nut ¦ Name a pea", Says: "Line 3: left out, as there is only a number"},
	{Text: "Nuts\n(a) Name one\n(b) Name two", Want: "Nuts ‖ Name one ¦ Name two"},
	{Text: "i. Name one\nii. Name two\niii. Name three", Want: "Name one ¦ Name two ¦ Name three"},
	{Text: "\uf0b7\tName one\n\uf0b7\tName two\n\no\tName three", Want: "Name one ¦ Name two ¦ Name three"},
	{Text: "1: Name one\n2: Name two", Want: "Name one ¦ Name two"},
	{Text: "(1) Name one\n(2) Name two", Want: "Name one ¦ Name two"},
	{Text: "Q1: Name one\nQ2. Name two\nQuestion 3\nName three", Want: "Name one ¦ Name two ¦ Name three"},
	{Text: "## • Why?\n## • Who?", Want: "Why? ¦ Who?"},
	{Text: "a）Name one\nb) Name two", Want: "Name one ¦ Name two"},
	{Text: "0,5 + 1\n,\n1,5 + 1\n2,5 + 1", Want: "0,5 + 1 ¦ 1,5 + 1 ¦ 2,5 + 1", Says: "Line 2: left out, as it is an empty row"},
	{Text: "Sums\n- 5 + 3\n- 2 + 9", Want: "Sums ‖ 5 + 3 ¦ 2 + 9", Says: "Lines 2 to 3: the dash is taken for a bullet"},
	{Text: "Q.1 Name one\nQ2 Name two\nQuestion 2 was hard, why?", Want: "Name one ¦ Name two\nQuestion 2 was hard, why?"},
	{Text: "١- من؟\n٢- ماذا؟", Want: "من؟ ¦ ماذا؟"},

	// What only looks like a mark.
	{Text: "1: 1 =\n2: 1 =\n18: 3 =", Want: "1: 1 = ¦ 2: 1 = ¦ 18: 3 ="},
	{Text: "44: Caesar\n800: Charlemagne", Want: "44: Caesar ¦ 800: Charlemagne"},
	{Text: "(1) + (2)\n(2) × (3)", Want: "(1) + (2) ¦ (2) × (3)"},
	{Text: "4 + 1\n- 5 + 3\n- 2 + 9", Want: "4 + 1 ¦ - 5 + 3 ¦ - 2 + 9"},
	{Text: "● ● ●\n● ●\n■ + 3 = 7", Want: "● ● ● ¦ ● ● ¦ ■ + 3 = 7"},
	{Text: "Who?\nA. A. Milne wrote what\nE. coli is what", Want: "Who? ¦ A. A. Milne wrote what ¦ E. coli is what"},
	{Text: "Ostern\n3. Oktober\nAdvent", Want: "Ostern ¦ 3. Oktober ¦ Advent"},
	{Text: "Problem: share 9 by 3\nKey: which has one sharp?", Want: "Problem: share 9 by 3 ¦ Key: which has one sharp?"},
	{Text: "door: puerta\nkey: llave\nroof: techo", Want: "door: puerta ¦ key: llave ¦ roof: techo", Says: `--separator ":"`},
	{Text: "Is 2**3 more than 3**2?\nWho?", Want: "Is 2**3 more than 3**2? ¦ Who?"},
	{Text: "A. Name one\nB. Name two\nwith this in mind:\nE. coli is a germ", Want: "Name one ¦ Name two\nwith this in mind:\nE. coli is a germ"},
	{Text: "i) Pick a) one b) two\nii) Name a nut", Want: "Pick a) one b) two ¦ Name a nut"},

	// Marks that are out of step, or that not every line has.
	{Text: "2. Name one\n2. Name two\n3. Name three", Want: "Name one ¦ Name two ¦ Name three"},
	{Text: "1. Name one\n3. Name two\n4. Name three", Want: "Name one ¦ Name two ¦ Name three", Omits: "start again"},
	{Text: "- Name one\n- Name two\nthat is red", Want: "Name one ¦ Name two\nthat is red", Says: "Line 3: joined to the line above"},
	{Text: "1. Name a nut\n- Who?\n2. Why?", Want: "Name a nut ¦ Who? ¦ Why?"},
	{Text: "1. Finish this:\n2. Name one\nthat is red\n3. Why?", Want: "Finish this: ¦ Name one\nthat is red ¦ Why?"},
}

var tops = []quiztest.Case{
	{Text: "Name: ____\nTitle: Nuts\nAnswer them all.\n\n1. Name one\n2. Name two", Want: "Nuts ‖ Name one ¦ Name two", Says: "Lines 1 and 3: left out, as it stands above"},
	{Text: "Sure, here you are\n### Nuts\n1. Name one\n2. Name two", Want: "Nuts ‖ Name one ¦ Name two", Says: "Line 1: left out"},
	{Text: "1. Who?\n…………… [1]\nPage 1 of 2\n2. Was war am\n8. Mai?\n3. Why?\nTotal: 3 marks", Want: "Who? ¦ Was war am\n8. Mai? ¦ Why?", Says: "Lines 2 to 3 and 7: left out"},
	{Text: "Do you know nuts?\n1. Name one\n2. Name two", Want: "Do you know nuts? ‖ Name one ¦ Name two"},
	{Text: "Who?\n2. Why?\n3. How?", Want: "Who? ¦ Why? ¦ How?"},
	{Text: "Name a nut\n2. Name one\n3. Name two", Told: told{NoHeading: true}, Want: "Name a nut ¦ Name one ¦ Name two"},
	{Text: "# Nuts\n## Easy\n1. Name one\n---\n2. Name two", Want: "Nuts ‖ Name one ¦ Name two", Says: "Line 4: left out, as it is a heading"},
	{Text: "1. Name one\nthat is red\n\nPart two\n2. Name two\nWhy?\nAnd how?", Want: "Name one\nthat is red ¦ Name two\nWhy? ¦ And how?", Says: `Line 4: left out, as it has no number or mark, as the questions do ("Part two")`},
	{Text: "Nuts\nWho?\nAnswer: Me\nName one\nAnswer: pecan", Want: "Nuts ‖ Who? → Me ¦ Name one → pecan"},
	{Text: "Year 4\nFragen:\nWer?\nWas?", Want: "Year 4 ‖ Wer? ¦ Was?", Says: "--no-heading"},
	{Text: "Question\ncat\ndog", Want: "cat ¦ dog"},
	{Text: "Frage\ncat\ndog", Want: "cat ¦ dog"},
	{Text: "Problem\nWhich\nWitch", Want: "Problem ¦ Which ¦ Witch"},
	{Text: "task\nprompt\nanswer\nquestion\nwhich", Want: "task ¦ prompt ¦ answer ¦ question ¦ which"},
	{Text: "Ready?\na) Name one\nb) Name two", Told: told{Heading: true}, Want: "Name one ¦ Name two"},
	{Text: "Week 3\ncat\ndog", Told: told{Heading: true}, Want: "cat ¦ dog"},
	{Text: "Week 3\ncat\ndog", Told: told{Heading: true}, Want: "cat ¦ dog", Says: "Line 1 is taken for a heading", Omits: "--no-heading"},
	{Text: "Nuts:   a quiz\n(1) Name one\n(2) Name two", Want: "Nuts: a quiz ‖ Name one ¦ Name two", Says: `Line 1 is taken for the title: "Nuts: a quiz".`},
	{Text: strings.Repeat("Read with care. ", 13) + "\n1. Name one\n2. Name two", Want: "Name one ¦ Name two", Says: "Line 1: left out, as it stands above"},
	{Text: "# Nuts\nWho?\nWhy?", Want: "Nuts ‖ Who? ¦ Why?"},
	{Text: "Questions\n1. Name one\n2. Name two", Want: "Name one ¦ Name two", Says: "Line 1 is taken for a heading"},
	{Text: "Questions:\n1. Who?\nAnswer: Me\n2. Why?\nAnswer: So", Want: "Who? → Me ¦ Why? → So", Says: "Line 1 is taken for a heading"},
	{Text: "Who?\nWhy?\n1. Name one\n2. Name two", Want: "Who? ¦ Why? ¦ Name one ¦ Name two"},
	{Text: "Try these:\n1. Name one\n2. Name two\nthat is red", Want: "Try these: ‖ Name one ¦ Name two\nthat is red"},
	{Text: "Nuts\na) Who?\nb) Why?\nAnswer: So", Want: "Nuts ‖ Who? ¦ Why? → So"},
	{Text: "Nuts\n- Name one\n- Name two\nAnswer: pecan", Want: "Nuts ‖ Name one ¦ Name two → pecan"},
	{Text: "Who?\n2. Name one\n3. Name two\nAnswer: pecan", Want: "Who? ¦ Name one ¦ Name two → pecan"},
}

var answers = []quiztest.Case{
	{Text: "Q: Who?\nA: Me\n\nQ. Why?\nA. So, then; thus", Want: "Who? → Me ¦ Why? → So, then; thus", IsQuiet: true},
	{Text: "Q:\tWho?\nA:\tWho knows?", Want: "Who? → Who knows?"},
	{Text: "Q : Qui ?\nR : Moi\nP: ¿Quién?\nR: Yo", Want: "Qui ? → Moi ¦ ¿Quién? → Yo"},
	{Text: "Frage 1: Wer?\nRichtige Antwort: Ich\nFrage 2:\nWas?\nAntwort:\nDas", Want: "Wer? → Ich ¦ Was? → Das"},
	{Text: "1. Who?\nAns. Me\n2. Why?\nAnswer - So\nand thus\nExplanation: it is", Want: "Who? → Me ¦ Why? → So\nand thus", Says: "Line 6: left out, as it is neither"},
	{Text: "Name a nut\nWho?\nAnswer: 1,2,3\nName a pea", Want: "Name a nut ¦ Who? → 1,2,3 ¦ Name a pea", Says: "Lines 1 and 4: the question has no answer"},
	{Text: "a) Who?\nA: Me\nb) Why?\nA: So", Want: "Who? → Me ¦ Why? → So"},
	{Text: "**1. Who?**\n- **Answer:** Me\n**2.** Is 2**3 odd?\n**Answer:** No", Want: "Who? → Me ¦ Is 2**3 odd? → No"},
	{Text: "Who?\nAnswer: ______\nWhy?\nAnswer:\nHow?\nAnswer: ...", Want: "Who? ¦ Why? ¦ How?", Says: "only a place for an answer"},
	{Text: "Who? Answer: Me\nName a nut (answer: pecan)\nQ: Name me A: Me\nSay the answer: yes or no", Want: "Who? → Me ¦ Name a nut → pecan ¦ Name me → Me ¦ Say the answer: yes or no", Says: "Lines 1 to 3: split"},
	{Text: "Who? Answer: Me", Told: told{Separator: "none"}, Want: "Who? Answer: Me"},
	{Text: "Q1: Who?\nQ2: Why?\nA1: Me\nA2: So", Want: "Who? → Me ¦ Why? → So"},
	{Text: "1. Who?\n2. Why?\n\nName a nut\nAnswer: pecan\nName a pea\nAnswer: snap", Want: "Who? ¦ Why? ¦ Name a nut → pecan ¦ Name a pea → snap"},
	{Text: "1. Who?\n2. Why?\na) So\nb) Thus\nA gas is\na) Tin\nb) Neon", Want: "Who? ¦ Why? [So, Thus] ¦ A gas is [Tin, Neon]"},
	{Text: "1. Who?\n2. Why?\n## Name a nut\nAnswer: pecan", Want: "Who? ¦ Why? ¦ Name a nut → pecan"},
	{Text: "Say: dog\nAnswer: woof\nSay: cow\nAnswer: moo\nSpell: cat", Want: "Say: dog → woof ¦ Say: cow → moo ¦ Spell: cat"},
	{Text: "What is 9 - 8?\nWhat is 7 - 2?\nAnswer:\n5", Want: "What is 9 - 8? ¦ What is 7 - 2? → 5"},
	{Text: "Q: Who?\nA: Me\nA: You", Says: `file:3: the answer "You" has no question of its own`},

	{Text: "1. Who?\n✅ **Answer:** Me\n2. Why?\n*Answer: So*\n3. How?\n→ Sol. Thus\n4. ¿Qué?\nR= Eso\n5. ¿Quién?\nR/ Yo", Want: "Who? → Me ¦ Why? → So ¦ How? → Thus ¦ ¿Qué? → Eso ¦ ¿Quién? → Yo"},
	{Text: "Find the current\nR = 5 ohms, and V?\nDefinition: a noun", Want: "Find the current ¦ R = 5 ohms, and V? ¦ Definition: a noun"},
	{Text: "Front: dog\nBack: chien\n\nTerm: cat\nDefinition: chat", Want: "dog → chien ¦ cat → chat"},

	{Text: "1. Who? Answer - Me\n2. Which? a) This b) That Answer: a\n3. Why?\nThe answer is so", Want: "Who? → Me ¦ Which? a) This b) That → a ¦ Why? → so"},
	{Text: "س1: من؟\nج1: أنا", Want: "من؟ → أنا"},

	// Which lines an answer belongs to.
	{Text: "2 + 2\n3 + 3\n4 + 4\nAnswer: 8", Want: "2 + 2 ¦ 3 + 3 ¦ 4 + 4 → 8"},
	{Text: "Name a nut to eat\nName a pea to eat\nName a bean to eat\nAnswer: fava", Want: "Name a nut to eat ¦ Name a pea to eat ¦ Name a bean to eat → fava"},
	{Text: "Find the current\nR = 5 ohms", Want: "Find the current ¦ R = 5 ohms"},
	{Text: "Who? Answer: ____\nWhy? Answer: ____", Want: "Who? Answer: ____ ¦ Why? Answer: ____"},
	{Text: "1. Who?\nAnswer:\n2. Why?\nAnswer:\n3. How?\nAnswer:", Want: "Who? ¦ Why? ¦ How?", Says: "Lines 2, 4 and 6: left out, as it is only a place for an answer"},
	{Text: "1. Who?\nAnswer:\n2. Why?\nAnswer:", Want: "Who? ¦ Why?", Says: "Lines 2 and 4: left out"},
	{Text: "Who?\nAnswer:\nWhy?\nAnswer:", Want: "Who? ¦ Why?", Says: "Lines 2 and 4: left out"},
	{Text: "Q:\n\nWho?\nA: Me", Want: "Who? → Me", IsQuiet: true},
	{Text: "1. Who?\n---\nAnswer: Me\n2. Why?", Want: "Who? → Me ¦ Why?"},
	{Text: "1. Who?\nAnswer: Me\nExplanation: it is\nas I said\n2. Why?", Want: "Who? → Me ¦ Why?", Says: "Line 4: left out"},
	{Text: "1. Name one\nAnswer: pecan\nWhy?\n2. Name two\na) Tin\nb) Neon\nHow?", Want: "Name one → pecan ¦ Why? ¦ Name two [Tin, Neon] ¦ How?"},

	// A key at the end.
	{Text: "1. Who?\n2. Why?\nAnswers:\nAnswer 1: Me\nAnswer 2: So", Want: "Who? → Me ¦ Why? → So", Omits: "left out, as"},
	{Text: "1. Who?\n2. Why?\n\nNow check the answers\n3. How?", Want: "Who? ¦ Why? ¦ How?"},
	{Text: "1 - Who?\n2 - When?\nGabarito\n1 - Me\n2 1066", Want: "Who? → Me ¦ When? → 1066"},
	{Text: "Round 1\n1. Who?\n2. Why?\nRound 2: Art\n1. How?\nAnswers\nRound 1\n1. Me\n2. So\nRound 2\n1. Thus", Want: "Round 1 ‖ Who? → Me ¦ Why? → So ¦ How? → Thus", Says: "Lines 4, 7 and 10: left out"},
	{Text: "1. Who?\n2. Why?\n\nHere are the answers:\n1. Me\n2. So", Want: "Who? → Me ¦ Why? → So"},
	{Text: "1. Who?\n2. Why?\n\nMark scheme\n1. Me\n2. So", Want: "Who? → Me ¦ Why? → So"},
	{Text: "1. Who?\n2. Why?\n\nFor staff\n1. Me\n2. So", Want: "Who? ¦ Why? ¦ Me ¦ So", Says: "Line 5: the numbers start again"},
	{Text: "1. Who?\n2. Why?\n\nAnswer key\n2. So\n1. Me", Want: "Who? → Me ¦ Why? → So"},
	{Text: "1. Who?\n2. Why?\nAnswers:\n1) Me", Want: "Who? → Me ¦ Why?"},
	{Text: "1. Who?\na) Me\nb) You\n2. Why?\na) So\nb) Thus\nAnswers: 1-B, 2-a", Want: "Who? [Me, *You] ¦ Why? [*So, Thus]"},
	{Text: "Who?\nWhy?\nAnswers\nMe\nSo", Says: `file:4: "Me" is in the answer key, but is not one numbered answer`},
	{Text: "1. Who?\n2. Why?\nAnswers: Me, So", Says: "is not one numbered answer"},
	{Text: "1. Who?\n2. Why?\nAnswers\n1. Me 2. So", Says: "one answer to a line"},
	{Text: "1. Who?\n1. Why?\nAnswers\n1. Me", Says: "answer 1 of the key does not belong to just one question"},
}

var options = []quiztest.Case{
	{Text: "1. A gas?\n   a) Tin\n   b) Neon\nAnswer: b\n\n2. A metal is\n(a) Tin\n(b) Neon\nCorrect answer: Tin", Want: "A gas? [Tin, *Neon] ¦ A metal is [*Tin, Neon]"},
	{Text: "A gas?\nA: Tin\nB: Neon\nAnswer: B (Neon), as it glows", Want: "A gas? [Tin, *Neon]", Says: "only the right option is kept"},
	{Text: "A gas is\na. Tin\n*b. Neon", Want: "A gas is [Tin, *Neon]"},
	{Text: "1. A gas?\n- Tin\n- Neon (correct)\n2. A metal?\n- Tin ✓\n- Neon", Want: "A gas? [Tin, *Neon] ¦ A metal? [*Tin, Neon]"},
	{Text: "Q: A gas?\n1. Tin\n2. Neon\nA: 2", Want: "A gas? [Tin, *Neon]"},
	{Text: "Газ?\nа) Олово\nб) Медь\nв) Неон\nОтвет: в", Want: "Газ? [Олово, Медь, *Неон]"},
	{Text: "哪个？\nA、锡\nB、氖\n答案：B", Want: "哪个？ [锡, *氖]"},
	{Text: "A gas?\na) Tin\nb) Neon", Want: "A gas? [Tin, Neon]", Says: "There are no answers"},
	{Text: "1. Work out\na) 2 + 2 =\nb) 3 + 3 =\n2. Who?", Want: "Work out [2 + 2 =, 3 + 3 =] ¦ Who?"},
	{Text: "1. A gas?\nA) Tin  B) Neon\nAnswer: B\n2. Who?\nAnswer: Me", Want: "A gas? [Tin, *Neon] ¦ Who? → Me"},
	{Text: "A gas?\na) Tin   c) Neon\nb) Lead\td) Zinc\nAnswer: c", Want: "A gas? [Tin, Lead, *Neon, Zinc]"},
	{Text: "Who?\nA. John B. Smith    B. Ann\nC. Cy\nAnswer: B", Want: "Who? [John B. Smith, *Ann, Cy]"},
	{Text: "A gas?\na) ( ) Tin\nb) (X) Neon\nA metal?\nA. Tin - correct\nB. Neon", Want: "A gas? [Tin, *Neon] ¦ A metal? [*Tin, Neon]"},
	{Text: "1、气体是（B）\nA.锡 B.氖", Want: "气体是 [锡, *氖]"},
	{Text: "Metals?\n(a) Tin (b) Zinc (c) Both (a) and (b) (d) None\nAns. (c)", Want: "Metals? [Tin, Zinc, *Both (a) and (b), None]"},
	{Text: "गैस?\n(क) टिन (ख) नियॉन\nउत्तर: (ख)", Want: "गैस? [टिन, *नियॉन]"},
	{Text: "A gas?\na) Tin\nb) Neon\nAnswer: B (because it is so light)", Want: "A gas? [Tin, *Neon]"},
	{Text: "A gas?\na) Tin\nb) Neon\nAnswer: B (Tin is so light)", Says: "does not tell"},
	{Text: "1. Work out\na) 3 + 4\nb) 5 + 6\nAnswers\n1. a) 3 + 4 = 7 b) 11", Want: "Work out\na) 3 + 4\nb) 5 + 6 → a) 3 + 4 = 7 b) 11"},
	{Text: "Months? (B)\nA.10 B.12", Want: "Months? [10, *12]"},
	{Text: "A.D. 43 saw what\nB.C. 55 saw what", Want: "A.D. 43 saw what ¦ B.C. 55 saw what"},
	{Text: "A pointer?\na) int*\nb) long", Want: "A pointer? [*int, long]", Says: `Line 2: a star or a tick is taken for the mark of the right option ("a) int*")`},
	{Text: "A gas? (B)\nA) Tin\nB) Neon", Want: "A gas? [Tin, *Neon]", Says: "the letter in brackets is taken for the answer"},
	{Text: "A gas?\nA) Tin\nB) Neon ← correct", Want: "A gas? [Tin, *Neon]"},
	{Text: "Газ?\nа) Олово\nб) Неон\nОтвет: B", Says: "just А for the first"},
	{Text: "1. Fill it in.\nA: How are you?\nB: I __ fine.\nAnswer: am", Want: "Fill it in.\nA: How are you?\nB: I __ fine. → am", Says: "kept as typed"},
	{Text: "1. Consider:\n1. Tin is a gas.\n2. Neon is.\nWhich holds?\n(a) 1 only\n(b) 2 only\nAnswer: (b)", Want: "Consider:\n1. Tin is a gas.\n2. Neon is.\nWhich holds? [1 only, *2 only]"},
	{Text: "A gas?\na) Tin, which\nis grey\nb) Neon\nAnswer: b", Want: "A gas? [Tin, which\nis grey, *Neon]"},
	{Text: "A gas?\na) Tin\nb) Lead\nb) Neon\nAnswer: b", Says: "does not tell one of the options"},
	{Text: "5 - 3?\na) 2\nb) 3\nAnswer: 2", Want: "5 - 3? [*2, 3]"},
	{Text: "__ cat\na) an\nb) a\nAnswer: a", Says: "one option's letter or another's text"},
	{Text: "A gas?\na) Tin\nb) Neon\nAnswer: Air", Want: "A gas?\na) Tin\nb) Neon → Air", Says: "none of the options"},
	{Text: "A gas?\na) Tin, which\nis grey\nb) Neon\nAnswer: Air", Want: "A gas?\na) Tin, which\nis grey\nb) Neon → Air"},
	{Text: "How many are nuts?\na) pecan\nb) almond\nAnswer: 2", Want: "How many are nuts?\na) pecan\nb) almond → 2", Says: "none of the options"},
	{Text: "Which comes first?\na) Question: one\nb) Title: two\nAnswer: b", Want: "Which comes first? [Question: one, *Title: two]"},
	{Text: "1. Half of 8?\n- 4\n- 2\n2. Who?", Want: "Half of 8? [4, 2] ¦ Who?"},
	{Text: "A gas?\n- Tin\n- Neon\nA metal?\n- Tin\n- Air", Want: "A gas? [Tin, Neon] ¦ A metal? [Tin, Air]"},
	{Text: "1. Which of these\nis a gas?\na) Tin\nb) Neon\n2. Who?", Want: "Which of these\nis a gas? [Tin, Neon] ¦ Who?"},
}

var splits = []quiztest.Case{
	{Text: "3 x 7 = 21\n4 x 7 = 28", Want: "3 x 7 = 21 ¦ 4 x 7 = 28", Says: `To split them there, use --separator "="`},
	{Text: "el pan - bread\nla sal - salt", Want: "el pan - bread ¦ la sal - salt", Says: `--separator "-"`},
	{Text: "كم ٩ - ٤؟ ٥\nكم 10 - 3؟ 7", Want: "كم ٩ - ٤؟ ٥ ¦ كم 10 - 3؟ 7", Says: `--separator "؟"`},
	{Text: "Ice is cold. (T)\nIce is hot. (F)", Want: "Ice is cold. (T) ¦ Ice is hot. (F)", Says: `--separator "("`},
	{Text: "Ice is cold. T\nIce is hot. False", Want: "Ice is cold. T ¦ Ice is hot. False", Says: `--separator "."`},
	{Text: "1 - uno\n2 - dos", Want: "1 - uno ¦ 2 - dos", Says: `--separator "-"`},
	{Text: "Who? Me\nWhy? So", Want: "Who? Me ¦ Why? So", Says: `--separator "?"`},
	{Text: "1,7 × 8,56\n2,6 × 6,36", Want: "1,7 × 8,56 ¦ 2,6 × 6,36", Says: `--separator ","`},
	{Text: "7 × 8,56\n6 × 6,36", Want: "7 × 8,56 ¦ 6 × 6,36", Says: `--separator ","`},
	{Text: "Who?\nWhy?\tSo\nHow?", Want: "Who? ¦ Why? So ¦ How?", Says: "follow the tab in them. To split them there, use --separator tab"},
	{Text: "Who?\nMe\nWhy?\nSo", Want: "Who? ¦ Me ¦ Why? ¦ So", Says: "--separator line"},
	{Text: "1. Name a nut\n- pecan\n2. Name a pea\n- snap", Want: "Name a nut\n- pecan ¦ Name a pea\n- snap", Says: "--separator line"},
	{Text: "Mend it: we ran; he sat\nMend it: go; stay\nMend it: up; down", Want: "Mend it: we ran; he sat ¦ Mend it: go; stay ¦ Mend it: up; down", Says: `--separator ";"`},
	{Text: "pan; bread\nsal; salt\nté; tea", Want: "pan → bread ¦ sal → salt ¦ té → tea", Says: "--separator none"},
	{Text: "pan,bread\nsal,salt", Told: told{Separator: "none"}, Want: "pan,bread ¦ sal,salt"},

	{Text: "Sevens\n1. 3 x 7 = 21\n2. x + 1 = 3, x = 2\n3. 5 x 7 = ?", Told: told{Separator: "="}, Want: "Sevens ‖ 3 x 7 → 21 ¦ x + 1 = 3, x → 2 ¦ 5 x 7 = ?", Says: "Line 3: the separator is there more than once"},
	{Text: "Term - Definition\ntwenty-one - 21\nTor - a hill - rocky\n9 - 8 - 1\nIs 9 - 8 odd? - yes - very\nun-one", Told: told{Separator: "-"}, Want: "twenty-one → 21 ¦ Tor → a hill - rocky ¦ 9 - 8 → 1 ¦ Is 9 - 8 odd? → yes - very ¦ un → one"},
	{Text: "pan - bread\nmal-té – bad tea\nsal — salt", Told: told{Separator: "-"}, Want: "pan → bread ¦ mal-té → bad tea ¦ sal → salt"},
	{Text: "Ice (water) is cold. (T)\nWho? (Me)", Told: told{Separator: "("}, Want: "Ice (water) is cold. → T ¦ Who? → Me"},
	{Text: "Dr. No is a film. T\nIce is hot. False", Told: told{Separator: "."}, Want: "Dr. No is a film. → T ¦ Ice is hot. → False"},
	{Text: "1. 2 + 2?\n- 4\n2. 2 - 3?\n-1", Told: told{Separator: "line"}, Want: "2 + 2? → 4 ¦ 2 - 3? → -1"},
	{Text: "1914 - war - the first", Told: told{Separator: "-"}, Want: "1914 → war - the first"},
	{Text: "Who?\nAnswer: Me\npan - bread", Told: told{Separator: "-"}, Want: "Who? → Me ¦ pan - bread", Says: "The separator is not used"},
	{Text: "Who? Why? Me\nHow?", Told: told{Separator: "?"}, Want: "Who? Why? → Me ¦ How?"},
	{Text: "pan - bread\nsal - salt", Told: told{Separator: " - ", Ask: "2"}, Want: "bread → pan ¦ salt → sal"},
	{Text: "Who?\nMe\n\nWhy?\nSo", Told: told{Separator: "line"}, Want: "Who? → Me ¦ Why? → So"},
	{Text: "1. Who?\nMe\n2. Why?\nSo", Told: told{Separator: `\n`}, Want: "Who? → Me ¦ Why? → So"},
	{Text: "Who?\nMe\nWhy?", Told: told{Separator: "line"}, Says: "file:3: this last line has no answer below it"},
	{Text: "Who?\nWhy?", Told: told{Separator: "="}, Says: `no line has the separator "="`},
	{Text: "Who?\nWhy?", Told: told{Separator: "tab"}, Says: `no line has the separator "tab"`},
	{Text: "Who?\nWhy?", Told: told{Answer: "2"}, Says: "no columns"},
	{Text: "the ending -ed - the past", Told: told{Separator: "-"}, Want: "the ending -ed → the past"},
	{Text: "3 x 7 = 21\n4 x 7 = 28", Told: told{Answer: "none"}, Want: "3 x 7 = 21 ¦ 4 x 7 = 28", IsQuiet: true},
	{Text: "x + 1 = 3\nAnswer: 2\nx + 2 = 9\nAnswer: 7", Want: "x + 1 = 3 → 2 ¦ x + 2 = 9 → 7", IsQuiet: true},
}

func TestMarks(t *testing.T)   { quiztest.Check(t, marks) }
func TestTops(t *testing.T)    { quiztest.Check(t, tops) }
func TestAnswers(t *testing.T) { quiztest.Check(t, answers) }
func TestOptions(t *testing.T) { quiztest.Check(t, options) }
func TestSplits(t *testing.T)  { quiztest.Check(t, splits) }

func TestSumsGetNoOfferToSplitThem(t *testing.T) {
	for _, sums := range []string{"12 - 5\n20 - 8", "12: 4 =\n15: 3 =", "0,5 + 1\n1,5 + 2", "5 + 3 = ?\n5 + 4 = __", "What is 9 - 8?\nWhat is 7 - 2?"} {
		d, err := quiztest.Read(sums, told{})
		if err != nil || len(d.Notes()) != 1 {
			t.Errorf("%q: %v, %v", sums, err, d.Notes())
		}
	}
}

func TestWhatOnlyLooksLikeAKeyOrOptions(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "1. Who?\nAnswer: Me\n2. Which two?\nAnswers: 3 and 4", Want: "Who? → Me ¦ Which two? → 3 and 4"},
		{Text: "1. Which?\nb) one  c) three\n2. Why?", Want: "Which?\nb) one  c) three ¦ Why?"},
		{Text: "1. Which?\na) one\nb)\n2. Why?", Want: "Which? → one\nb) ¦ Why?"},
		{Text: "1. Which?\na) one\nb) two\n- Name a nut\n- Name a fish\n2. Why?", Want: "Which? [one, two] ¦ Name a nut ¦ Name a fish ¦ Why?"},
		{Text: "Q: Pick the even one:\n1. two\n2. three\nAnswer: two", Want: "Pick the even one: [*two, three]"},
		{Text: "Q: Pick the even one:\n1. two\n2. three", Want: "Pick the even one: [two, three]"},
	})
}

func TestALetteredQuestionBelowAHeadingMayRunOn(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "Questions\na) Name a\nfruit\nb) Name a nut\nAnswer: pecan", Want: "Name a\nfruit ¦ Name a nut → pecan"},
		{Text: "Q: Of these:\n1. Tin\n2. Neon\nwhich is a gas?", Told: quiz.Corrections{Heading: true}, Want: "1. Tin ¦ 2. Neon ¦ which is a gas?"},
	})
}

func FuzzList(f *testing.F) { quiztest.Fuzz(f, slices.Concat(marks, tops, answers, options, splits)) }

func TestOnlyAnAnswersLabelCutsALine(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "Q: Who wrote it? A: Me\nQ: Who ruled? Hint: a king", Want: "Who wrote it? → Me ¦ Who ruled? Hint: a king"},
		{Text: "Who wrote it?\nName a food with vitamin A: an orange root", Want: "Who wrote it? ¦ Name a food with vitamin A: an orange root"},
	})
}
