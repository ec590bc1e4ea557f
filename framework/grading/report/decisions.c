/* Putting grades by hand, locked grades, unmarked reports and changes into words. */
#include "grading/report/decisions.h"

#include "grading/history/changes.h"
#include "grading/report/unmatched.h"
#include "grading/results/json_files.h"
#include "grading/submissions/report_files.h"

#include <math.h>

void list_grades_by_hand(const ClassResults *results, Strings *sentences)
{
    if (results->roster == NULL)
        return;
    FOR_EACH (const RosterPerson, person, &results->roster->people) {
        if (person->grade_by_hand[0] == '\0')
            continue;
        FinalMark mark = {0};
        double by_hand = 0;
        const Path who = person_in_words(person->shown_name, person->id);
        if (person->student == NULL || !load_final_mark(results, person->student, &mark))
            strings_printf(sentences, "%s has %s, and no mark from Hooke.", who.text, person->grade_by_hand);
        else if (!cell_to_number(person->grade_by_hand, &by_hand) ||
                 fabs(by_hand - roster_grade(person, mark.total / mark.max)) >= 0.005)
            strings_printf(sentences, "%s has %s, where Hooke would give %g.", who.text,
                           person->grade_by_hand, roster_grade(person, mark.total / mark.max));
        final_mark_free(&mark);
    }
}

void list_locked_grades(const ClassResults *results, Strings *people)
{
    if (results->roster == NULL)
        return;
    FOR_EACH (const RosterPerson, person, &results->roster->people)
        if (person->locked && person->student != NULL)
            strings_add(people, person_in_words(person->shown_name, person->id).text);
}

static bool has_points_for(const Student *student, const Report *report)
{
    FOR_EACH (const Adjustment, adjustment, &student->circumstances.adjustments)
        if (string_is(adjustment->task, report->id) && (adjustment->sets || adjustment->add != 0))
            return true;
    return false;
}

void list_unmarked_reports(const ClassResults *results, Strings *people)
{
    FOR_EACH (const Report, report, &results->setup->request->sheet->reports)
        FOR_EACH (const Student, student, &results->students->all) {
            Strings files = list_report_files(report, student_results_folder(results->setup, student).text);
            if (files.count > 0 && !has_points_for(student, report))
                strings_printf(people, "%s, task %s", person_in_words(student->name, student->id).text,
                               report->id);
            strings_free(&files);
        }
}

void list_unused_adjustments(const ClassResults *results, Strings *sentences)
{
    strings_add_all(sentences, (const char *const *)results->list->adjustments.unused.items);
}

void list_new_changes(const ClassResults *results, Strings *sentences)
{
    const json_t *changes = json_object_get(results->list->history, "changes");
    for (size_t i = json_array_size(changes) - results->new_changes; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        const char *tasks = json_text(change, "tasks");
        strings_printf(sentences, "%s: from %s to %s%s%s%s. %s",
                       person_in_words(json_text(change, "name"), json_text(change, "id")).text,
                       points_in_change(change, "from").text, points_in_change(change, "to").text,
                       tasks[0] != '\0' ? " (" : "", tasks, tasks[0] != '\0' ? ")" : "",
                       json_text(change, "why"));
    }
}
