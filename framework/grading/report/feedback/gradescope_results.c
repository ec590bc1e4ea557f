/* A student's result as the results.json that Gradescope reads. */
#include "grading/report/reports.h"

#include "grading/results/json_files.h"

/* A report has no verdict. */
static json_t *gradescope_test(const TaskPoints *task, const Verdict *verdict)
{
    Text description = verdict != NULL ? verdict_as_text(verdict) : (Text){0};
    if (verdict != NULL && task->is_adjusted)
        text_printf(&description, "\nThe instructor has adjusted this task. Its automatic mark is %g.",
                    task->automatic);
    const bool passed =
        verdict != NULL && !task->is_adjusted ? verdict->status == VERDICT_PASS : task->points >= task->max;
    json_t *test = json_pack(
        "{s:o, s:s, s:f, s:f, s:s, s:o, s:s, s:s}", "name", json_printable(task->title), "number", task->id,
        "score", task->points, "max_score", task->max, "status", passed ? "passed" : "failed", "output",
        json_printable(text_string(&description)), "output_format", "text", "visibility", "visible");
    text_free(&description);
    return test;
}

bool write_gradescope_results(const StudentResult *result, const FinalMark *mark, Problem *problem)
{
    json_t *tests = json_array();
    for (size_t i = 0; i < mark->tasks.count; i++) {
        const TaskPoints *task = &mark->tasks.items[i];
        if (task->report == NULL || task->is_adjusted)
            json_array_append_new(
                tests, gradescope_test(task, task->report == NULL ? &result->verdicts.items[i] : NULL));
    }
    Text remarks = remarks_as_text(result, mark);
    json_t *results = json_pack("{s:f, s:i, s:o, s:s, s:s, s:o}", "score", mark->total, "execution_time",
                                (int)result->seconds, "output", json_printable(text_string(&remarks)),
                                "output_format", "text", "visibility", "visible", "tests", tests);
    text_free(&remarks);
    return json_write(path_of("%s/" GRADESCOPE_RESULTS, result->folder.text).text, results, problem);
}
