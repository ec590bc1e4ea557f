/* The results of `hooke check` as text for a person to read. Colour only repeats what the words say, so
 * nothing is lost without it. */
#include "cli/results_print.h"

#include "course/correction.h"
#include "course/errata.h"
#include "course/stub.h"
#include "host/scenes/run_log.h"
#include "platform/files.h"
#include "platform/system.h"

#include <stdio.h>

static const char INDENT[] = "    ";

static const struct {
    const char *word;
    const char *short_word;
    const char *colour; /* as a terminal's escape code */
} STATUS_STYLES[] = {
    [VERDICT_PASS] = {"passed", "ok", "32"},
    [VERDICT_TODO] = {"not written yet", "todo", "33"},
    [VERDICT_FAIL] = {"FAILED", "FAILED", "1;31"},
    [VERDICT_ERROR] = {"ERROR", "ERROR", "1;35"},
};

bool output_is_styled(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return output_is_terminal() && (no_colour == NULL || no_colour[0] == '\0') &&
           (terminal == NULL || !string_is(terminal, "dumb"));
}

static void print_in_colour(VerdictStatus status, const char *words)
{
    if (output_is_styled())
        printf("\033[%sm%s\033[0m", STATUS_STYLES[status].colour, words);
    else
        fputs(words, stdout);
}

/* True if the student has edited the file. If an edited file still behaves like the stub, then the student's
 * code is never reached. */
static bool differs_from_stub(const char *file, const Course *course, const Task *task)
{
    Text mine = {0};
    Text stub = {0};
    const bool differs = file_read(file, &mine, NULL) &&
                         file_read(stub_path(course, task).text, &stub, NULL) &&
                         !string_is(text_string(&mine), text_string(&stub));
    text_free(&mine);
    text_free(&stub);
    return differs;
}

/* The lines that a correction adds may be in the part that the student has replaced, so those alone are no
 * reason to trouble somebody whose answer passes. */
static void print_correction(const Correction *correction, const TaskResult *result, const Course *course)
{
    if (!correction->has_removed_line &&
        (!correction->lacks_added_line || result->verdict.status == VERDICT_PASS))
        return;
    printf("%sThis task's stub was corrected after you got it:\n", INDENT);
    FOR_EACH (char *const, line, &correction->removed)
        printf("%s  was  %s\n", INDENT, *line);
    FOR_EACH (char *const, line, &correction->added)
        printf("%s  now  %s\n", INDENT, *line);
    if (correction->is_untouched)
        printf("%sYou have not started on it, so take the new one: ./hooke reset %s\n", INDENT,
               result->task->id);
    else
        printf("%sMake the same change in your file. The whole new stub is %s.\n", INDENT,
               path_for_user(stub_path(course, result->task).text).text);
}

static void print_task(const TaskResult *result, const Host *host)
{
    const Task *task = result->task;
    const Verdict *verdict = &result->verdict;
    const bool is_partly_written = verdict->status == VERDICT_TODO && verdict->points > 0.0;
    printf("%s %s  ", task->id, task->title);
    print_in_colour(verdict->status,
                    is_partly_written ? "partly written" : STATUS_STYLES[verdict->status].word);
    const Path file = path_for_user(sources_file(&host->sources, task, task->sheet).text);
    printf("  %s\n", file.text);
    if (!task->included)
        printf("%sThis task is left out of your course. You need not write it, and it earns no points.\n",
               INDENT);
    Correction correction = correction_of(host->course, task, file.text);
    if (verdict->status == VERDICT_TODO && !is_partly_written && !correction.is_untouched &&
        differs_from_stub(file.text, host->course, task))
        printf("%sThe file has changed, but it still runs HK_TODO() and does no more than the stub.\n"
               "%sDelete that line, and any `return` that comes before your own code.\n",
               INDENT, INDENT);

    Text description = {0};
    verdict_describe(verdict, INDENT, &description);
    /* If the description ends with a nudge (a question that leads toward the fix), mention the hints on the
     * same line. */
    const Text *nudge = &verdict->parts.items[verdict->parts.count - 1].nudge;
    if (nudge->length > 0 && string_ends_with(description.chars, path_of("%s\n", nudge->chars).text)) {
        text_cut(&description, description.length - 1);
        text_printf(&description, " More: ./hooke hint %s\n", task->id);
    } else if (verdict->status == VERDICT_FAIL) {
        text_printf(&description, "%sStuck? ./hooke hint %s\n", INDENT, task->id);
    }
    fputs(text_string(&description), stdout);
    text_free(&description);
    if (task->included)
        print_correction(&correction, result, host->course);
    correction_free(&correction);
}

void print_report(const ReportFolder *folder)
{
    printf("%s %s  a person marks this report  %s/\n", folder->report->id, folder->report->title,
           folder->path.text);
    if (folder->files.count == 0) {
        fputs(INDENT, stdout);
        print_in_colour(VERDICT_TODO, "There are no files to hand in yet.");
        puts(" Put yours into that folder; they may be of any type.");
    }
    FOR_EACH (const ReportFile, file, &folder->files)
        printf("%s%s  %s\n", INDENT, file->name, size_in_words(file->bytes).text);
    FOR_EACH (char *const, name, &folder->skipped)
        printf("%s%s is not handed in: it is empty, a link to a folder, or has a name that grading skips.\n",
               INDENT, *name);
    Problem problem;
    if (!report_folder_fits(folder, &problem))
        printf("%s%s\n", INDENT, problem.message);
}

void print_tasks(const CheckResults *results, const Host *host)
{
    FOR_EACH (const TaskResult, result, &results->tasks)
        print_task(result, host);
    FOR_EACH (const ReportFolder, folder, &results->reports)
        print_report(folder);
}

void print_errata(const Course *course, const Sheet *sheet)
{
    const Path errata = errata_of(course, sheet);
    if (errata.text[0] != '\0')
        printf("Sheet %d has errata: %s\n", sheet->number,
               path_for_user(path_of("%s/%s", course->root.text, errata.text).text).text);
}

void print_repairs(const TaskResult *result, const Host *host, bool with_heading)
{
    const Task *task = result->task;
    Text repairs = {0};
    verdict_describe_repairs(&result->verdict, INDENT, &repairs);
    if (repairs.length > 0)
        putchar('\n');
    if (repairs.length > 0 && with_heading)
        printf("%s %s  %s\n", task->id, task->title,
               path_for_user(sources_file(&host->sources, task, task->sheet).text).text);
    fputs(text_string(&repairs), stdout);
    text_free(&repairs);
}

static void print_difference(const SceneResult *result)
{
    const Comparison *comparison = &result->comparison;
    print_in_colour(VERDICT_FAIL, "differs");
    printf("  from %.2f s on", comparison->leaves_at);
    if (comparison->furthest[0] != '\0')
        printf(" (\"%s\" first)", comparison->furthest);
    if (isfinite(comparison->max_error))
        printf(", by up to %.3g m", comparison->max_error);
    printf(". Look: ./hooke run %d", result->scene.number);
}

/* While a scene calls unwritten tasks, its distance from the reference says nothing about the rest. */
static void print_unwritten(const SceneResult *result)
{
    Text tasks = {0};
    text_add_task_ids(&tasks, &result->unwritten);
    print_in_colour(VERDICT_TODO, "waiting");
    printf(" for you to write %s", text_string(&tasks));
    text_free(&tasks);
}

void print_scenes(const CheckResults *results)
{
    if (results->scenes.count > 0)
        putchar('\n');
    FOR_EACH (const SceneResult, result, &results->scenes) {
        printf("Scene %d %s  ", result->scene.number, result->scene.title);
        if (result->comparison.status == SCENE_MATCH)
            print_in_colour(VERDICT_PASS, "matches");
        else if (result->unwritten.count > 0)
            print_unwritten(result);
        else if (result->comparison.status == SCENE_DIFFERS)
            print_difference(result);
        else if (result->comparison.status == SCENE_ERROR)
            print_in_colour(VERDICT_ERROR, "ERROR");
        else
            print_in_colour(VERDICT_TODO, "no reference");
        putchar('\n');
        if (result->failure.kind == FAILURE_COMPILE)
            printf("%s%s does not compile.\n", INDENT, result->failure.file);
        else if (result->failure.kind != FAILURE_NONE &&
                 (result->scene.comparison.horizon > 0 || result->scene.broken))
            printf("%s%.*s\n", INDENT, (int)strcspn(result->failure.message, "\n"), result->failure.message);
    }
}

void print_total(const CheckResults *results)
{
    double for_reports = 0.0;
    FOR_EACH (const ReportFolder, folder, &results->reports)
        for_reports += folder->report->points;
    printf("\n%.4g of %.4g points", results->points, results->max_points);
    if (for_reports > 0.0)
        printf(", and up to %.4g more that a person gives", for_reports);
    putchar('\n');
}

static void print_sheet(const CheckResults *results, const Sheet *sheet)
{
    double points = 0.0;
    double max_points = 0.0;
    FOR_EACH (const TaskResult, result, &results->tasks)
        if (result->task->sheet == sheet->number) {
            points += result->verdict.points;
            max_points += result->verdict.max_points;
        }
    printf("Sheet %d  %s  (%.4g of %.4g)\n ", sheet->number, sheet->title, points, max_points);
    FOR_EACH (const TaskResult, result, &results->tasks)
        if (result->task->sheet == sheet->number) {
            printf("   %s ", result->task->id);
            print_in_colour(result->verdict.status, STATUS_STYLES[result->verdict.status].short_word);
        }
    FOR_EACH (const Report, report, &sheet->reports)
        printf("   %s report", report->id);
    putchar('\n');
}

void print_course(const CheckResults *results, const Host *host)
{
    FOR_EACH (const Sheet, sheet, &host->course->sheets)
        print_sheet(results, sheet);
    print_total(results);

    const TaskResult *next = results_next_task(results);
    if (next == NULL) {
        puts(results->reports.count > 0 ? "Every task that Hooke can check passes." : "Every task passes.");
        return;
    }
    fputs("\nNext: ", stdout);
    print_task(next, host);
    printf("%sRead %s, then: ./hooke check %s --watch\n", INDENT,
           worksheet_for_user(host->course, next->task).text, next->task->id);
    print_errata(host->course, course_sheet(host->course, next->task->sheet, NULL));
}
