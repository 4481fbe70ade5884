package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/quiz/quiztest"
	"github.com/snakes/snakes/internal/testkit"
)

const dot = "data:image/png;base64,iVBORw0KGgo+/A9=="

var headedPictures = []quiztest.Case{
	{Text: "picture,answer\ncat.png,gato\ndog.JPG,perro", Want: "<cat.png> → gato ¦ <dog.JPG> → perro", IsQuiet: true},
	{Text: "Answer,Photo\ngato,pets/my cat.jpeg", Want: "<pets/my cat.jpeg> → gato", IsQuiet: true},
	{Text: "Question;Image;Answer\nWhat is it?;cat.png;A cat\n2 + 2?;;4\n;dog.png;A dog", Want: "<cat.png> What is it? → A cat ¦ 2 + 2? → 4 ¦ <dog.png> → A dog", IsQuiet: true},
	{Text: "Imagen;Respuesta\ngato.png;el gato", Want: "<gato.png> → el gato", IsQuiet: true},
	{Text: "الصورة\tالإجابة\nقطة.png\tقطة", Want: "<قطة.png> → قطة", IsQuiet: true},
	{Text: "图片,答案\n猫.png,猫", Want: "<猫.png> → 猫", IsQuiet: true},
	{Text: "Pets,,\nNo.,Image file (optional),Answer\n1,cat.png,gato\n2,dog.png,perro\n3,,", Want: "Pets ‖ <cat.png> → gato ¦ <dog.png> → perro"},
	{Text: "Question,Picture,Answer\n1,cat.png,gato\n2,dog.png,perro", Want: "<cat.png> → gato ¦ <dog.png> → perro", Says: `Column 1 ("Question") is left out`},
	{Text: "Picture,Answer,Topic\ncat.png,gato,pets\ncow.png,vaca,farm", Want: "<cat.png> → gato ¦ <cow.png> → vaca", Says: `Column 3 ("Topic") is left out`},
	{Text: "Picture,Word,Translation\ncat.png,cat,gato", Want: "<cat.png> cat → gato", IsQuiet: true},
	{Text: "Picture,Word\ncat.png,gato", Want: "<cat.png> → gato", Says: "Column 2 is taken for the answers. To ask column 2 instead, use --ask 2."},
	{Text: "Picture,Number\none.png,1\ntwo.png,2", Want: "<one.png> → 1 ¦ <two.png> → 2"},
	{Text: "Picture,Title\nmona.jpg,Mona Lisa\nscream.jpg,The Scream", Want: "<mona.jpg> → Mona Lisa ¦ <scream.jpg> → The Scream"},
	{Text: "Picture,Question\ncat.png,Name it", Want: "<cat.png> Name it", Says: "There are no answers"},
	{Text: "Question,Picture,Spanish\nName it,cat.png,gato", Want: "<cat.png> Name it → gato", IsQuiet: true},
	{Text: "Flag,Country\nperu.png,Peru\nmali.png,Mali", Want: "<peru.png> → Peru ¦ <mali.png> → Mali", Says: "Line 1 is taken for a heading"},
	{Text: "Picture,Answer\ncat.png,gato\ndog,perro\ncow.gif,vaca", Want: "<cat.png> → gato ¦ <dog> → perro ¦ <cow.gif> → vaca", Says: "Line 3: the picture's name does not end in"},
	{Text: "Picture,Answer\ncat.png,gato\ndog.png,", Want: "<cat.png> → gato ¦ <dog.png>", Says: `Line 3: the question has no answer ("dog.png")`},
	{Text: "Picture,Answer\ncat.png,gato\n,perro", Says: "file:3: this row has neither a picture nor a question"},
	{Text: "Picture,A,B,Correct\ncat.png,gato,perro,A\ndog.png,gato,perro,B", Want: "<cat.png> [*gato, perro] ¦ <dog.png> [gato, *perro]", IsQuiet: true},
	{Text: "Picture,A,B,Correct\ncat.png,gato,perro,D", Says: `one of the options of "cat.png"`},
	{Text: "Question,A,B,Correct,Image\nWhich?,gato,perro,2,dog.png\nWhy?,So,No,1,", Want: "<dog.png> Which? [gato, *perro] ¦ Why? [*So, No]", IsQuiet: true},
	{Text: "Question,Picture,Answer,Correct\nWho?,a.png,Ann,\nWho?,b.png,Bo,\nWho?,c.png,Cy,", Want: "<a.png> Who? → Ann ¦ <b.png> Who? → Bo ¦ <c.png> Who? → Cy"},
	{Text: "Imagen,Respuesta\nrana.png,la rana\n🐕,el perro", Want: "<rana.png> → la rana ¦ 🐕 → el perro", IsQuiet: true},
	{Text: "Emoji,Palabra\n🐸,rana\n👍🏽,bien\n❤️,amor", Want: "🐸 → rana ¦ 👍🏽 → bien ¦ ❤️ → amor"},
	{Text: "Question,Picture,Answer\nHow many?,🍎🍎,2", Want: "🍎🍎 How many? → 2", IsQuiet: true},
	{Text: "Pregunta,Respuesta\nrana.png,la rana", Want: "rana.png → la rana", Says: "Column 1 is read as text, though it seems to name pictures. To take column 1 for the pictures, use --picture 1."},
	{Text: "Picture,Answer\n" + dot + ",a dot", Want: "<" + dot + "> → a dot", IsQuiet: true},
	{Text: "No,Picture\n1,cat.png\n2,dog.png", Want: "<cat.png> ¦ <dog.png>"},
	{Text: "Picture,A,B,Topic,Correct\ncat.png,gato,perro,Pets,A", Want: "<cat.png> [*gato, perro]", Says: `Column 4 ("Topic") is left out`},
	{Text: "Picture,Answer,Correct\ncat.png,gato,TRUE\ncat.png,perro,FALSE", Says: "a row for each option"},
	{Text: "Picture,Answer,Correct\na.png,Ann,\nb.png,Bo,", Want: "<a.png> → Ann ¦ <b.png> → Bo"},
	{Text: "Picture,Answer\ncat.png,gato\n,perro", Says: "neither a picture nor a question", Omits: "--ask"},
	{Text: "Question,Picture,Answer\nlogo.png,cat.png,A name", Want: "<cat.png> logo.png → A name", IsQuiet: true},
}

var barePictures = []quiztest.Case{
	{Text: "rana.png,la rana\ngato.jpg,el gato\n🐕,el perro", Want: "<rana.png> → la rana ¦ <gato.jpg> → el gato ¦ 🐕 → el perro"},
	{Text: "🐸 la rana\n🐕 el perro", Want: "🐸 la rana ¦ 🐕 el perro", Says: `use --separator " "`},
	{Text: "🐸،ضفدع\n🐕،كلب", Want: "🐸،ضفدع ¦ 🐕،كلب", Says: `use --separator "،"`},
	{Text: "🐸，青蛙\n🐕，狗", Want: "🐸，青蛙 ¦ 🐕，狗", Says: `use --separator "，"`},
	{Text: "cat.png,gato\ndog.png,perro", Want: "<cat.png> → gato ¦ <dog.png> → perro", Says: "To ask column 2 instead"},
	{Text: "gato, cat.png\nperro, dog.png", Want: "<cat.png> → gato ¦ <dog.png> → perro"},
	{Text: "1.png\t1\n2.png\t2\n3.png\t3", Want: "<1.png> → 1 ¦ <2.png> → 2 ¦ <3.png> → 3"},
	{Text: "3,3.png\n5,5.png", Want: "<3.png> → 3 ¦ <5.png> → 5"},
	{Text: "1,cat.png,gato\n2,dog.png,perro\n3,cow.png,vaca", Want: "<cat.png> → gato ¦ <dog.png> → perro ¦ <cow.png> → vaca"},
	{Text: "cat.png\t\ndog.png\tperro\ncow.png\tvaca", Want: "<cat.png> ¦ <dog.png> → perro ¦ <cow.png> → vaca"},
	{Text: "reply.png,answer\ndog.png,dog", Want: "<reply.png> → answer ¦ <dog.png> → dog"},
	{Text: "cat.png, What is it?, A cat\ndog.png, What is it?, A dog", Want: "<cat.png> What is it? → A cat ¦ <dog.png> What is it? → A dog"},
	{Text: "Who?\tMe\nWhy?\tSo\nWhat is it?\tA cat\tcat.png", Want: "Who? → Me ¦ Why? → So ¦ <cat.png> What is it? → A cat", IsQuiet: true},
	{Text: "cat.png\tcat\tgato\ndog.png\tdog\tperro", Want: "<cat.png> cat → gato ¦ <dog.png> dog → perro", Says: "use --ask none --answer 2"},
	{Text: "cat.png,gato,perro,pez,A\ncow.png,oso,vaca,rana,B", Want: "<cat.png> [*gato, perro, pez] ¦ <cow.png> [oso, *vaca, rana]"},
	{Text: "cat.png,Name it,gato,pez,A\ncow.png,Name it,oso,vaca,B", Want: "<cat.png> Name it [*gato, pez] ¦ <cow.png> Name it [oso, *vaca]"},
	{Text: "Name it\tcat.png\nName a pet\t", Says: "or to ask column 1 instead, use --ask 1"},
	{Text: `"` + dot + `",a dot` + "\n" + dot + ",another", Want: "<" + dot + "> → a dot ¦ <" + dot + "> → another"},
	{Text: "cat.png\n1.png\nmy dog.JPG", Want: "<cat.png> ¦ <1.png> ¦ <my dog.JPG>", Says: "There are no answers"},
	{Text: "Pictures\ncat.png\ndog.png", Want: "<cat.png> ¦ <dog.png>"},
	{Text: dot + "\n" + dot, Want: "<" + dot + "> ¦ <" + dot + ">"},
	{Text: "gato - cat.png\nperro - dog.png", Want: "<gato - cat.png> ¦ <perro - dog.png>", Says: `use --separator "-"`},
	{Text: "gato - cat.png\nperro - dog.png", Told: told{Separator: "-"}, Want: "<cat.png> → gato ¦ <dog.png> → perro"},
	{Text: "Pictures\ncat.png\tgato\ndog.png\tperro", Want: "Pictures ‖ <cat.png> → gato ¦ <dog.png> → perro"},
	{Text: "Name a pet\t\tcat\nName it\tdog.png\tdog\nName it\tcow.png\tcow", Want: "Name a pet → cat ¦ <dog.png> Name it → dog ¦ <cow.png> Name it → cow", Says: "Column 1 is taken for the questions", Omits: "--ask none"},
}

var noPictures = []quiztest.Case{
	{Text: "Picture,Answer\n🐱,gato\n🐶,perro", Want: "🐱 → gato ¦ 🐶 → perro"},
	{Text: "Question,Answer\nWhich is a picture?,logo.png", Want: "Which is a picture? → logo.png", IsQuiet: true},
	{Text: "Question,Answer\nlogo.png,A picture", Want: "logo.png → A picture", Says: "--picture 1"},
	{Text: "Question,A,B,Correct\nWhich is a photo?,me.jpg,me.txt,A", Want: "Which is a photo? [*me.jpg, me.txt]", IsQuiet: true},
	{Text: "A photo?\tme.jpg\nA text?\tme.txt", Want: "A photo? → me.jpg ¦ A text? → me.txt", IsQuiet: true},
	{Text: "A photo's ending\t.jpg\nAny drawing\t*.svg", Want: "A photo's ending → .jpg ¦ Any drawing → *.svg"},
	{Text: "A photo?\tme.jpg", Want: "<me.jpg> A photo?", Says: "Column 2 is taken for pictures. To read it as text, use --picture none."},
	{Text: "A cat?\tcat.png\tdog.png\tA", Want: "A cat? [*cat.png, dog.png]", Says: "Columns 2 and 3 name pictures"},
}

var toldPictures = []quiztest.Case{
	{Text: "A photo?\tme.jpg", Told: told{Picture: "none"}, Want: "A photo? → me.jpg", IsQuiet: true},
	{Text: "A photo?\tme.jpg", Told: told{Answer: "2"}, Want: "A photo? → me.jpg", IsQuiet: true},
	{Text: "me.jpg\ta photo", Told: told{Ask: "1"}, Want: "me.jpg → a photo"},
	{Text: "me.jpg\nyou.jpg", Told: told{Ask: "1"}, Want: "me.jpg ¦ you.jpg"},
	{Text: "cat.png\tgato", Told: told{Answer: "none"}, Want: "<cat.png>", Says: "Column 2"},
	{Text: "cat.png\tcat\tgato", Told: told{Ask: "none", Answer: "3"}, Want: "<cat.png> → gato"},
	{Text: "Front,Back\ncat.png,gato", Told: told{Picture: "front"}, Want: "<cat.png> → gato"},
	{Text: "Kuva,Vastaus\ncat,kissa", Told: told{Picture: "Kuva"}, Want: "<cat> → kissa"},
	{Text: "cat.png\tgato", Told: told{Picture: "1", Ask: "1"}, Says: "column 1 cannot hold the pictures as well"},
	{Text: "cat.png\tgato", Told: told{Picture: "3"}, Says: `there is no column "3"`},
	{Text: "cat\tgato", Told: told{Ask: "none"}, Says: "no column holds the questions"},
	{Text: "Ice is cold. {T}", Told: told{Picture: "1"}, Says: "it has no columns to name"},
	{Text: "#separator:tab\ncat.png\tgato", Told: told{Picture: "1"}, Says: "no pictures are read from an export from Anki"},
	{Text: strings.Repeat("a", 1001) + "\tgato", Told: told{Picture: "1"}, Says: "is too long for the name of a picture"},
	{Text: "Flag\tCountry\nperu.png\tPeru\nmali.png\tMali", Told: told{NoHeading: true}, Want: "Flag → Country ¦ peru.png → Peru ¦ mali.png → Mali"},
	{Text: "Flag\tCountry\nperu.png\tPeru\nmali.png\tMali", Told: told{Picture: "none"}, Want: "Flag → Country ¦ peru.png → Peru ¦ mali.png → Mali"},
	{Text: "Question,Answer\nlogo.png,A picture", Told: told{Picture: "none"}, Want: "logo.png → A picture", IsQuiet: true},
	{Text: "cat.png\tgato\n\tperro", Told: told{Answer: "2"}, Says: "neither a picture nor a question", Omits: "--ask"},
}

func TestPicturesUnderAHeading(t *testing.T)     { quiztest.Check(t, headedPictures) }
func TestPicturesWithNoHeading(t *testing.T)     { quiztest.Check(t, barePictures) }
func TestWhatOnlyLooksLikePictures(t *testing.T) { quiztest.Check(t, noPictures) }
func TestCorrectionsOfPictures(t *testing.T)     { quiztest.Check(t, toldPictures) }

func TestAHeadedColumnBesidePicturesIsNoGuess(t *testing.T) {
	draft, err := quiztest.Read("Picture,Word,Spanish\ncat.png,cat,gato\ndog.png,dog,perro", told{})
	testkit.Must(t, err)
	testkit.Equal(t, "the questions", quiztest.Show(draft), "<cat.png> cat → gato ¦ <dog.png> dog → perro")
	testkit.Equal(t, "the notes", draft.Notes(), nil)
}

func FuzzPictures(f *testing.F) {
	quiztest.Fuzz(f, slices.Concat(headedPictures, barePictures, noPictures, toldPictures))
}
