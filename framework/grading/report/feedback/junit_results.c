/* A student's result as JUnit XML, which GitLab and Artemis can read. */
#include "grading/report/document.h"
#include "grading/report/reports.h"

/* A task that is not written counts as a failure, because a skipped test would look harmless. */
static void write_junit_case(Document *xml, const Task *task, const Verdict *verdict)
{
    markup(xml, "  <testcase classname=\"sheet%d\" name=\"%s %s\">", task->sheet, task->id, task->title);
    if (verdict->status != VERDICT_PASS) {
        Text description = verdict_as_text(verdict);
        markup(xml, "\n    <failure type=\"%s\" message=\"%s\">%s</failure>\n  ",
               verdict_status_name(verdict->status), text_string(&description), text_string(&description));
        text_free(&description);
    }
    markup(xml, "</testcase>\n");
}

bool write_junit_results(const StudentResult *result, const FinalMark *mark, Problem *problem)
{
    Document xml;
    if (!document_open(&xml, result->folder.text, JUNIT_RESULTS, problem))
        return false;
    size_t failures = 0;
    FOR_EACH (const Verdict, verdict, &result->verdicts)
        failures += verdict->status != VERDICT_PASS ? 1 : 0;
    markup(&xml,
           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<testsuite name=\"sheet%d\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"0\">\n",
           result->setup->request->sheet->number, result->verdicts.count, failures);
    for (size_t i = 0; i < result->verdicts.count; i++)
        write_junit_case(&xml, result->setup->tasks.items[i].task, &result->verdicts.items[i]);
    Text remarks = remarks_as_text(result, mark);
    markup(&xml, "  <system-out>%s</system-out>\n</testsuite>\n", text_string(&remarks));
    text_free(&remarks);
    return document_close(&xml, problem);
}
