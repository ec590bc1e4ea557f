/* A decision must never be dropped or misread without a word, so whatever is unclear is an error. */
#include "grading/term/adjustments.h"

#include "grading/term/deadline.h"

typedef enum Column {
    ID,
    TASK,
    SET,
    ADD,
    EXTRA_DAYS,
    COMMENT,
    COLUMN_COUNT
} Column;

static const char *const titles[COLUMN_COUNT] = {"id", "task", "set", "add", "extra_days", "comment"};

enum {
    MAX_EXTRA_DAYS = 366
};

typedef struct Reader {
    const Spreadsheet *file;
    const Sheet *sheet;
    size_t columns[COLUMN_COUNT];
    const Row *row;
} Reader;

#define FAIL_IN_ROW(problem, reader, ...) \
    FAIL_IN_LINE(problem, (reader)->file, (reader)->row->line, __VA_ARGS__)

static const char *cell(const Reader *reader, Column column)
{
    return cell_value(reader->row, reader->columns[column]);
}

/* Columns may be left out, and the instructor may add others. Both at once may well be a misspelt title. */
static bool find_columns(Reader *reader, Problem *problem)
{
    const Row *header = spreadsheet_header(reader->file);
    size_t other_columns = 0;
    const char *missing = NULL;
    for (size_t i = 0; i < header->cells.count; i++)
        other_columns += cell_value(header, i)[0] != '\0' ? 1 : 0;
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!spreadsheet_column(reader->file, titles[i], &reader->columns[i], problem))
            return false;
        if (reader->columns[i] != NO_COLUMN)
            other_columns--;
        else if (missing == NULL)
            missing = titles[i];
    }
    return missing == NULL || other_columns == 0 ||
           FAIL_IN_LINE(problem, reader->file, header->line,
                        "no column is called \"%s\". The titles must include id, task, set, add, extra_days "
                        "and comment.",
                        missing);
}

/* A spreadsheet takes 3.1 for a number, and may save it as "3,1" or "3.10". */
static bool names_task(const char *text, const char *id, const char *title, bool as_number)
{
    double given = 0;
    double wanted = 0;
    if (as_number)
        return !string_ends_with(id, "0") && cell_to_number(text, &given) && cell_to_number(id, &wanted) &&
               given == wanted;
    Path with_point = path_of("%.200s", text + (text[0] == '\'' ? 1 : 0));
    char *comma = strchr(with_point.text, ',');
    if (comma != NULL)
        *comma = '.';
    return string_is(with_point.text, id) || string_is_in_any_case(text, title);
}

static const char *find_task(const Sheet *sheet, const char *text, bool as_number, double *max_points)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included && names_task(text, task->id, task->title, as_number)) {
            *max_points = task->points;
            return task->id;
        }
    FOR_EACH (const Report, report, &sheet->reports)
        if (names_task(text, report->id, report->title, as_number)) {
            *max_points = report->points;
            return report->id;
        }
    return NULL;
}

static bool read_task(const Reader *reader, Adjustment *adjustment, double *max_points, Problem *problem)
{
    const char *text = cell(reader, TASK);
    *max_points = sheet_max_points(reader->sheet);
    adjustment->task = text[0] == '\0' ? "" : find_task(reader->sheet, text, false, max_points);
    if (adjustment->task == NULL)
        adjustment->task = find_task(reader->sheet, text, true, max_points);
    return adjustment->task != NULL ||
           FAIL_IN_ROW(
               problem, reader,
               "sheet %d has no task \"%.60s\" that earns points. Write an id such as %d.1, or nothing for "
               "the whole sheet. If your spreadsheet turns ids into dates, write the task's title.",
               reader->sheet->number, text, reader->sheet->number);
}

static bool read_number(const Reader *reader, Column column, double lowest, double highest, double *number,
                        Problem *problem)
{
    const char *text = cell(reader, column);
    return text[0] == '\0' || (cell_to_number(text, number) && *number >= lowest && *number <= highest) ||
           FAIL_IN_ROW(problem, reader,
                       "\"%s\" is \"%.60s\". Write a number from %g to %g there, or nothing.", titles[column],
                       text, lowest, highest);
}

/* Without quotation marks, a decimal comma splits a number into two cells, and makes the row too long. */
static bool check_no_split_number(const Reader *reader, Problem *problem)
{
    const Row *row = reader->row;
    if (reader->file->table.separator != ',' ||
        row->cells.count <= spreadsheet_header(reader->file)->cells.count)
        return true;
    for (Column column = TASK; column <= EXTRA_DAYS; column++) {
        const char *value = cell(reader, column);
        const char *next = value[0] != '\0' ? cell_value(row, reader->columns[column] + 1) : "";
        if (next[0] != '\0' && next[strspn(next, "0123456789")] == '\0' && strpbrk(value, ".,") == NULL)
            return FAIL_IN_ROW(
                problem, reader,
                "there are more cells than titles. If \"%.20s,%.20s\" is one number, write it with a point.",
                value, next);
    }
    return true;
}

static bool read_row(const Reader *reader, Adjustment *adjustment, Problem *problem)
{
    *adjustment = (Adjustment){.line = reader->row->line,
                               .id = cell(reader, ID),
                               .sets = cell(reader, SET)[0] != '\0',
                               .comment = cell(reader, COMMENT)};
    double max_points = 0;
    return check_no_split_number(reader, problem) &&
           spreadsheet_check_width(reader->file, reader->row, problem) &&
           (adjustment->id[0] != '\0' ||
            FAIL_IN_ROW(problem, reader, "the \"%s\" is empty. Say in every row whom it is for.",
                        titles[ID])) &&
           read_task(reader, adjustment, &max_points, problem) &&
           read_number(reader, SET, 0, max_points, &adjustment->set, problem) &&
           read_number(reader, ADD, -max_points, max_points, &adjustment->add, problem) &&
           read_number(reader, EXTRA_DAYS, 0, MAX_EXTRA_DAYS, &adjustment->extra_days, problem);
}

bool adjustments_read(Adjustments *adjustments, const char *path, const Sheet *sheet, Problem *problem)
{
    *adjustments = (Adjustments){0};
    Reader reader = {.file = &adjustments->file, .sheet = sheet};
    if (!spreadsheet_read(&adjustments->file, path, titles[ID], titles[TASK], problem) ||
        !find_columns(&reader, problem))
        return false;
    FOR_EACH (const Row, row, &adjustments->file.table.rows) {
        if (!spreadsheet_has_data(reader.file, row))
            continue;
        reader.row = row;
        LIST_ADD(&adjustments->all, (Adjustment){0});
        if (!read_row(&reader, &adjustments->all.items[adjustments->all.count - 1], problem))
            return false;
    }
    return true;
}

static bool give_to(const Adjustments *adjustments, Student *student, const Adjustment *adjustment,
                    Problem *problem)
{
    FOR_EACH (const Adjustment, earlier, &student->circumstances.adjustments)
        if (earlier->sets && adjustment->sets && earlier->for_team == adjustment->for_team &&
            string_is(earlier->task, adjustment->task))
            return FAIL_IN_LINE(problem, &adjustments->file, adjustment->line,
                                "line %zu already sets this mark for %s. Keep only the number that counts.",
                                earlier->line, student->name);
    LIST_ADD(&student->circumstances.adjustments, *adjustment);
    return true;
}

static bool is_named_by(const Student *student, const Found *found)
{
    if (found->team != NULL)
        return student->team != NULL && string_is(student->team, found->team);
    return found->person != NULL && student == found->person->student;
}

static bool assign(Adjustments *adjustments, Directory *directory, Adjustment adjustment, const Found *found,
                   Problem *problem)
{
    adjustment.for_team = found->team != NULL;
    bool used = false;
    FOR_EACH (Student, student, &directory->students->all) {
        if (!is_named_by(student, found))
            continue;
        used = true;
        if (!give_to(adjustments, student, &adjustment, problem))
            return false;
    }
    const char *whose = found->person != NULL ? found->person->shown_name : adjustment.id;
    if (!used && found->person != NULL && found->person->was_graded_earlier)
        strings_printf(&adjustments->unused,
                       "Line %zu is for %s, who is not in this download, so their earlier mark stands. Grade "
                       "the whole download to change it.",
                       adjustment.line, adjustment.id);
    else if (!used)
        strings_printf(&adjustments->unused, "Line %zu waits for a submission from %s.", adjustment.line,
                       whose);
    return true;
}

/* An extension alone must not turn work that is still to come into 0 points. */
static bool needs_own_mark(const Person *person, const Adjustment *adjustment)
{
    return person->in_group || (!person->was_graded_earlier && (adjustment->sets || adjustment->add != 0));
}

/* A Canvas group's files name only one member, so somebody without a submission may have the group's points.
 */
static bool check_starting_points(const Directory *directory, const Person *person,
                                  const Adjustment *adjustment, Problem *problem)
{
    const bool sets_total = adjustment->sets && adjustment->task[0] == '\0';
    FOR_EACH (const RosterPerson, row, &directory->roster->people)
        if (row->for_canvas_group && person->student == NULL && !sets_total)
            return FAIL(problem,
                        "%s has no submission, but may be in one of Canvas's groups. List the groups with "
                        "--teams, or set the mark for the whole sheet.",
                        person->shown_name);
    return true;
}

static bool find_or_make_student(Directory *directory, const Adjustment *adjustment, Found *found,
                                 Problem *problem)
{
    if (!directory_find(directory, adjustment->id, true, found, problem))
        return false;
    if (found->person == NULL || !needs_own_mark(found->person, adjustment))
        return true;
    if (directory->teams.count == 0 && !check_starting_points(directory, found->person, adjustment, problem))
        return false;
    directory_make_student(directory, found->person);
    return true;
}

bool adjustments_assign(Adjustments *adjustments, Directory *directory, Problem *problem)
{
    /* Everybody who needs a mark of their own gets it first, so that the order of the rows does not matter.
     */
    Found *found = NEW_ARRAY(Found, adjustments->all.count + 1);
    bool assigned = true;
    for (size_t i = 0; assigned && i < adjustments->all.count; i++) {
        const Adjustment *adjustment = &adjustments->all.items[i];
        assigned = find_or_make_student(directory, adjustment, &found[i], problem) ||
                   FAIL_IN_LINE(problem, &adjustments->file, adjustment->line, "%s", problem->message);
    }
    for (size_t i = 0; assigned && i < adjustments->all.count; i++)
        assigned = assign(adjustments, directory, adjustments->all.items[i], &found[i], problem);
    free(found);
    return assigned;
}

void adjustments_free(Adjustments *adjustments)
{
    spreadsheet_free(&adjustments->file);
    LIST_FREE(&adjustments->all);
    strings_free(&adjustments->unused);
}
