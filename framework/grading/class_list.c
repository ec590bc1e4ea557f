/* The small files are read first, so that a slip in one is reported before a large download is unpacked. */
#include "grading/class_list.h"

#include "grading/download/feedback_names.h"
#include "grading/history/history.h"
#include "grading/results/json_files.h"
#include "grading/roster/status.h"

Roster *class_list_roster(ClassList *list)
{
    return list->inputs.roster.text[0] != '\0' ? &list->roster : NULL;
}

static bool read_files(ClassList *list, const GradingSetup *setup, Problem *problem)
{
    const Inputs *inputs = &list->inputs;
    const Sheet *sheet = setup->request->sheet;
    const char *column = inputs->roster_column.text[0] != '\0' ? inputs->roster_column.text : NULL;
    list->history = history_read(setup->out.path.text, problem);
    return list->history != NULL &&
           (class_list_roster(list) == NULL ||
            roster_read(&list->roster, inputs->roster.text, column, sheet->number, problem)) &&
           (inputs->teams.text[0] == '\0' || teams_read(&list->teams, inputs->teams.text, problem)) &&
           (inputs->adjustments.text[0] == '\0' ||
            adjustments_read(&list->adjustments, inputs->adjustments.text, sheet, problem));
}

static void add_graded_earlier(Directory *directory, const ClassList *list, const char *out)
{
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach(json_object_get(list->history, "students"), id, entry)
    {
        if (find_student(&list->students, id) == NULL &&
            history_entry_outlasts_run(entry, id, &list->students, out))
            directory_add_graded_earlier(directory, id, entry);
    }
}

static bool apply_decisions(ClassList *list, const char *out, Problem *problem)
{
    if (list->teams.all.count + list->adjustments.all.count == 0)
        return true;
    Directory directory;
    directory_open(&directory, &list->students, &list->roster);
    add_graded_earlier(&directory, list, out);
    const bool applied = teams_share_work(&list->teams, &directory, problem) &&
                         adjustments_assign(&list->adjustments, &directory, problem);
    directory_free(&directory);
    return applied;
}

/* An old or partial worksheet must not lift a penalty. */
static void recall_lateness(Student *student, const json_t *history)
{
    const json_t *entry = json_object_get(json_object_get(history, "students"), student->id);
    HandIn *hand_in = &student->circumstances.hand_in;
    if (student->lms != LMS_MOODLE || hand_in->timing == TIMING_KNOWN ||
        json_number(entry, "seconds_late") == 0)
        return;
    *hand_in = (HandIn){.timing = TIMING_KNOWN,
                        .seconds_late = json_number(entry, "seconds_late"),
                        .status = "As an earlier worksheet said"};
}

static bool has_decision_on_sheet(const Student *student)
{
    FOR_EACH (const Adjustment, adjustment, &student->circumstances.adjustments)
        if (adjustment->task[0] == '\0' || adjustment->extra_days > 0)
            return true;
    return false;
}

/* Any row of the adjustments for the whole sheet shows that a person has looked into it. */
static void note_hand_in(Student *student, const Deadline *deadline)
{
    const HandIn *hand_in = &student->circumstances.hand_in;
    if (has_decision_on_sheet(student))
        return;
    if (hand_in->draft)
        NOTE_FOR_REVIEW(&student->notes, "This is a draft that was never submitted. It was graded as it is.");
    if (hand_in->timing == TIMING_MAYBE_LATE && (deadline->has_due_time || deadline->penalty > 0))
        NOTE_FOR_REVIEW(&student->notes,
                        "It is not known how late this came, if at all (%s). Nothing is deducted unless a "
                        "person decides so.",
                        hand_in->status);
}

bool class_list_read(ClassList *list, const GradingSetup *setup, Problem *problem)
{
    const GradeRequest *request = setup->request;
    const char *out = setup->out.path.text;
    Students *students = &list->students;
    if (!inputs_recall(&list->inputs, request, out, problem) || !read_files(list, setup, problem) ||
        !students_find(students, request->submissions, setup->scratch.text,
                       request->sheet->reports.count > 0 ? UNPACK_CODE_AND_REPORTS : UNPACK_CODE, problem))
        return false;
    /* Each row of these files can add a student, and the list must not move once the roster points into it.
     */
    LIST_RESERVE(&students->all, students->all.count + list->teams.all.count + list->adjustments.all.count);
    roster_match(&list->roster, students);
    FOR_EACH (Student, student, &students->all) {
        student->feedback_name = feedback_name_of(student);
        if (student->submitted_at != NULL)
            student->circumstances.hand_in = hand_in_at(&request->deadline, student->submitted_at);
    }
    if (class_list_roster(list) != NULL)
        roster_read_statuses(&list->roster);
    FOR_EACH (Student, student, &students->all)
        recall_lateness(student, list->history);
    if (!apply_decisions(list, out, problem))
        return false;
    FOR_EACH (Student, student, &students->all)
        note_hand_in(student, &request->deadline);
    return class_list_roster(list) == NULL ||
           entered_grades_read(&list->entered, request, list->history, &list->roster, students, problem);
}

void class_list_free(ClassList *list)
{
    json_decref(list->history);
    adjustments_free(&list->adjustments);
    teams_free(&list->teams);
    entered_grades_free(&list->entered);
    roster_free(&list->roster);
    students_free(&list->students);
    inputs_free(&list->inputs);
}
