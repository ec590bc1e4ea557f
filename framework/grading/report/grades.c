/* The class's marks as numbers: grades.csv, the filled roster, and a summary for the terminal. */
#include "grading/report/document.h"
#include "grading/report/reports.h"
#include "platform/files.h"

static void write_text_cell(FILE *file, const char *value, const char *after)
{
    Text cell = {0};
    text_add_cell(&cell, value);
    fprintf(file, "%s%s", text_string(&cell), after);
    text_free(&cell);
}

static Text notes_cell(const Exam *exam, const Marks *marks)
{
    Text notes = {0};
    FOR_EACH (char *const, note, &marks->notes.lines)
        text_printf(&notes, "%s ", *note);
    for (size_t i = 0; i < marks->tasks.count && i < exam->tasks.count; i++)
        FOR_EACH (const NamedMistake, mistake, &marks->tasks.items[i].mistakes)
            text_printf(&notes, "%s: %s. ", exam->tasks.items[i].task->id, mistake->id);
    if (notes.length > 0)
        text_cut(&notes, notes.length - 1);
    for (size_t i = 0; i < notes.length; i++)
        if (notes.chars[i] == '\n')
            notes.chars[i] = ' ';
    return notes;
}

static void write_row(FILE *file, const ClassResults *results, const Student *student)
{
    const Exam *exam = results->exam;
    Marks marks;
    const bool graded = marks_of(results, student, &marks);
    write_text_cell(file, student->id, ",");
    write_text_cell(file, student->name, ",");
    for (size_t i = 0; i <= exam->tasks.count; i++) {
        if (graded)
            fprintf(file, "%g", i < exam->tasks.count ? marks.tasks.items[i].points : marks_total(&marks));
        fputc(',', file);
    }
    fprintf(file, "%g,", exam->max_points);
    if (!graded && marks.notes.lines.count == 0)
        NOTE(&marks.notes, "Not graded: the results could not be stored.");
    Text notes = notes_cell(exam, &marks);
    write_text_cell(file, text_string(&notes), "\n");
    text_free(&notes);
    marks_free(&marks);
}

bool write_grades(const ClassResults *results, Problem *problem)
{
    Document grades;
    if (!document_open(&grades, results->exam->out.path.text, GRADES, problem))
        return false;
    fputs("id,name,", grades.file);
    FOR_EACH (const ExamTask, asked, &results->exam->tasks)
        fprintf(grades.file, "%s,", asked->task->id);
    fputs("total,max,notes\n", grades.file);
    FOR_EACH (const Student, student, &results->students->all)
        write_row(grades.file, results, student);
    return document_close(&grades, problem);
}

bool write_filled_roster(const ClassResults *results, Problem *problem)
{
    const Path path = path_of("%s/" FILLED_ROSTER, results->exam->out.path.text);
    if (results->roster == NULL) {
        if (file_exists(path.text))
            fputs("The " FILLED_ROSTER
                  " there is an earlier run's, and its marks may be old. --roster writes it again.\n",
                  stderr);
        return true;
    }
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        if (marks_of(results, student, &marks))
            roster_fill(results->roster, student, marks_total(&marks) / results->exam->max_points);
        marks_free(&marks);
    }
    return roster_write(results->roster, path.text, problem);
}

static void print_people(const char *heading, void (*list)(const ClassResults *, Strings *),
                         const ClassResults *results)
{
    Strings people = {0};
    list(results, &people);
    if (people.count > 0)
        printf("\n%s\n", heading);
    FOR_EACH (char *const, person, &people)
        printf("  %s\n", *person);
    strings_free(&people);
}

void print_summary(const ClassResults *results)
{
    const Exam *exam = results->exam;
    const Tally *tally = &results->tally;
    const Path out = path_for_user(exam->out.path.text);
    printf("Sheet %d, seed %d: %zu graded, mean %.1f and median %g of %g points; %zu to look at.\n",
           exam->request->sheet->number, exam->out.seed, tally->totals.count, tally->mean, tally->median,
           exam->max_points, tally->needing_look);
    printf("  the class    %s/" CLASS_PAGE "\n  the marks    %s/" GRADES "\n", out.text, out.text);
    if (file_exists(path_of("%s/" FEEDBACK_ZIP, out.text).text))
        printf("  for Moodle   %s/" FEEDBACK_ZIP "\n", out.text);
    if (results->roster == NULL)
        return;
    const Roster *roster = results->roster;
    char *column = decode_name(
        cell_value(&roster->table.rows.items[roster->columns.header], roster->columns.grade), WINDOWS_TEXT);
    printf("  to upload    %s/" FILLED_ROSTER ", column \"%s\"\n", out.text, column);
    free(column);
    print_people("On the roster, without a submission (left as they were):", list_only_on_roster, results);
    print_people("Graded, but not found on the roster:", list_not_on_roster, results);
}
