/* Reading `due = 2027-05-03 23:59 Europe/Berlin` and `late_penalty = 10% per day, up to 50%`. */
#include "grading/term/deadline.h"

#include "grading/term/spreadsheet.h"
#include "grading/term/timestamp.h"

#include <math.h>

double sheet_max_points(const Sheet *sheet)
{
    double points = 0;
    FOR_EACH (const Task, task, &sheet->tasks)
        points += task->included ? task->points : 0;
    FOR_EACH (const Report, report, &sheet->reports)
        points += report->points;
    return points;
}

/* If the text goes on with these words, after any spaces or commas, this moves past them. */
static bool skip(const char **text, const char *words)
{
    const char *start = *text + strspn(*text, " ,");
    const bool found = string_starts_in_any_case(start, words);
    if (found)
        *text = start + strlen(words);
    return found;
}

/* Reads "10%" or "2 points". */
static bool read_amount(const char **text, double max_points, double *points)
{
    *text += strspn(*text, " ");
    const size_t length = strspn(*text, "0123456789.,");
    if (!cell_to_number(path_of("%.*s", (int)length, *text).text, points))
        return false;
    *text += length;
    if (!skip(text, "%"))
        return skip(text, "points") || skip(text, "point");
    *points *= max_points / 100;
    return true;
}

static bool read_penalty(Deadline *deadline, const char *text, double max_points)
{
    if (!read_amount(&text, max_points, &deadline->penalty))
        return false;
    if (skip(&text, "per day"))
        deadline->period = SECONDS_PER_DAY;
    else if (skip(&text, "per hour"))
        deadline->period = SECONDS_PER_HOUR;
    return (!skip(&text, "up to") || read_amount(&text, max_points, &deadline->max_penalty)) && *text == '\0';
}

static bool read_due_time(Deadline *deadline, const char *text, Problem *problem)
{
    Timestamp due;
    if (!timestamp_read(&due, text, problem))
        return false;
    deadline->has_due_time = true;
    /* Work that is due at 23:59 is in time for the whole of that minute. */
    deadline->due = due.seconds + (due.has_seconds ? 0 : 59);
    return due.has_zone || FAIL(problem, "it has no time zone");
}

bool deadline_read(Deadline *deadline, const Sheet *sheet, Problem *problem)
{
    *deadline = (Deadline){.period = HUGE_VAL, .max_penalty = HUGE_VAL};
    if (sheet->due[0] != '\0' && !read_due_time(deadline, sheet->due, problem))
        return FAIL(problem,
                    "worksheets/sheet%d/tasks.txt says `due = %s`, but %s. Write it like `due = 2027-05-03 "
                    "23:59 Europe/Berlin` or `due = 2027-05-03 23:59 +02:00`.",
                    sheet->number, sheet->due, problem->message);
    return sheet->late_penalty[0] == '\0' ||
           read_penalty(deadline, sheet->late_penalty, sheet_max_points(sheet)) ||
           FAIL(problem,
                "worksheets/sheet%d/tasks.txt says `late_penalty = %s`, which is not clear. Write it like "
                "`10%% per day`, `0.5 points per hour, up to 50%%` or `25%%`.",
                sheet->number, sheet->late_penalty);
}

double late_penalty(const Deadline *deadline, double seconds_late)
{
    if (seconds_late < 1)
        return 0;
    const double periods = fmax(1, ceil(seconds_late / deadline->period));
    return fmin(periods * deadline->penalty, deadline->max_penalty);
}

HandIn hand_in_at(const Deadline *deadline, const char *time)
{
    HandIn hand_in = {0};
    Timestamp handed_in;
    if (!deadline->has_due_time)
        return hand_in;
    const bool is_readable = timestamp_read(&handed_in, time, NULL);
    hand_in.timing = is_readable ? TIMING_KNOWN : TIMING_MAYBE_LATE;
    hand_in.seconds_late = is_readable ? fmax(0, handed_in.seconds - deadline->due) : 0;
    copy_printable(hand_in.status, sizeof hand_in.status, path_of("Submitted at %.100s", time).text);
    return hand_in;
}

HandIn hand_in_of_disagreeing(const HandIn *one, const HandIn *other)
{
    HandIn both = {.timing = TIMING_MAYBE_LATE, .draft = one->draft || other->draft};
    copy_printable(both.status, sizeof both.status,
                   path_of("The team's members differ: \"%s\" and \"%s\"", one->status, other->status).text);
    return both;
}

static Path count_of_unit(double count, const char *unit)
{
    return path_of("%g %s%s", count, unit, count == 1 ? "" : "s");
}

Path duration_in_words(double seconds)
{
    static const char *const names[] = {"day", "hour", "minute", "second"};
    static const double lengths[] = {SECONDS_PER_DAY, SECONDS_PER_HOUR, 60, 1};
    for (size_t unit = 0; unit < 3; unit++) {
        if (seconds < lengths[unit])
            continue;
        const Path large = count_of_unit(floor(seconds / lengths[unit]), names[unit]);
        const double rest = floor(fmod(seconds, lengths[unit]) / lengths[unit + 1]);
        return rest > 0 ? path_of("%s %s", large.text, count_of_unit(rest, names[unit + 1]).text) : large;
    }
    return count_of_unit(floor(seconds), "second");
}
