package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/quiztest"
	"github.com/snakes/snakes/internal/quiz/table"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/text"
)

func ExampleSplitter() {
	rows, _ := table.Splitter{Separator: "\t"}.Rows("\"Hot\" rhymes with what?\tpot\n")
	fmt.Printf("%q\n", rows[0].Fields)
	// Output: ["\"Hot\" rhymes with what?" "pot"]
}

type told = quiz.Corrections

var cells = []quiztest.Case{
	{Text: "\"Hot\" rhymes with what?\tpot\nSay \"hi\"\t\"Hi\" he said\n\"Up\" or \"down\"\tup", Want: `"Hot" rhymes with what? → pot ¦ Say "hi" → "Hi" he said ¦ "Up" or "down" → up`},
	{Text: "\"Open quote?\tone\nHow long is 5\"\ttwo", Want: `"Open quote? → one ¦ How long is 5" → two`},
	{Text: "\"Never closed?\tone\nWho?\ttwo", Want: `"Never closed? → one ¦ Who? → two`},
	{Text: "\"Two\nlines, \"\"quoted\"\"?\"\tyes\nWho?\t\nWhy?\tSo", Want: "Two\nlines, \"quoted\"? → yes ¦ Who? ¦ Why? → So", Says: "Line 3: the question has no answer"},
	{Text: "Question,Answer\n\"Hot\" rhymes with?,pot\n\"What is \"hot\", then?\", \"warm, very\" ", Want: `"Hot" rhymes with? → pot ¦ What is "hot", then? → warm, very`},
	{Text: "Question;Answer\n\"Who?;Me\nWhy?;\"So\"", Says: "file:2: a quote here is never closed"},
	{Text: ",,\n,", Told: told{Separator: ",", Heading: true}, Says: "no questions"},
	{Text: "Question,Answer\nHalf of 2,500?,1250", Says: "file:2: this row has more than the table's 2 columns"},
	{Text: "Who?,Me\nWhy?,So\nWhat?,This,and that", Says: "or to keep each line whole, use --separator none"},
	{Text: "Who?\tMe\nWhy?\tSo\tsee page 4", Want: "Who? → Me ¦ Why? → So", Says: `Column 3 ("see page 4") is left out`},
	{Text: "Half of 2,500?,1,250\nWho?,Me\n0,5 + 1", Want: "Half of 2,500? → 1,250 ¦ Who? → Me ¦ 0,5 + 1", Says: "Lines 1 and 3: a comma between digits is kept"},
	{Text: "Why?,So\nWho?,Me\n7 × 8,56", Want: "Why? → So ¦ Who? → Me ¦ 7 × 8,56", Says: `To split there too, use --separator ","`},
	{Text: "7 × 8,56\n6 × 6,36", Told: told{Separator: ","}, Want: "7 × 8 → 56 ¦ 6 × 6 → 36", IsQuiet: true},
	{Text: "In Peru, what is hola?,hello\nIn Mali, what is oui?,yes", Want: "In Peru, what is hola? → hello ¦ In Mali, what is oui? → yes"},
	{Text: "1, Who?, Me\n2, Why?, So", Want: "Who? → Me ¦ Why? → So"},
	{Text: "Question,Answer\nWho?,Me" + strings.Repeat(",", 300), Want: "Who? → Me"},
	{Text: "Question,Answer\nWho?,Me" + strings.Repeat(",x", 199), Says: "file:2: there are more columns than the limit of 200"},
	{Text: "Question,Answer\n\"Who?,Me\nWhy?,So", Says: "file:2: a quote here is never closed"},
	{Text: "\"Who\tis it?\"\tMe\nWhy?\tSo", Want: "Who is it? → Me ¦ Why? → So"},
	{Text: "Who?, Who knows?,Life\nWhy?, Why not?,Art", Want: "Who? → Who knows? ¦ Why? → Why not?"},
	{Text: "Question,Answer\nWho?,Me,You", Says: "more than the table's 2 columns", Omits: "--separator"},
}

var headings = []quiztest.Case{
	{Text: "Question,Answer\nWho?,Me", Want: "Who? → Me", IsQuiet: true},
	{Text: "Term;Definition\nTor;a rocky hill", Want: "Tor → a rocky hill", Says: "--no-heading"},
	{Text: "front,back\nup,down", Told: told{NoHeading: true}, Want: "front → back ¦ up → down"},
	{Text: "Q,A\nWho?,Me", Want: "Who? → Me"},
	{Text: "Thema,Richtige Antwort,Frage\nx,Ich,Wer?", Want: "Wer? → Ich", Says: `Column 1 ("Thema") is left out`},
	{Text: "Respuesta correcta,Pregunta\nYo,¿Quién?", Want: "¿Quién? → Yo"},
	{Text: "Bonne réponse;Question\nMoi;Qui ?", Want: "Qui ? → Moi"},
	{Text: "正确答案,题目\n我,谁？", Want: "谁？ → 我"},
	{Text: "الإجابة الصحيحة,السؤال\nأنا,من؟", Want: "من؟ → أنا"},
	{Text: "Question,Answer,Correct answer\nWho?,Him,Me", Want: "Who? → Me"},
	{Text: "Question,Sum\n1 + 1,2", Want: "1 + 1 → 2"},
	{Text: "Question,Topic,Level\nWho?,Life,Hard", Want: "Who?", Says: "To take column 2 for the answers, use --answer 2"},
	{Text: "Question,Text,Answer\n1,Name me,Me\n2,Name you,You", Want: "Name me → Me ¦ Name you → You"},
	{Text: "Question,Answer\n1,one\n2,two\n3,three", Want: "1 → one ¦ 2 → two ¦ 3 → three"},
	{Text: "Question,Answer,Topic\n1,one,Numbers\n2,two,More", Want: "1 → one ¦ 2 → two"},
	{Text: "Q,Question,Answer\n7,Name me,Me\n3,Name you,You", Want: "Name me → Me ¦ Name you → You"},
	{Text: "Question,Answer,Marks\nTotal,4,1\nWho?,Me,2\nTotal,,3", Want: "Total → 4 ¦ Who? → Me", Says: "Line 4: left out, as it is a total"},
	{Text: "# Week 1\n# Draft\nWho?\tMe", Want: "# Week 1 ‖ Who? → Me"},
	{Text: "No,Sum\n5,Double 3\n6,Halve 8", Want: "Double 3 ¦ Halve 8"},
	{Text: "Number,Spanish\n5,cinco\n6,seis", Want: "5 → cinco ¦ 6 → seis"},
	{Text: "1; Who?\n2; Why?", Want: "Who? ¦ Why?"},
	{Text: "Question,Solution,Answer\n2x = 6,Halve it,3", Want: "2x = 6 → 3"},
	{Text: "Question,Marks,Mark scheme\nWho?,2,Me", Want: "Who? → Me"},
	{Text: "Term,Word,Meaning\nAutumn,big,large\nAutumn,wee,small", Want: "big → large ¦ wee → small"},
	{Text: "Number;Square;Cube\n1;1;1\n2;4;8\n3;9;27", Want: "1 → 1 ¦ 4 → 8 ¦ 9 → 27", Says: "use --ask 1 --answer 2"},
	{Text: "3\tx\t4\t=\t12\n5\tx\t6\t=\t30", Says: "spread over several columns"},
	{Text: "1) Name one\t2) Name two\n3) Name three\t4) Name four", Says: "stand in several columns"},
	{Text: "3 + 4 = __\t5 + 6 = __\n7 + 1 =\t2 + 9 =", Says: "stand in several columns"},
	{Text: "Question,Answer,Question,Answer\nWho?,Me,Why?,So", Says: "two tables"},
	{Text: "Here it is:\n| # | Question | Answer |\n|---|---|---|\n| 1 | What is \\|-3\\|? | **3** |\nMore?", Want: "Here it is: ‖ What is |-3|? → 3", Says: `Column 2 ("#") is left out`},
	{Text: "Key Word,Definition,Example\nTor,a hill,Hay Tor", Want: "Tor → a hill"},
	{Text: "1. Noun\ta. doing word\n2. Verb\tb. naming word", Says: "seem to be for matching"},
	{Text: "1\tx\t7\t=\t7\n2\tx\t7\t=\t14", Says: "spread over several columns"},
	{Text: "No,Question,Answer\nRivers of Asia,,\n1,Who?,Me", Want: "Who? → Me", Says: `Line 2: left out, as there is no question ("Rivers of Asia")`},
	{Text: "Title,Question,Answer\nRivers,Who?,Me\nHills,Why?,So", Want: "Rivers ‖ Who? → Me ¦ Why? → So", Says: `Column 1 ("Title") is left out`},
	{Text: "Title,Question,Answer\nRivers,Who?,Me\nRivers,Why?,So", Want: "Rivers ‖ Who? → Me ¦ Why? → So", IsQuiet: true},
	{Text: "Question,Number\nLegs of a fly?,6\nOf a cat?,4", Want: "Legs of a fly? → 6 ¦ Of a cat? → 4"},
	{Text: "Question,No\nWho?,1\nWhy?,2", Want: "Who? ¦ Why?"},
	{Text: "Number,Answer\n1,one\n2,two", Want: "1 → one ¦ 2 → two"},
	{Text: "S.No,Question,Answer\n10,Name me,Me\n20,Name you,You\n30,,", Want: "Name me → Me ¦ Name you → You", Says: "Line 4: left out, as there is only a number"},
	{Text: "Name:,Class:\nRivers,\nQuestion,Answer\nLongest?,Nile\nQuestion,Answer\nWidest?,Amazon", Want: "Name: Class: ‖ Longest? → Nile ¦ Widest? → Amazon", Says: "Line 5: left out, as it is the heading again"},
	{Text: "Topic,Question,Answer\nRivers,,\n,Longest?,Nile", Want: "Longest? → Nile", Says: `Line 2: left out, as there is no question ("Rivers")`},
	{Text: "Rivers\nYear 4\nLongest?\tNile\nWidest?\tAmazon\nOurs?\tExe", Want: "Rivers ‖ Longest? → Nile ¦ Widest? → Amazon ¦ Ours? → Exe", Says: "Line 2: left out"},
	{Text: "Hund,dog\nKatze,cat\nFrage,question\nMaus,mouse", Want: "Hund → dog ¦ Katze → cat ¦ Frage → question ¦ Maus → mouse"},
	{Text: "Land,Capital\nPeru,Lima", Want: "Land → Capital ¦ Peru → Lima", Says: "To take it for a heading, use --heading"},
	{Text: "Capitals,\nLand,Capital\nPeru,Lima", Told: told{Heading: true}, Want: "Capitals ‖ Peru → Lima", Says: `Line 2 is taken for a heading: "Land", "Capital".`},
	{Text: "Land,Capital,Money\nPeru,Lima,sol", Told: told{Ask: "capital", Answer: "Land"}, Want: "Lima → Peru", Says: `Column 3 ("Money")`},
	{Text: "Question (short),Answer\nWho?,Me", Told: told{Answer: "Question"}, Want: "Me → Who?"},
	{Text: "Question,Answer\nWho?,Me", Told: told{Ask: "2"}, Want: "Me → Who?"},
	{Text: "Question,Answer\nWho?,Me", Told: told{Answer: "none"}, Want: "Who?", Says: `Column 2 ("Answer") is left out`},
	{Text: "Question,Answer\nWho?,Me", Told: told{Ask: "Frage"}, Says: `there is no column "Frage": give a number from 1 to 2, or the heading "Question" or "Answer"`},
	{Text: "Question,Answer\nWho?,Me", Told: told{Ask: "0"}, Says: "there is no column"},
	{Text: "Question,Answer\nWho?,Me", Told: told{Ask: "1", Answer: "question"}, Says: "cannot hold both"},
	{Text: "Question,Answer\nWho?,#REF!", Want: "Who? → #REF!", Says: "a spreadsheet's error"},
	{Text: "| Question | Answer |\n|:-:|---|\n| Less? | - |\n| --- | x |", Want: "Less? → - ¦ --- → x"},
	{Text: "Title,Question,Answer\n\"Rivers\nof Asia\",Who?,Me", Want: "Rivers of Asia ‖ Who? → Me", IsQuiet: true},
	{Text: "Title,Answer\nName a nut,pecan", Want: "Name a nut → pecan"},
	{Text: "Topic,Question\nLife,Who?", Want: "Who?", Says: `Column 1 ("Topic") is left out`},
	{Text: "No,Question,Topic\n1,Who?,Life", Want: "Who?", Says: `No column is headed "Answer"`},
	{Text: "Question,Answer (English),Answer (French)\nSí?,yes,oui", Told: told{Answer: "Answer (French)"}, Want: "Sí? → oui"},
	{Text: "Question,Type,Answer\nWho?,Short answer,Me", Want: "Who? → Me"},
	{Text: "Question,Answer\npan,bread\nsal,salt", Want: "pan → bread ¦ sal → salt", IsQuiet: true},
	{Text: "Nro\tKysymys\tVastaus\n1\tKuka?\tMinä\n2\tMiksi?\tSiksi", Want: "Kuka? → Minä ¦ Miksi? → Siksi", Says: "Line 1 is taken for a heading"},
	{Text: "Sum,Answer", Says: "there are no questions"},
	{Text: "Who?\tMe", Told: told{Ask: "3"}, Says: "give a number from 1 to 2", Omits: "heading"},
	{Text: "Who?\tMe\tLife\nWhy?\tSo\tArt", Want: "Who? → Me ¦ Why? → So", Says: "To take column 3 instead, use --answer 3"},

	// What only looks like a heading, a title or another layout.
	{Text: "Which asks?,Question,Answer,A\nWhich is a gas?,Tin,Neon,B", Want: "Which asks? [*Question, Answer] ¦ Which is a gas? [Tin, *Neon]"},
	{Text: "What you ask someone,question\nWhat you say back,reply", Want: "What you ask someone → question ¦ What you say back → reply"},
	{Text: "problem,problema\nhouse,casa", Want: "problem → problema ¦ house → casa"},
	{Text: "up,down\nhot,cold\nbig,small\nwet,dry\nquestion,answer", Want: "up → down ¦ hot → cold ¦ big → small ¦ wet → dry ¦ question → answer"},
	{Text: "Question,Answer\na,A\nb,B", Want: "a → A ¦ b → B"},
	{Text: "Name a nut\nName a pea\nWho?\tMe\nWhy?\tSo", Want: "Name a nut ¦ Name a pea ¦ Who? → Me ¦ Why? → So"},
	{Text: "zero\tcero\n1\tuno", Want: "zero → cero ¦ 1 → uno"},
	{Text: "zero\tcero\n1\tuno\n2\tdos", Told: told{NoHeading: true}, Want: "zero → cero ¦ 1 → uno ¦ 2 → dos", IsQuiet: true},
	{Text: "Question,Answer\n7 × 8,56\n6 × 6,36", Told: told{NoHeading: true}, Want: "Question → Answer ¦ 7 × 8 → 56 ¦ 6 × 6 → 36"},
	{Text: "pan\tbread", Want: "pan → bread", IsQuiet: true},
	{Text: "Question,Answer\nWho?,a) Me\nWhy?,b) So", Want: "Who? → a) Me ¦ Why? → b) So"},
	{Text: "The sign for times\tx\tSigns\nThe sign for plus\t+\tSigns", Want: "The sign for times → x ¦ The sign for plus → +"},
}

var numbering = []quiztest.Case{
	{Text: "1789\tBastille\n1815\tWaterloo\n1914\tSarajevo", Want: "1789 → Bastille ¦ 1815 → Waterloo ¦ 1914 → Sarajevo", IsQuiet: true},
	{Text: "1\tuno\n2\tdos\n3\ttres", Want: "1 → uno ¦ 2 → dos ¦ 3 → tres", Says: "use --ask 2 --answer none"},
	{Text: "1\tName a nut\tpecan\n2\tName a bean\tfava\n4\tName a pea\tsnap", Want: "Name a nut → pecan ¦ Name a bean → fava ¦ Name a pea → snap", Says: "Column 1"},
	{Text: "1990\tMandela freed\tAfrica\n1991\tUSSR ends\tEurope", Want: "1990 → Mandela freed ¦ 1991 → USSR ends", Says: "use --ask 2 --answer 3"},
	{Text: "1\tone\tun\n10\tten\tdix\n100\thundred\tcent", Want: "1 → one ¦ 10 → ten ¦ 100 → hundred"},
	{Text: "11\tWho?\tMe\n14\tWhy?\tSo", Want: "Who? → Me ¦ Why? → So", Says: "Column 1"},
	{Text: "1.\tName a nut\tpecan\n5.\tName a bean\tfava", Want: "Name a nut → pecan ¦ Name a bean → fava"},
	{Text: "1. Who?\tMe\n2) Why?\tSo", Want: "Who? → Me ¦ Why? → So", Says: "numbers"},
	{Text: "1. Mai\tMay Day\nOstern\tEaster\nAdvent\tAdvent", Want: "1. Mai → May Day ¦ Ostern → Easter ¦ Advent → Advent"},
	{Text: "2 x 1\t2\n2 x 2\t4\n2 x 3\t6", Want: "2 x 1 → 2 ¦ 2 x 2 → 4 ¦ 2 x 3 → 6"},
	{Text: "Art\tWho?\tMe\nArt\tWhy?\tSo\nArt\tHow?\tThus", Want: "Who? → Me ¦ Why? → So ¦ How? → Thus"},
	{Text: "Me\tWho?\nSo\tWhy?", Want: "Me → Who? ¦ So → Why?", Says: "use --ask 2 --answer 1"},
	{Text: "Feet of a snail?\t1\nOf a hen?\t2", Want: "Feet of a snail? → 1 ¦ Of a hen? → 2"},
	{Text: "Question,Answer\nWho?,Me\n144,", Want: "Who? → Me ¦ 144"},
	{Text: "Double,Answer\n12,\n15,", Want: "12 ¦ 15"},
	{Text: "1\tName a nut\tpecan\n2\tName a bean\tfava", Want: "Name a nut → pecan ¦ Name a bean → fava", Omits: "--ask"},
	{Text: "Item,Question\n1,Name me\n2,Name you\n3,", Want: "Name me ¦ Name you", Says: "Line 4: left out, as there is only a number"},
}

const metals = "Which is a metal? [Neon, *Tin, Air] ¦ Which is a gas? [Tin, Lead, *Neon]"

func choices(heading, firstKey, secondKey string) string {
	return heading + "Which is a metal?,Neon,Tin,Air," + firstKey + "\nWhich is a gas?,Tin,Lead,Neon," + secondKey
}

var options = []quiztest.Case{
	{Text: choices("Question,Answer 1,Answer 2,Answer 3,Correct answer(s) - choose at least one\n", "2", "3.0"), Want: metals, IsQuiet: true},
	{Text: choices("Q,A,B,C,Answer\n", "b", "(C)"), Want: metals},
	{Text: choices("question_text,option_a,option_b,option_c,correct_option\n", "option_b", "Option C"), Want: metals},
	{Text: choices("Question,Choice,Choice,Choice,Key\n", "tin", "C) Neon"), Want: metals},
	{Text: choices("Question,Answer,Answer,Answer,Correct?\n", "2", "3"), Want: metals},
	{Text: choices("Frage,Antwort A,Antwort B,Antwort C,Lösung\n", "2", "3"), Want: metals},
	{Text: choices("Вопрос,А,Б,В,Ответ\n", "Б", "В"), Want: metals},
	{Text: choices("题目,选项A,选项B,选项C,答案\n", "B", "C"), Want: metals},
	{Text: choices("Question,Red,Blue,Green,Correct\n", "2", "3"), Want: metals, Says: "Columns 2 to 4 are taken for options, and column 5"},
	{Text: choices("", "B", "C"), Want: metals},
	{Text: "Which is a metal?,Matter,Neon,Tin,Air,B\nWhich is a gas?,Matter,Tin,Lead,Neon,C", Want: metals, Says: `Column 2 ("Matter") is left out`},
	{Text: "Question,Answer,Option 1,Option 2\nWho?,Me,You,Him\nWhy?,So,No,Oh", Says: "or to leave the options out, use --answer 2"},
	{Text: choices("", "Tin", "Neon"), Want: metals},
	{Text: choices("", "30,2", "30,3"), Told: told{Separator: ","}, Want: metals, Says: `Column 5 ("30") is left out`},
	{Text: choices("Question,A,B,C,Oikea\n", "B", "C"), Says: "or to let column 5 say it, use --answer 5"},
	{Text: choices("Question,A,B,C,Correct\n", "B", "C"), Told: told{Answer: "none"}, Want: strings.ReplaceAll(metals, "*", "")},
	{Text: choices("Question,A,B,C,Correct\n", "\"A, C\"", "BC"), Want: "Which is a metal? [*Neon, Tin, *Air] ¦ Which is a gas? [Tin, *Lead, *Neon]"},
	{Text: choices("Question,1,2,3,Correct\n", "\"3,1\"", "Tin; Lead"), Want: "Which is a metal? [*Neon, Tin, *Air] ¦ Which is a gas? [*Tin, *Lead, Neon]"},
	{Text: "Which is a metal?,Tin,Neon,Tin,Air\nWhich is a gas?,Neon,Tin,Lead,Neon", Want: metals},
	{Text: "Question,Options,Answer\nWhich is a metal?,Neon|Tin|Air,B\nWhich is a gas?,\"a) Tin\nb) Lead\nc) Neon\",C", Want: metals},
	{Text: "Question,A,B,Answer,Correct\nWho?,Me,You,It is you,B", Want: "Who? [Me, *You]"},
	{Text: "Question,Wrong 1,Wrong 2\nWho?,You,Him", Want: "Who?", Says: `Columns 2 ("Wrong 1") and 3 ("Wrong 2") are left out`},
	{Text: "Question,A,B,Correct\nWho?,A. Lincoln,B. Obama,2", Want: "Who? [Lincoln, *Obama]", Says: `taken for their labels ("A. Lincoln")`},
	{Text: "Correct,B,A,Question\nB,You,Me,Who?", Want: "Who? [Me, *You]"},
	{Text: "A,B,Seconds,Correct\nMe,You,30,B\nSo,Thus,30,A", Says: "no column holds the questions"},
	{Text: "Question,A,B,C,Correct\nWho?,Me,,You,C\nWhy?,,,,Because", Want: "Who? [Me, *You] ¦ Why? → Because"},
	{Text: "Question,Option 1,Option 2,Correct\nWho?,A. Lincoln,J. Adams,2", Want: "Who? [A. Lincoln, *J. Adams]"},
	{Text: "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nA gas?,Neon,tin,Lead\nMost?,100,9,\nWho?,Me,,", Want: "A gas? [Lead, *Neon, tin] ¦ Most? [9, *100] ¦ Who? → Me", Says: "sorted"},
	{
		Text: "Question Text,Question Type,Option 1,Option 2,Correct Answer\nText of the question,Its type,Text for option 1,Text for option 2,The right one\n" +
			"Who?,Multiple Choice,Me,You,2\nLike it?,Poll,Yes,No,\nA dozen is __,Fill-in-the-Blank,12,twelve,",
		Want: "Who? [Me, *You] ¦ A dozen is __ → 12 / twelve", Says: "Line 4: left out, as a board cannot ask that type",
	},

	// Where options are numbers or letters themselves, the whole column or its heading must leave no doubt.
	{Text: "Question,A,B,C,Correct\n5 - 3?,4,3,2,3\n5 + 5?,9,10,11,2", Want: "5 - 3? [4, 3, *2] ¦ 5 + 5? [9, *10, 11]", Says: "Line 2: the answer is taken for an option's number"},
	{Text: "Question,A,B,C,Correct\n5 - 3?,4,3,2,2\n5 + 5?,9,10,11,10", Want: "5 - 3? [4, 3, *2] ¦ 5 + 5? [9, *10, 11]"},
	{Text: "Question,A,B,C,Correct\n5 - 3?,4,3,2,2", Says: `file:2: the answer "2" may be one option's number or another's text`},
	{Text: "Question,A,B,C,Correct text\n5 - 3?,4,3,2,2", Want: "5 - 3? [4, 3, *2]"},
	{Text: "Question,A,B,C,Correct number\n5 - 3?,4,3,2,3", Want: "5 - 3? [4, 3, *2]"},
	{Text: "Question,A,B,C,Correct\n5 - 3?,4,3,2,C) 2", Want: "5 - 3? [4, 3, *2]"},
	{Text: "Question,1,2,Correct\n__ cat,an,a,a", Says: "to go by letter and not by text, use --right-by letter"},
	{Text: "Question,1,2,Correct\n__ cat,an,a,a", Told: told{RightBy: "text"}, Want: "__ cat [an, *a]"},
	{Text: "Question,1,2,Correct\n__ cat,an,a,2", Told: told{RightBy: "text"}, Says: "write the right one's text"},
	{Text: "Question,A,B,C,Answer\n1+1,2,3,4,2\n6-3,3,5,6,3\n1+2,3,4,5,3\n3-2,2,3,4,1", Says: "file:2: the answer \"2\" may be"},
	{Text: "Question,A,B,Answer\n1+1,2,3,2\n2-1,3,1,1\n0+2,2,5,2\n4+5,8,9,9", Want: "1+1 [*2, 3] ¦ 2-1 [3, *1] ¦ 0+2 [*2, 5] ¦ 4+5 [8, *9]"},
	{Text: "Question,A,B,Correct answer(s) - choose at least one\n1+1,2,1,1", Want: "1+1 [*2, 1]"},
	{Text: "Frage;A;B;C;Antwort\n0,6 · 2;1,20;1,4;12;1,2\n0,7 · 2;1,20;1,4;14;1,4", Want: "0,6 · 2 [*1,20, 1,4, 12] ¦ 0,7 · 2 [1,20, *1,4, 14]"},
	{Text: "Question,A,B,C,Answer\nAll?,25%,50%,100%,1", Says: "may be one option's number or another's text"},
	{Text: "Question,A,B,C,Answer\nA square?,3 sides,4 sides,4.5,4", Want: "A square? [3 sides, *4 sides, 4.5]"},
	{Text: "Question,A,B,Answer\nHow far?,12 cm,12 m,12", Says: "does not tell"},
	{Text: "Question,A,B,Answer\nHow far?,12 cm,15 cm,12 m", Says: "does not tell"},
	{Text: choices("question,a,b,c,index of answer\n", "1", "2"), Told: told{RightBy: "number"}, Want: "Which is a metal? [*Neon, Tin, Air] ¦ Which is a gas? [Tin, *Lead, Neon]"},
	{Text: "Question,1,2,Correct letter\n__ owl,an,a,a", Want: "__ owl [*an, a]"},
	{Text: choices("question,a,b,c,correct_index\n", "1", "2"), Says: "may count from 0 or from 1"},
	{Text: choices("question,a,b,c,correct_index\n", "2", "3"), Want: metals},
	{Text: choices("Question,A,B,C,Correct\n", "1", "0"), Says: `file:3: the answer "0" does not tell one of the options`},
	{Text: choices("Question,A,B,C,Correct\n", "B", "D"), Says: "file:3"},
	{Text: choices("Question,A,B,C,Correct\n", "B", "-3"), Says: "file:3"},
	{Text: choices("Question,A,B,C,Correct\n", "B", "A) Neon"), Says: "file:3"},
	{Text: choices("Question,A,B,C,Correct\n", "B", "A) Tinsel"), Says: "file:3"},
	{Text: choices("Question,A,B,C,Correct\n", "B", ""), Says: `file:3: nothing says which option of "Which is a gas?" is right`},
	{Text: "Question,A,B,C,Correct\nWho?,Me,,You,B", Says: "does not tell one of the options"},
	{Text: choices("Question,Answer 1,Answer 2,Answer 3\n", "", ""), Says: "columns 2 to 4 look like options, and nothing says which is right"},
	{Text: choices("", "", ""), Says: "use --answer 2"},
	{Text: choices("", "B", "Q"), Says: "look like options"},
	{Text: choices("Question,Answer 1,Answer 2,Answer 3\n", "", ""), Told: told{Answer: "2"}, Want: "Which is a metal? → Neon ¦ Which is a gas? → Tin"},
	{Text: "Question,Answer,Correct\nWho?,Me,FALSE\nWho?,You,TRUE", Says: "a row for each option"},

	{Text: "Ice is cold,True,False,1\nIce is hot,True,False,2", Says: "to let column 4 say it, use --answer 4"},
	{Text: "Ice is cold,True,False,1\nIce is hot,True,False,2", Told: told{Answer: "4"}, Want: "Ice is cold [*True, False] ¦ Ice is hot [True, *False]"},
	{Text: "run,noun,verb,adverb\nfast,verb,noun,adverb\ncat,noun,verb,adverb", Says: "look like options"},

	{Text: "Type,Title,Correct,Choice,Choice\nMCQ,Who?,2,Me,You", Want: "Who? [Me, *You]"},
	{Text: "1. Question type:,2. Question:,3. Fill these in,,Correct\n,,Answer A:,Answer B:,\nChoice,Who?,Me,You,B", Want: "Who? [Me, *You]"},

	// Further columns that are no options.
	{Text: "a,b,Question,Answer\n3,4,3 x 4,12\n1,4,1 x 4,4\n5,6,5 x 6,30", Want: "3 x 4 → 12 ¦ 1 x 4 → 4 ¦ 5 x 6 → 30"},
	{Text: "Question,A,B,Sum\nAdd them,3,4,7", Told: told{Answer: "Sum"}, Want: "Add them → 7", Says: "Columns 2"},
	{Text: "Ice is very cold,True,Ice,Easy\nIce is hot,False,Ice,Hard\nTin is grey,True,Tin,Easy", Want: "Ice is very cold → True ¦ Ice is hot → False ¦ Tin is grey → True"},
	{Text: "Who?,Me,Life,Easy\nWhy?,So,Life,Hard\nHow?,Thus,Art,Easy", Want: "Who? → Me ¦ Why? → So ¦ How? → Thus"},
	{Text: "Who?\tMe\tLife\t1\nWhy?\tSo\tLife\t2\nHow?\tThus\tLife\t1", Want: "Who? → Me ¦ Why? → So ¦ How? → Thus"},
	{Text: "Question,Topic,Level,Answer\n3 - 2?,Sums,Easy,1\n4 - 2?,More,Hard,2", Want: "3 - 2? → 1 ¦ 4 - 2? → 2"},
	{Text: "Question,Topic,Level,Answer\nAfter Z?,Letters,Easy,A\nBefore C?,Letters,Easy,B", Want: "After Z? → A ¦ Before C? → B"},
}

func TestCells(t *testing.T)     { quiztest.Check(t, cells) }
func TestHeadings(t *testing.T)  { quiztest.Check(t, headings) }
func TestNumbering(t *testing.T) { quiztest.Check(t, numbering) }
func TestOptions(t *testing.T)   { quiztest.Check(t, options) }

func TestKeysThatMayBeLettersOrTexts(t *testing.T) {
	const heading = "Question,A,B,C,Correct\n"
	quiztest.Check(t, []quiztest.Case{
		{Text: heading + "Even?,2,3,4,a / c", Want: "Even? [*2, 3, *4]"},
		{Text: heading + "Who?,Me,You,He,B\nFirst?,B,A,C,A", Want: "Who? [Me, *You, He] ¦ First? [*B, A, C]", Says: "Line 3: the answer is taken for an option's letter"},
		{Text: heading + "Who?,Me,You,He,You\nFirst?,B,A,C,A", Want: "Who? [Me, *You, He] ¦ First? [B, *A, C]", Says: "Line 3: the answer is taken for an option's text"},
		{Text: heading + "Who?,Me,You,He,You\nFirst?,B,A,C,A", Told: told{RightBy: "letter"}, Says: "write the right one's letter"},
		{Text: heading + "Who?,Me,,He,\"Me,,He\"", Says: "does not tell one of the options"},
	})
}

func TestAKeyIsFirstTheVeryTextOfAnOption(t *testing.T) {
	const heading = "Question,A,B,C,Correct\n"
	quiztest.Check(t, []quiztest.Case{
		{Text: heading + "Half?,1/4,1/2,3/4,1/2", Want: "Half? [1/4, *1/2, 3/4]"},
		{Text: heading + "To shine?,Polish,polish,Pole,polish", Want: "To shine? [Polish, *polish, Pole]"},
		{Text: heading + "My blood?,B+,A+,O-,A+", Want: "My blood? [B+, *A+, O-]"},
		{Text: heading + "Odd?,3,2,1,\"1,3\"", Want: "Odd? [*3, 2, *1]", IsQuiet: true},
		{Text: heading + "How many?,some,7,8,all", Says: "does not tell one of the options"},
		{Text: heading + "5 - 3?,4,3,2,2", Says: "to go by number and not by text, use --right-by number"},
	})
}

func TestWhichColumnsAreTheOptions(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "Question,A,B,Correct,Wrong\nWho?,Me,You,A,Him", Want: "Who? [*Me, You]", Says: `Column 5 ("Wrong") is left out`},
		{Text: "Question,A,B,Correct,Author,Editor\nWho?,Me,You,B,Ann,Bo", Want: "Who? [Me, *You]"},
		{Text: "Question,Choice A,Choice B,Choice,Correct\nWho?,Me,You,Him,You", Want: "Who? [Me, *You, Him]"},
		{Text: "Question,Options,,Correct\n,A,B,\nWho?,Me,You,B", Want: "Who? [Me, *You]", IsQuiet: true},
		{Text: "Question,1,2,Correct\n1. A metal?,Tin,Neon,1. Tin\n2. A gas?,Tin,Neon,2. Neon", Want: "A metal? [*Tin, Neon] ¦ A gas? [Tin, *Neon]"},
		{Text: "Question,Option 1,Option 2,Correct\nAsk here,Text for option 1,Text for option 2,Its number\nWho?,Me,You,2", Want: "Who? [Me, *You]", Says: "Line 2: left out, as it explains"},
		{Text: "A metal?,Tin,Neon,Tin", Want: "A metal? [*Tin, Neon]"},
		{Text: "Who?,Me,You,B,Life\nWhy?,So,No,A,Art", Want: "Who? [Me, *You] ¦ Why? [*So, No]"},
		{Text: "No,Question,A,B\n1,Who?,Me,You\n2,Why?,So,No", Says: "if it always has the right one, use --answer 3"},
		{Text: "Question;A;B;Oikea\nWho?;Me;You;B", Told: told{Separator: ";"}, Says: `use --separator ";" --answer 4`},
	})
}

func TestCellsLoseTheSpaceAroundThem(t *testing.T) {
	rows, err := table.Splitter{Separator: ";"}.Rows("Who? ; Me \n\" \";")
	testkit.Must(t, err)
	testkit.Equal(t, "the rows", rows, []text.Row{{Line: 1, Fields: []string{"Who?", "Me"}}})
}

func TestALaterColumnThatAsksIsOfferedWithTheOneAfterIt(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "Art\tWho?\tMe\nMaths\tWhy?\tSo", Want: "Art → Who? ¦ Maths → Why?", Says: "use --ask 2 --answer 3"},
	})
}

func TestAQuoteThatWrapsNoCellIsKept(t *testing.T) {
	quiztest.Check(t, []quiztest.Case{
		{Text: "\"Say \"hi\" twice?\tno\nWho?\tMe", Want: `"Say "hi" twice? → no ¦ Who? → Me`},
	})
}

func TestTheLimitOfRows(t *testing.T) {
	rows, err := table.Splitter{}.Rows(strings.Repeat("a\n", quiz.MaxLines+1))
	testkit.Fails(t, err, quiz.ErrManyLines)
	testkit.Equal(t, "the rows before it", len(rows), quiz.MaxLines)
}

func FuzzTable(f *testing.F) { quiztest.Fuzz(f, slices.Concat(cells, headings, numbering, options)) }
