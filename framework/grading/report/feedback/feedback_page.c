/* A student's feedback page. It is made only from their own verdicts and files, so it gives away no
 * answer, no seed and nothing about other students. Its pictures are embedded in it. */
#include "grading/report/page.h"
#include "grading/report/reports.h"
#include "grading/scenes/feedback_scenes.h"

static Path points_of(const TaskPoints *task)
{
    return task->report != NULL && !task->is_adjusted ? path_of("– / %g", task->max)
                                                      : path_of("%g / %g", task->points, task->max);
}

/* A report has no verdict. */
static void write_overview_row(Document *page, const TaskPoints *task, const Verdict *verdict)
{
    if (verdict != NULL) {
        markup(page, "<tr><td><a href=\"#task-%s\">%s %s</a></td><td>", task->id, task->id, task->title);
        page_status(page, verdict->status);
    } else {
        markup(page, "<tr><td>%s %s</td><td><span class=\"badge todo\">%s</span>", task->id, task->title,
               task->is_adjusted ? "Marked by a person" : "Not marked yet");
    }
    markup(page, "</td><td class=\"number\">");
    if (verdict != NULL && task->is_adjusted)
        markup(page, "<span class=\"soft\">adjusted from %g to</span> ", task->automatic);
    markup(page, "%s</td></tr>\n", points_of(task).text);
}

static void write_list(Document *page, const char *heading, const Strings *lines)
{
    if (lines->count == 0)
        return;
    markup(page, "<h3>%s</h3>\n", heading);
    page_list(page, lines);
}

static void write_overview(Document *page, const StudentResult *result, const FinalMark *mark)
{
    markup(page, "<section>\n<div class=\"figures\"><div><b>%g / %g</b>points</div>", mark->total, mark->max);
    if (mark->total != mark->automatic)
        markup(page, "<div><b>%g</b>from the automatic checks</div>", mark->automatic);
    markup(page, "</div>\n<table>\n<tr><th>Task</th><th>Result</th><th class=\"number\">Points</th></tr>\n");
    for (size_t i = 0; i < mark->tasks.count; i++)
        write_overview_row(page, &mark->tasks.items[i],
                           i < result->verdicts.count ? &result->verdicts.items[i] : NULL);
    markup(page, "</table>\n");
    Strings explanation = final_mark_explanation(mark, result->student);
    write_list(page, "How your points came about", &explanation);
    write_list(page, "Notes", &result->marks.notes.lines);
    strings_free(&explanation);
    markup(page, "</section>\n");
}

static void write_case(Document *page, const VerdictPart *part)
{
    const char *const labels[] = {"Given", "Expected", "Got", "Printed"};
    const Text *const values[] = {&part->given, &part->expected, &part->got, &part->printed};
    if (part->given.length + part->got.length + part->printed.length == 0)
        return;
    markup(page, "<table class=\"case\">\n");
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (values[i]->length > 0)
            markup(page, "<tr><th>%s</th><td><pre>%s</pre></td></tr>\n", labels[i], text_string(values[i]));
    markup(page, "</table>\n");
}

/* The lines that the tutor quotes start with a space. */
static void write_finding(Document *page, const Text *finding)
{
    if (finding->length == 0)
        return;
    Strings lines = {0};
    strings_split(&lines, finding->chars, '\n');
    markup(page, "<div class=\"mistake\">");
    FOR_EACH (char *const, line, &lines)
        markup(page, **line == ' ' ? "<pre>%s</pre>" : "<p>%s</p>", *line);
    markup(page, "</div>\n");
    strings_free(&lines);
}

static void write_part(Document *page, const VerdictPart *part, bool repeats_reason)
{
    markup(page, "<h3><span class=\"points soft\">%g / %g</span><code>%s</code> ", part->points,
           part->max_points, part->hook);
    page_status(page, part->status);
    markup(page, "</h3>\n");
    if (part->reason.length > 0 && !repeats_reason)
        markup(page, part->status == VERDICT_ERROR ? "<pre>%s</pre>\n" : "<p>%s</p>\n",
               text_string(&part->reason));
    if (part->clues.length > 0)
        markup(page, "<p class=\"lines\">%s</p>\n", text_string(&part->clues));
    write_case(page, part);
    if (part->working.length > 0)
        markup(page, "<pre>%s</pre>\n", text_string(&part->working));
    if (part->explanation.length > 0)
        markup(page,
               "<div class=\"mistake lines\"><p><b>A known mistake:</b> %s <code class=\"soft\">%s</code></p>"
               "<p>%s</p></div>\n",
               text_string(&part->explanation), verdict_part_mistake(part), text_string(&part->nudge));
    write_finding(page, &part->slip);
    write_finding(page, &part->repair);
}

static bool is_blamed(const Verdict *verdict, size_t line)
{
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        if ((size_t)part->lines[0] == line)
            return true;
    return false;
}

static void write_listing(Document *page, const SubmittedFile *file, const Verdict *verdict)
{
    enum {
        MAX_LISTED_LINES = 2000
    };
    Strings lines = {0};
    strings_split(&lines, text_string(&file->code), '\n');
    markup(page, "<details%s><summary>Your code: %s</summary>\n<pre class=\"listing\">",
           verdict->status >= VERDICT_FAIL ? " open" : "", file->path);
    for (size_t i = 0; i < lines.count && i < MAX_LISTED_LINES; i++)
        if (i + 1 < lines.count || lines.items[i][0] != '\0')
            markup(page,
                   is_blamed(verdict, i + 1) ? "<span class=\"blamed\">%s</span>\n" : "<span>%s</span>\n",
                   lines.items[i]);
    if (lines.count > MAX_LISTED_LINES)
        markup(page, "(%zu more lines)", lines.count - MAX_LISTED_LINES);
    markup(page, "</pre></details>\n");
    strings_free(&lines);
}

static void write_task(Document *page, const StudentResult *result, const TaskPoints *task,
                       const Verdict *verdict)
{
    markup(page, "<section id=\"task-%s\">\n<h2><span class=\"points\">%s</span>%s %s</h2>\n", task->id,
           points_of(task).text, task->id, task->title);
    if (task->is_adjusted)
        markup(page,
               "<p class=\"soft\">Your instructor has adjusted these points. The checks below gave %g.</p>\n",
               task->automatic);
    const char *last_reason = "";
    FOR_EACH (const VerdictPart, part, &verdict->parts) {
        write_part(page, part, string_is(text_string(&part->reason), last_reason));
        last_reason = text_string(&part->reason);
    }
    if (verdict->compiler.length > 0)
        markup(page, "<h3>The compiler says</h3>\n<pre>%s</pre>\n", text_string(&verdict->compiler));
    FOR_EACH (const ChosenFile, chosen, &result->chosen)
        if (string_is(chosen->task->id, task->id))
            write_listing(page, chosen->file, verdict);
    markup(page, "</section>\n");
}

bool write_feedback_page(const StudentResult *result, const FinalMark *mark, Problem *problem)
{
    const GradingSetup *setup = result->setup;
    const Student *student = result->student;
    Document page;
    if (!document_open(&page, result->folder.text, FEEDBACK_PAGE, problem))
        return false;
    page_begin_in_course(&page, setup, student->name);
    if (!string_is(student->id, student->name))
        markup(&page, "<p class=\"soft\">%s</p>\n", student->id);
    markup(&page, "</header>\n");
    write_overview(&page, result, mark);
    for (size_t i = 0; i < setup->tasks.count; i++)
        write_task(&page, result, &mark->tasks.items[i], &result->verdicts.items[i]);
    write_feedback_scenes(&page, result);
    markup(
        &page,
        "<footer>Each function earns an equal share of its task's points: all of it, half if it misses only "
        "a special case, or none. To try again, run <code>./hooke check %d</code>.</footer>\n",
        setup->request->sheet->number);
    page_end(&page);
    return document_close(&page, problem);
}
