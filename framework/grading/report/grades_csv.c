/* grades.csv, which has a row of marks and notes for each student. */
#include "grading/report/document.h"
#include "grading/report/reports.h"

static void write_text_cell(FILE *file, const char *value, const char *after)
{
    Text cell = {0};
    text_add_cell(&cell, value);
    fprintf(file, "%s%s", text_string(&cell), after);
    text_free(&cell);
}

static Text notes_cell(const GradingSetup *setup, const Marks *marks)
{
    Text notes = {0};
    FOR_EACH (char *const, note, &marks->notes.lines)
        text_printf(&notes, "%s ", *note);
    for (size_t i = 0; i < marks->tasks.count && i < setup->tasks.count; i++)
        FOR_EACH (const NamedMistake, mistake, &marks->tasks.items[i].mistakes)
            text_printf(&notes, "%s: %s. ", setup->tasks.items[i].task->id, mistake->id);
    if (notes.length > 0)
        text_cut(&notes, notes.length - 1);
    for (size_t i = 0; i < notes.length; i++)
        if (notes.chars[i] == '\n')
            notes.chars[i] = ' ';
    return notes;
}

static void write_row(FILE *file, const ClassResults *results, const Student *student)
{
    const GradingSetup *setup = results->setup;
    Marks marks;
    const bool graded = load_student_marks(results, student, &marks);
    write_text_cell(file, student->id, ",");
    write_text_cell(file, student->name, ",");
    for (size_t i = 0; i <= setup->tasks.count; i++) {
        if (graded)
            fprintf(file, "%g", i < setup->tasks.count ? marks.tasks.items[i].points : marks_total(&marks));
        fputc(',', file);
    }
    fprintf(file, "%g,", setup->max_points);
    if (!graded && marks.notes.lines.count == 0)
        NOTE(&marks.notes, "Not graded: the results could not be stored.");
    Text notes = notes_cell(setup, &marks);
    write_text_cell(file, text_string(&notes), "\n");
    text_free(&notes);
    marks_free(&marks);
}

bool write_grades_csv(const ClassResults *results, Problem *problem)
{
    Document grades;
    if (!document_open(&grades, results->setup->out.path.text, GRADES_CSV, problem))
        return false;
    fputs("id,name,", grades.file);
    FOR_EACH (const GradedTask, graded_task, &results->setup->tasks)
        fprintf(grades.file, "%s,", graded_task->task->id);
    fputs("total,max,notes\n", grades.file);
    FOR_EACH (const Student, student, &results->students->all)
        write_row(grades.file, results, student);
    return document_close(&grades, problem);
}
