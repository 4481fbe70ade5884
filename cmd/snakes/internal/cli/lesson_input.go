package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/questions"
)

// readLessonInput returns a whole lesson, or else questions.
func (a *app) readLessonInput(cmd *cobra.Command, args []string, f *lessonFlags) (*lesson.Document, *lesson.Sheet, error) {
	if len(args) == 0 {
		sheet, err := a.drillOf(cmd, f)
		return nil, sheet, err
	}
	if isFolder(args[0]) {
		list, err := readFolder(args[0], f.corrections)
		if err != nil {
			return nil, nil, err
		}
		sheet, err := a.sheetOf(cmd.Context(), list, args[0])
		return nil, sheet, err
	}
	data, name, err := a.readInput(cmd.Context(), args[0])
	if err != nil {
		return nil, nil, err
	}
	kept, err := lesson.Open(bytes.NewReader(data), name)
	isMeantAsLesson := !errors.Is(err, lesson.ErrNotALesson) || strings.EqualFold(filepath.Ext(name), lessonEnding)
	switch {
	case err == nil && f.corrections != (questions.Corrections{}):
		return nil, nil, usagef("%s is a whole lesson, which has no columns or sheets to pick: "+
			"leave those flags out, and correct its questions in the file", name)
	case isMeantAsLesson:
		return kept, nil, err
	}
	list, err := parseQuestions(cmd.Context(), data, name, f.corrections)
	if err != nil {
		return nil, nil, err
	}
	sheet, err := a.sheetOf(cmd.Context(), list, folderOf(args[0]))
	return nil, sheet, err
}

// sheetOf tells what was read, and loads its pictures from a folder.
func (a *app) sheetOf(ctx context.Context, list *questions.List, folder string) (*lesson.Sheet, error) {
	a.tellNotes(list)
	first := list.Questions[0]
	a.tell(fmt.Sprintf("%s. The first is %.60q.", tally(list), cmp.Or(first.Ask, shortPicture(first.Picture))))
	return abandon.OnCancel(ctx, func() (*lesson.Sheet, error) {
		err := list.LoadPictures(folder)
		return &lesson.Sheet{Title: list.Title, Questions: list.OnBoard()}, err
	})
}

func (a *app) drillOf(cmd *cobra.Command, f *lessonFlags) (sheet *lesson.Sheet, err error) {
	if changed(cmd, "times") && changed(cmd, "sums") {
		return nil, usagef("give --times or --sums, not both")
	}
	if changed(cmd, "sums") {
		return lesson.Sums(a.lang.Language, f.sums, f.order.Seed)
	}
	var tables []int
	for field := range strings.SplitSeq(f.times, ",") {
		var table int
		if whole(&table, 0).Set(field) != nil {
			return nil, usagef("--times: %.40q is not a times table: give whole numbers with commas between, such as 2,5,10", field)
		}
		tables = append(tables, table)
	}
	return lesson.Times(a.lang.Language, tables...)
}
