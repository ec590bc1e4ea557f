/* A student's result as the results.json that Gradescope reads. */
#include "grading/report/reports.h"

#include "grading/results/json_files.h"

static json_t *gradescope_test(const Task *task, const Verdict *verdict)
{
    Text description = verdict_as_text(verdict);
    json_t *test = json_pack("{s:o, s:s, s:f, s:f, s:s, s:o, s:s, s:s}", "name", json_printable(task->title),
                             "number", task->id, "score", verdict->points, "max_score", task->points,
                             "status", verdict->status == VERDICT_PASS ? "passed" : "failed", "output",
                             json_printable(text_string(&description)), "output_format", "text", "visibility",
                             "visible");
    text_free(&description);
    return test;
}

bool write_gradescope_results(const StudentResult *result, Problem *problem)
{
    json_t *tests = json_array();
    for (size_t i = 0; i < result->verdicts.count; i++)
        json_array_append_new(
            tests, gradescope_test(result->setup->tasks.items[i].task, &result->verdicts.items[i]));
    Text notes = notes_as_text(&result->marks.notes);
    json_t *results =
        json_pack("{s:f, s:i, s:o, s:s, s:s, s:o}", "score", marks_total(&result->marks), "execution_time",
                  (int)result->seconds, "output", json_printable(text_string(&notes)), "output_format",
                  "text", "visibility", "visible", "tests", tests);
    text_free(&notes);
    return json_write(path_of("%s/" GRADESCOPE_RESULTS, result->folder.text).text, results, problem);
}
