/* Working out the mark, and putting each step into words. */
#include "grading/term/final_mark.h"

#include "base/random.h"
#include "grading/term/spreadsheet.h"

#include <math.h>

/* Removes the noise that sums of decimals leave, so that equal marks are equal. */
static double tidy(double points)
{
    return round(points * 1e6) / 1e6;
}

static Path points_in_words(double points)
{
    return path_of("%g point%s", points, points == 1 ? "" : "s");
}

/* The row whose `set` counts for the task, or NULL. */
static const Adjustment *deciding_row(const Student *student, const char *task)
{
    const Adjustment *deciding = NULL;
    FOR_EACH (const Adjustment, adjustment, &student->circumstances.adjustments)
        if (adjustment->sets && string_is(adjustment->task, task) && (deciding == NULL || deciding->for_team))
            deciding = adjustment;
    return deciding;
}

/* `task` is the whole sheet if its id is "". */
static void describe(Strings *sentences, const TaskPoints *task, const Adjustment *adjustment, bool counts,
                     bool with_automatic)
{
    Text words = {0};
    text_printf(&words, "%s:", task->id[0] != '\0' ? task->id : "The whole sheet");
    const size_t start = words.length;
    if (adjustment->sets && !counts)
        text_printf(&words, " the team has %s, but this member has a mark of their own;",
                    points_in_words(adjustment->set).text);
    else if (adjustment->sets && task->report != NULL)
        text_printf(&words, " marked with %g of %s;", adjustment->set, points_in_words(task->max).text);
    else if (adjustment->sets)
        text_printf(&words, " set to %s;", points_in_words(adjustment->set).text);
    if (adjustment->add != 0)
        text_printf(&words, " %s %s;", points_in_words(fabs(adjustment->add)).text,
                    adjustment->add > 0 ? "added" : "taken off");
    if (with_automatic && task->report == NULL && words.length > start)
        text_printf(&words, " the automatic mark is %g;", task->automatic);
    if (adjustment->extra_days > 0)
        text_printf(&words, " the deadline is extended by %s;",
                    duration_in_words(adjustment->extra_days * SECONDS_PER_DAY).text);
    if (words.length > start)
        words.chars[words.length - 1] = '.';
    if (adjustment->comment[0] != '\0')
        text_printf(&words, " %s", adjustment->comment);
    if (words.length > start)
        strings_add(sentences, words.chars);
    text_free(&words);
}

static void adjust(FinalMark *mark, TaskPoints *task, const Student *student)
{
    const Adjustment *deciding = deciding_row(student, task->id);
    double points = deciding != NULL ? deciding->set : task->points;
    FOR_EACH (const Adjustment, adjustment, &student->circumstances.adjustments) {
        if (!string_is(adjustment->task, task->id))
            continue;
        points += adjustment->add;
        task->is_adjusted = task->is_adjusted || adjustment->sets || adjustment->add != 0;
        describe(&mark->decisions, task, adjustment, adjustment == deciding, true);
        describe(&mark->bare_decisions, task, adjustment, adjustment == deciding, false);
    }
    task->points = fmin(fmax(points, 0), task->max);
    if (tidy(task->points) != tidy(points))
        strings_printf(&mark->decisions, "%s cannot have %s than %s.",
                       task->id[0] != '\0' ? task->id : "The sheet", points < 0 ? "fewer" : "more",
                       points_in_words(task->points).text);
}

double extra_days_of(const Student *student)
{
    double days = 0;
    FOR_EACH (const Adjustment, adjustment, &student->circumstances.adjustments)
        days += adjustment->extra_days;
    return days;
}

static void deduct_for_lateness(FinalMark *mark, const GradeRequest *request, const Student *student)
{
    const double late = student->circumstances.hand_in.seconds_late;
    if (late <= 0)
        return;
    const double extension = extra_days_of(student) * SECONDS_PER_DAY;
    const bool is_overruled = deciding_row(student, "") != NULL;
    mark->penalty =
        is_overruled ? 0 : tidy(fmin(late_penalty(&request->deadline, late - extension), mark->total));
    mark->total -= mark->penalty;
    const Path past_extension = extension == 0      ? path_of("%s", "")
                                : late <= extension ? path_of(", within the extension")
                                                    : path_of(", which is %s past the extension",
                                                              duration_in_words(late - extension).text);
    const Path cost =
        mark->penalty > 0
            ? path_of("That costs %s (%s)%s.", points_in_words(mark->penalty).text,
                      request->sheet->late_penalty, tidy(mark->total) == 0 ? ", which leaves none" : "")
            : path_of("Nothing is deducted.");
    mark->lateness =
        path_of("Handed in %s late%s. %s", duration_in_words(late).text, past_extension.text, cost.text);
}

FinalMark final_mark_of(const GradeRequest *request, const Student *student, const Marks *marks)
{
    FinalMark mark = {.max = sheet_max_points(request->sheet), .automatic = tidy(marks_total(marks))};
    FOR_EACH (const Task, task, &request->sheet->tasks) {
        if (!task->included)
            continue;
        const double points = marks->tasks.items[mark.tasks.count].points;
        LIST_ADD(&mark.tasks, (TaskPoints){task->id, task->title, NULL, task->points, points, points, false});
    }
    FOR_EACH (const Report, report, &request->sheet->reports)
        LIST_ADD(&mark.tasks, (TaskPoints){report->id, report->title, report, report->points, 0, 0, false});
    FOR_EACH (TaskPoints, task, &mark.tasks) {
        adjust(&mark, task, student);
        mark.total += task->points;
    }
    deduct_for_lateness(&mark, request, student);
    TaskPoints whole = {.id = "", .max = mark.max, .automatic = mark.automatic, .points = mark.total};
    adjust(&mark, &whole, student);
    mark.total = tidy(whole.points);
    return mark;
}

void final_mark_free(FinalMark *mark)
{
    LIST_FREE(&mark->tasks);
    strings_free(&mark->decisions);
    strings_free(&mark->bare_decisions);
}

static bool differs_from_roster(const FinalMark *mark, const Circumstances *circumstances)
{
    double grade = 0;
    return circumstances->grade_by_hand[0] != '\0' &&
           (!cell_to_number(circumstances->grade_by_hand, &grade) ||
            fabs(grade - mark->total / mark->max * circumstances->roster_maximum) > 0.0051);
}

Strings final_mark_explanation(const FinalMark *mark, const Student *student)
{
    const Circumstances *circumstances = &student->circumstances;
    Strings sentences = {0};
    strings_add_all(&sentences, (const char *const *)mark->decisions.items);
    FOR_EACH (const TaskPoints, task, &mark->tasks)
        if (task->report != NULL && !task->is_adjusted)
            strings_printf(&sentences, "%s is marked by a person, and has no points yet.", task->id);
    if (mark->lateness.text[0] != '\0')
        strings_add(&sentences, mark->lateness.text);
    if (differs_from_roster(mark, circumstances))
        strings_printf(&sentences,
                       "The gradebook has the grade %s (out of %g), which was entered by hand and is kept.",
                       circumstances->grade_by_hand, circumstances->roster_maximum);
    return sentences;
}

uint64_t hash_circumstances(uint64_t hash, const Circumstances *circumstances)
{
    hash = hash_string(hash, path_of("%.0f %s %g", circumstances->hand_in.seconds_late,
                                     circumstances->grade_by_hand, circumstances->roster_maximum)
                                 .text);
    FOR_EACH (const Adjustment, adjustment, &circumstances->adjustments) {
        const double numbers[] = {adjustment->sets, adjustment->set, adjustment->add, adjustment->extra_days,
                                  adjustment->for_team};
        hash = hash_bytes(hash, numbers, sizeof numbers);
        hash = hash_string(hash_string(hash, adjustment->task), adjustment->comment);
    }
    return hash;
}
