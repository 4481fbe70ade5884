package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"
	"github.com/spf13/cobra"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/questions"
)

func (a *app) questionsCommand() *cobra.Command {
	var corrections questions.Corrections
	cmd := &cobra.Command{
		Use:   "questions FILE",
		Short: "Show how a list of questions is read",
		Long: `Show the questions and answers in a file as "snakes lesson" would read them, and
make nothing. FILE is a workbook (.xlsx), a table, a typed list, or an export in
Aiken, GIFT or Anki's text; a folder of pictures; or - for standard input. The
flags correct the reading, and "snakes lesson" takes them too.`,
		Example: `  snakes questions quiz.xlsx --sheet "Week 2"
  snakes questions words.csv --ask Spanish --answer English
  snakes questions sums.txt --separator =`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("name one file of questions, as in: snakes questions quiz.xlsx")
			}
			return nil
		},
		RunE: work(func(cmd *cobra.Command, args []string) error { return a.questions(cmd.Context(), args[0], corrections) }),
	}
	addCorrectionFlags(cmd, &corrections)
	return cmd
}

func addCorrectionFlags(cmd *cobra.Command, corrections *questions.Corrections) {
	flags := cmd.Flags()
	flags.StringVar(&corrections.Ask, "ask", "", "the `column` of the questions: its heading, or its number from 1; or none to ask only pictures")
	flags.StringVar(&corrections.Answer, "answer", "", "the `column` of the answers, or none to leave them out")
	flags.StringVar(&corrections.Picture, "picture", "", "the `column` that names each question's picture, or none to read the names as text")
	flags.StringVar(&corrections.RightBy, "right-by", "",
		"in multiple choice, the `way` that the answer names the right option: number, letter or text")
	flags.StringVar(&corrections.Separator, "separator", "", "the `text` between a question and its answer; or tab, line (the next line) or none (keep lines whole)")
	flags.BoolVar(&corrections.Heading, "heading", false, "the first row is a heading, whatever it says")
	flags.BoolVar(&corrections.NoHeading, "no-heading", false, "the first row is a question, whatever it says")
	flags.StringVar(&corrections.Sheet, "sheet", "", "the `name` of the workbook's sheet to read")
}

func (a *app) questions(ctx context.Context, path string, corrections questions.Corrections) error {
	list, err := a.readQuestions(ctx, path, corrections)
	if err != nil {
		return err
	}
	if a.json {
		err = a.printJSON(listJSONOf(list))
	} else {
		a.printQuestions(list)
	}
	a.tellNotes(list)
	return err
}

func (a *app) tellNotes(list *questions.List) {
	for _, note := range list.Notes {
		a.notef("note: %s", note)
	}
}

// tally counts the questions and the answers, in a sentence without its full stop.
func tally(list *questions.List) string {
	answers := 0
	for _, q := range list.Questions {
		if q.Answer != "" {
			answers++
		}
	}
	return "Found " + words.Count(len(list.Questions), "question") + " and " + words.Count(answers, "answer")
}

func (a *app) printQuestions(list *questions.List) {
	// With the numbers, these fit 80 columns.
	headings := []string{"No.", "Question", "Answer"}
	widths := []int{44, 24}
	hasPictures := slices.ContainsFunc(list.Questions, func(q questions.Question) bool { return q.Picture != "" })
	if hasPictures {
		headings = append(headings, "Picture")
		widths = []int{29, 18, 18}
	}
	shown := table.New().Headers(headings...).
		Border(lipgloss.ASCIIBorder()).BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).
		StyleFunc(func(_, _ int) lipgloss.Style { return lipgloss.NewStyle().Padding(0, 1) })
	for i, q := range list.OnBoard() {
		texts := []string{q.Ask, q.Answer, shortPicture(q.Picture)}
		row := []string{strconv.Itoa(i + 1)}
		for column, width := range widths {
			row = append(row, lipgloss.Wrap(words.Safe(texts[column]), width, ""))
		}
		shown.Row(row...)
	}
	if list.Title != "" {
		a.printf("Title: %s\n", words.Safe(list.Title))
	}
	for line := range strings.Lines(shown.String()) {
		a.printf("%s\n", strings.TrimRight(line, " \n"))
	}
	a.printf("%s.\n", tally(list))
}

// shortPicture leaves of a data: URL only what kind of picture it holds.
func shortPicture(picture string) string {
	if !quiz.IsDataURL(picture) {
		return picture
	}
	kind, _, _ := strings.Cut(picture, ";")
	return fmt.Sprintf("%.17s…", kind)
}

type listJSON struct {
	Title     string         `json:"title"`
	Questions []questionJSON `json:"questions"`
	Notes     []string       `json:"notes"`
}

type questionJSON struct {
	Ask     string   `json:"ask"`
	Answer  string   `json:"answer"`
	Picture string   `json:"picture,omitempty"`
	Options []string `json:"options,omitempty"`
}

func listJSONOf(list *questions.List) listJSON {
	return listJSON{
		Title: list.Title,
		Questions: convert(list.Questions, func(q questions.Question) questionJSON {
			return questionJSON{Ask: q.Ask, Answer: q.Answer, Picture: q.Picture, Options: q.Options}
		}),
		Notes: append([]string{}, convert(list.Notes, questions.Note.String)...),
	}
}
