/* A student's result as Gradescope reads it, and as JUnit XML for GitLab and Artemis. */
#include "grading/report/document.h"
#include "grading/report/reports.h"
#include "grading/stored.h"

static Text story_of(const Verdict *verdict)
{
    Text story = {0};
    verdict_describe(verdict, "", &story);
    if (story.length == 0)
        text_add(&story, text_string(&verdict->message));
    return story;
}

static Text notes_of(const Findings *findings)
{
    Text notes = {0};
    FOR_EACH (char *const, note, &findings->marks.notes.lines)
        text_printf(&notes, "%s\n", *note);
    return notes;
}

static json_t *gradescope_test(const Task *task, const Verdict *verdict)
{
    Text story = story_of(verdict);
    json_t *test =
        json_pack("{s:o, s:s, s:f, s:f, s:s, s:o, s:s, s:s}", "name", json_printable(task->title), "number",
                  task->id, "score", verdict->points, "max_score", task->points, "status",
                  verdict->status == VERDICT_PASS ? "passed" : "failed", "output",
                  json_printable(text_string(&story)), "output_format", "text", "visibility", "visible");
    text_free(&story);
    return test;
}

bool write_gradescope_results(const Findings *findings, Problem *problem)
{
    json_t *tests = json_array();
    for (size_t i = 0; i < findings->verdicts.count; i++)
        json_array_append_new(
            tests, gradescope_test(findings->exam->tasks.items[i].task, &findings->verdicts.items[i]));
    Text notes = notes_of(findings);
    json_t *results =
        json_pack("{s:f, s:i, s:o, s:s, s:s, s:o}", "score", marks_total(&findings->marks), "execution_time",
                  (int)findings->seconds, "output", json_printable(text_string(&notes)), "output_format",
                  "text", "visibility", "visible", "tests", tests);
    text_free(&notes);
    return json_write(path_of("%s/" GRADESCOPE_RESULTS, findings->folder.text).text, results, problem);
}

/* A task that is not written is a failure too: a skipped test would look harmless. */
static void write_junit_case(Document *xml, const Task *task, const Verdict *verdict)
{
    markup(xml, "  <testcase classname=\"sheet%d\" name=\"%s %s\">", task->sheet, task->id, task->title);
    if (verdict->status != VERDICT_PASS) {
        Text story = story_of(verdict);
        markup(xml, "\n    <failure type=\"%s\" message=\"%s\">%s</failure>\n  ",
               verdict_status_name(verdict->status), text_string(&story), text_string(&story));
        text_free(&story);
    }
    markup(xml, "</testcase>\n");
}

bool write_junit_results(const Findings *findings, Problem *problem)
{
    Document xml;
    if (!document_open(&xml, findings->folder.text, JUNIT_RESULTS, problem))
        return false;
    size_t failures = 0;
    FOR_EACH (const Verdict, verdict, &findings->verdicts)
        failures += verdict->status != VERDICT_PASS ? 1 : 0;
    markup(&xml,
           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<testsuite name=\"sheet%d\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"0\">\n",
           findings->exam->request->sheet->number, findings->verdicts.count, failures);
    for (size_t i = 0; i < findings->verdicts.count; i++)
        write_junit_case(&xml, findings->exam->tasks.items[i].task, &findings->verdicts.items[i]);
    Text notes = notes_of(findings);
    markup(&xml, "  <system-out>%s</system-out>\n</testsuite>\n", text_string(&notes));
    text_free(&notes);
    return document_close(&xml, problem);
}
