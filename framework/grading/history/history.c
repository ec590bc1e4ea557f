/* Reading and writing the history, and taking it from the grades.csv of Hooke 1.0. */
#include "grading/history/history.h"

#include "grading/report/reports.h"
#include "grading/results/json_files.h"
#include "grading/term/spreadsheet.h"
#include "platform/files.h"

static Path history_path(const char *folder)
{
    return path_of("%s/history.json", folder);
}

/* Undoes what text_add_cell() does to keep a formula from running. */
static const char *unescaped(const char *cell)
{
    return cell[0] == '\'' && cell[1] != '\0' && strchr("=+-@", cell[1]) != NULL ? cell + 1 : cell;
}

/* The columns are id, name, the tasks, total, max and notes. */
static void add_row_of_grades(json_t *history, const json_t *run, const Row *header, const Row *row,
                              bool from_moodle)
{
    const size_t total_column = FIND_COLUMN(header, "total");
    double total = 0;
    double max = 0;
    if (!cell_to_number(cell_value(row, total_column), &total) ||
        !cell_to_number(cell_value(row, total_column + 1), &max))
        return;
    json_t *tasks = json_object();
    for (size_t column = 2; column < total_column; column++) {
        double points = 0;
        cell_to_number(cell_value(row, column), &points);
        json_object_set_new(tasks, cell_value(header, column),
                            json_pack("{s:f, s:f}", "points", points, "automatic", points));
    }
    const char *id = unescaped(cell_value(row, 0));
    const char *name = unescaped(cell_value(row, 1));
    json_object_set_new(history, "max", json_real(max));
    json_object_set_new(json_object_get(history, "students"), id,
                        json_pack("{s:s, s:f, s:f, s:f, s:f, s:o, s:b, s:[{s:s, s:s}]}", "name", name,
                                  "total", total, "automatic", total, "max", max, "seed",
                                  json_number(run, "seed"), "tasks", tasks, "from_grades_csv", true, "people",
                                  "id", from_moodle ? "" : id, "name", name));
}

static bool read_grades_csv(json_t *history, const char *folder, Problem *problem)
{
    Spreadsheet grades;
    const bool read =
        spreadsheet_read(&grades, path_of("%s/" GRADES_CSV, folder).text, "id", "total", problem);
    json_t *run = json_read_versioned(path_of("%s/run.json", folder).text, NULL);
    json_object_set(history, "sheet", json_object_get(run, "sheet"));
    const bool from_moodle = file_exists(path_of("%s/" FEEDBACK_ZIP, folder).text);
    FOR_EACH (const Row, row, &grades.table.rows)
        if (read && spreadsheet_has_data(&grades, row))
            add_row_of_grades(history, run, spreadsheet_header(&grades), row, from_moodle);
    json_decref(run);
    spreadsheet_free(&grades);
    return read;
}

json_t *history_read(const char *folder, Problem *problem)
{
    if (file_exists(history_path(folder).text)) {
        json_t *history = json_read_versioned(history_path(folder).text, problem);
        if (history == NULL)
            problem_set(
                problem,
                "%s Restore it, or delete it and grade again, which loses the list of earlier changes.",
                problem->message);
        return history;
    }
    json_t *history = json_pack("{s:{}, s:[]}", "students", "changes");
    if (!file_exists(path_of("%s/" GRADES_CSV, folder).text) || read_grades_csv(history, folder, problem))
        return history;
    json_decref(history);
    return NULL;
}

bool history_write(json_t *history, const char *folder, Problem *problem)
{
    return json_write_versioned(history_path(folder).text, json_incref(history), problem);
}

/* Whether the submission with this id is graded in this run, under any id. */
static bool is_graded(const Students *students, const char *id)
{
    FOR_EACH (const Student, student, &students->all)
        if (string_is(student->id, id) || (student->work_from != NULL && string_is(student->work_from, id)))
            return true;
    return false;
}

bool history_entry_outlasts_run(const json_t *entry, const char *id, const Students *students,
                                const char *folder)
{
    const char *work = json_object_get(entry, "work_from") != NULL ? json_text(entry, "work_from") : id;
    return work[0] != '\0' && !is_graded(students, work) &&
           folder_exists(path_of("%s/%s", folder, student_folder_name(id).text).text);
}
