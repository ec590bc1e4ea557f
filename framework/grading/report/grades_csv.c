/* grades.csv, which has a row of marks and notes for each student, and changes.csv. */
#include "grading/report/document.h"
#include "grading/report/reports.h"
#include "grading/results/json_files.h"

static void write_text_cell(FILE *file, const char *value, const char *after)
{
    Text line = {0};
    Text cell = {0};
    text_add_printable(&line, value, strlen(value));
    for (size_t i = 0; i < line.length; i++)
        if (line.chars[i] == '\n')
            line.chars[i] = ' ';
    text_add_cell(&cell, text_string(&line));
    fprintf(file, "%s%s", text_string(&cell), after);
    text_free(&cell);
    text_free(&line);
}

static void write_sentences_cell(FILE *file, const Strings *sentences, const char *after)
{
    Text joined = {0};
    FOR_EACH (char *const, sentence, sentences)
        text_printf(&joined, "%s%s", joined.length > 0 ? " " : "", *sentence);
    write_text_cell(file, text_string(&joined), after);
    text_free(&joined);
}

/* Where every mark is simply the automatic one, the columns for telling the two apart are left out. */
static bool marks_can_be_adjusted(const ClassResults *results)
{
    const GradeRequest *request = results->setup->request;
    return results->list->inputs.adjustments.text[0] != '\0' || request->deadline.penalty > 0 ||
           request->sheet->reports.count > 0;
}

static void write_points(FILE *file, const FinalMark *mark)
{
    FOR_EACH (const TaskPoints, task, &mark->tasks) {
        if (task->report == NULL || task->is_adjusted)
            fprintf(file, "%g", task->points);
        fputc(',', file);
    }
    fprintf(file, "%g,%g,", mark->total, mark->max);
}

static void write_marks(FILE *file, const ClassResults *results, const Student *student, Marks *marks)
{
    const GradingSetup *setup = results->setup;
    FinalMark mark = final_mark_of(setup->request, student, marks);
    Strings explanation = final_mark_explanation(&mark, student);
    write_points(file, &mark);
    for (size_t i = 0; i < marks->tasks.count; i++)
        FOR_EACH (const NamedMistake, mistake, &marks->tasks.items[i].mistakes)
            NOTE(&marks->notes, "%s: %s.", setup->tasks.items[i].task->id, mistake->id);
    if (marks_can_be_adjusted(results)) {
        write_sentences_cell(file, &marks->notes.lines, ",");
        fprintf(file, "%g,%g,", mark.automatic, mark.penalty);
        write_sentences_cell(file, &explanation, "\n");
    } else {
        strings_add_all(&marks->notes.lines, (const char *const *)explanation.items);
        write_sentences_cell(file, &marks->notes.lines, "\n");
    }
    strings_free(&explanation);
    final_mark_free(&mark);
}

static void write_no_marks(FILE *file, const ClassResults *results, Notes *notes)
{
    const Sheet *sheet = results->setup->request->sheet;
    for (size_t i = 0; i <= results->setup->tasks.count + sheet->reports.count; i++)
        fputc(',', file);
    fprintf(file, "%g,", sheet_max_points(sheet));
    if (notes->lines.count == 0)
        NOTE(notes, "Not graded: the results could not be stored.");
    write_sentences_cell(file, &notes->lines, marks_can_be_adjusted(results) ? ",,,\n" : "\n");
}

bool write_grades_csv(const ClassResults *results, Problem *problem)
{
    Document grades;
    if (!document_open(&grades, results->setup->out.path.text, GRADES_CSV, problem))
        return false;
    fputs("id,name,", grades.file);
    FOR_EACH (const GradedTask, graded_task, &results->setup->tasks)
        fprintf(grades.file, "%s,", graded_task->task->id);
    FOR_EACH (const Report, report, &results->setup->request->sheet->reports)
        fprintf(grades.file, "%s,", report->id);
    fprintf(grades.file, "total,max,notes%s\n",
            marks_can_be_adjusted(results) ? ",automatic,late_penalty,adjustments" : "");
    FOR_EACH (const Student, student, &results->students->all) {
        write_text_cell(grades.file, student->id, ",");
        write_text_cell(grades.file, student->name, ",");
        Marks marks;
        if (load_student_marks(results, student, &marks))
            write_marks(grades.file, results, student, &marks);
        else
            write_no_marks(grades.file, results, &marks.notes);
        marks_free(&marks);
    }
    return document_close(&grades, problem);
}

static void write_points_cell(FILE *file, const json_t *points)
{
    if (json_is_number(points))
        fprintf(file, "%g", json_number_value(points));
    fputc(',', file);
}

bool write_changes_csv(const ClassResults *results, Problem *problem)
{
    const json_t *changes = json_object_get(results->list->history, "changes");
    Document csv;
    if (json_array_size(changes) == 0)
        return true;
    if (!document_open(&csv, results->setup->out.path.text, CHANGES_CSV, problem))
        return false;
    fputs("date,id,name,from,to,tasks,why\n", csv.file);
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        write_text_cell(csv.file, json_text(change, "date"), ",");
        write_text_cell(csv.file, json_text(change, "id"), ",");
        write_text_cell(csv.file, json_text(change, "name"), ",");
        write_points_cell(csv.file, json_object_get(change, "from"));
        write_points_cell(csv.file, json_object_get(change, "to"));
        write_text_cell(csv.file, json_text(change, "tasks"), ",");
        write_text_cell(csv.file, json_text(change, "why"), "\n");
    }
    return document_close(&csv, problem);
}
