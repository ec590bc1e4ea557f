/* Making each student's entry, and comparing it with their last. */
#include "grading/history/record_marks.h"

#include "grading/history/changes.h"
#include "grading/history/history.h"
#include "grading/results/json_files.h"
#include "grading/results/student_folder.h"
#include "grading/term/spreadsheet.h"
#include "host/fingerprint.h"
#include "platform/files.h"

/* Moodle numbers its participants anew for each assignment, so their ids say nothing about other sheets. */
static json_t *person_to_json(const char *id, bool from_moodle, const char *name, const char *email)
{
    return json_pack("{s:o, s:o, s:o}", "id", json_printable(from_moodle ? "" : id), "name",
                     json_printable(name), "email", json_printable(email));
}

/* A grade by hand is stored in the sheet's points, or as its text if it is no number. */
static json_t *row_to_json(const ClassResults *results, const RosterPerson *row)
{
    const Student *student = row->student;
    const bool has_own_id = student != NULL && student->lms != LMS_MOODLE && !roster_row_is_in_group(row);
    /* With blind marking, the identifier is all that tells people apart. */
    const char *name =
        row->shown_name[0] != '\0' ? row->shown_name : cell_value(row->row, results->roster->columns.id);
    json_t *person = person_to_json(has_own_id ? student->id : row->id,
                                    !has_own_id && results->roster->columns.lms == LMS_MOODLE, name,
                                    roster_email(results->roster, row));
    json_object_set_new(person, "row", json_printable(row->id));
    double grade = 0;
    if (cell_to_number(row->grade_by_hand, &grade))
        json_object_set_new(
            person, "grade_by_hand",
            json_real(grade / row->maximum * sheet_max_points(results->setup->request->sheet)));
    else if (row->grade_by_hand[0] != '\0')
        json_object_set_new(person, "grade_by_hand", json_printable(row->grade_by_hand));
    return person;
}

static bool is_missing_from_roster(const Roster *roster, const json_t *person)
{
    FOR_EACH (const RosterPerson, row, &roster->people)
        if (string_is(row->id, json_text(person, "row")))
            return false;
    return json_object_get(person, "row") != NULL;
}

/* The rows that get the student's mark or, for NULL, those that have only a grade by hand. A roster may cover
 * only a part of the class, so those of the `earlier` people that it lacks are kept. */
static json_t *rows_to_json(const ClassResults *results, const Student *student, const json_t *earlier)
{
    const Roster *roster = &results->list->roster;
    json_t *people = json_array();
    FOR_EACH (const RosterPerson, row, &roster->people)
        if (row->student == student &&
            (student != NULL || (row->grade_by_hand[0] != '\0' && roster_has_anybody(roster))))
            json_array_append_new(people, row_to_json(results, row));
    for (size_t i = 0; i < json_array_size(earlier); i++)
        if (is_missing_from_roster(roster, json_array_get(earlier, i)))
            json_array_append(people, json_array_get(earlier, i));
    return people;
}

static json_t *people_to_json(const ClassResults *results, const Student *student, const json_t *earlier)
{
    json_t *people = rows_to_json(results, student, earlier);
    if (json_array_size(people) == 0)
        json_array_append_new(people, person_to_json(student->id, student->lms == LMS_MOODLE, student->name,
                                                     student->email != NULL ? student->email : ""));
    return people;
}

static json_t *mark_to_json(const FinalMark *mark)
{
    json_t *tasks = json_object();
    json_t *decisions = json_array();
    FOR_EACH (const TaskPoints, task, &mark->tasks)
        json_object_set_new(tasks, task->id,
                            json_pack("{s:f, s:f, s:f}", "points", task->points, "automatic", task->automatic,
                                      "max", task->max));
    FOR_EACH (char *const, decision, &mark->bare_decisions)
        json_array_append_new(decisions, json_printable(*decision));
    return json_pack("{s:f, s:f, s:f, s:f, s:o, s:o, s:o}", "total", mark->total, "automatic",
                     mark->automatic, "max", mark->max, "penalty", mark->penalty, "lateness",
                     json_printable(mark->lateness.text), "tasks", tasks, "decisions", decisions);
}

/* Returns NULL if the student has no mark from this run. */
static json_t *new_entry(const ClassResults *results, const Student *student, uint64_t solutions_hash)
{
    Marks marks;
    json_t *entry = NULL;
    if (load_student_marks(results, student, &marks)) {
        FinalMark mark = final_mark_of(results->setup->request, student, &marks);
        entry = mark_to_json(&mark);
        json_object_update_new(entry, json_pack("{s:o, s:o, s:o, s:i}", "name", json_printable(student->name),
                                                "files", json_hash(marks.files_hash), "solutions",
                                                json_hash(solutions_hash), "seed", results->setup->out.seed));
        json_object_set_new(entry, "seconds_late", json_real(student->circumstances.hand_in.seconds_late));
        FOR_EACH (const TaskPoints, task, &mark.tasks)
            if (task->report != NULL && !task->is_adjusted)
                json_object_set_new(entry, "awaits_marking", json_true());
        final_mark_free(&mark);
    }
    marks_free(&marks);
    return entry;
}

/* Adds the rows and the email addresses of the entry's people to a set. */
static void add_people(json_t *set, const json_t *entry)
{
    const json_t *people = json_object_get(entry, "people");
    for (size_t i = 0; i < json_array_size(people); i++) {
        json_object_set_new(set, json_text(json_array_get(people, i), "row"), json_true());
        json_object_set_new(set, json_text(json_array_get(people, i), "email"), json_true());
    }
    json_object_del(set, "");
}

static bool has_all_people(const json_t *set, const json_t *entry)
{
    const json_t *people = json_object_get(entry, "people");
    for (size_t i = 0; i < json_array_size(people); i++)
        if (json_object_get(set, json_text(json_array_get(people, i), "row")) == NULL &&
            json_object_get(set, json_text(json_array_get(people, i), "email")) == NULL)
            return false;
    return true;
}

/* Somebody's id may have changed, and then their old entry must go. */
static void keep_absent_students(json_t *students, json_t *history, const ClassResults *results)
{
    const char *out = results->setup->out.path.text;
    const char *id = NULL;
    json_t *entry = NULL;
    json_t *present = json_object();
    json_object_foreach(students, id, entry)
    {
        add_people(present, entry);
    }
    json_object_foreach(json_object_get(history, "students"), id, entry)
    {
        if (json_object_get(students, id) != NULL)
            continue;
        const Path folder = path_of("%s/%s", out, student_folder_name(id).text);
        if (history_entry_outlasts_run(entry, id, results->students, out) &&
            !has_all_people(present, entry)) {
            json_object_set_new(entry, "absent", json_true());
            json_object_set(students, id, entry);
            continue;
        }
        add_withdrawal(
            json_object_get(history, "changes"), id, entry,
            !folder_exists(folder.text)
                ? "They are not among the submissions, and their folder of results has been deleted."
            : json_object_get(entry, "work_from") == NULL
                ? "They now have a mark under another id."
                : "The teams and the adjustments no longer give them a mark of their own. Unless they get "
                  "another, clear theirs in the gradebook.");
        if (folder_exists(folder.text))
            set_result_aside(folder.text, NULL);
    }
    json_decref(present);
}

size_t record_marks(json_t *history, const ClassResults *results)
{
    const GradingSetup *setup = results->setup;
    const uint64_t solutions_hash = fingerprint_contents(0, setup->solutions.folder.text);
    json_t *earlier = json_object_get(history, "students");
    json_t *changes = json_object_get(history, "changes");
    const size_t changes_before = json_array_size(changes);
    json_t *students = json_object();
    FOR_EACH (const Student, student, &results->students->all) {
        json_t *before = json_object_get(earlier, student->id);
        json_t *entry = new_entry(results, student, solutions_hash);
        if (entry != NULL && json_object_size(earlier) > 0)
            add_change(changes, student->id, before, entry);
        if (entry == NULL) {
            entry = before != NULL ? json_incref(before) : json_object();
            json_object_set_new(entry, "not_graded", json_true());
        }
        if (student->work_from != NULL)
            json_object_set_new(entry, "work_from", json_string(student->work_from));
        json_object_set_new(entry, "people",
                            people_to_json(results, student, json_object_get(before, "people")));
        json_object_set_new(students, student->id, entry);
    }
    keep_absent_students(students, history, results);
    json_object_update_new(history,
                           json_pack("{s:i, s:f, s:o, s:o}", "sheet", setup->request->sheet->number, "max",
                                     sheet_max_points(setup->request->sheet), "students", students, "by_hand",
                                     rows_to_json(results, NULL, json_object_get(history, "by_hand"))));
    json_object_del(history, "unfinished");
    return json_array_size(changes) - changes_before;
}
