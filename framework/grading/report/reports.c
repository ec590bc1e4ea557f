/* Writing all of a student's reports. */
#include "grading/report/reports.h"

bool write_student_reports(const StudentResult *result, Problem *problem)
{
    FinalMark mark = final_mark_of(result->setup->request, result->student, &result->marks);
    const bool written = write_feedback_page(result, &mark, problem) &&
                         write_gradescope_results(result, &mark, problem) &&
                         write_junit_results(result, &mark, problem);
    final_mark_free(&mark);
    return written;
}

Text remarks_as_text(const StudentResult *result, const FinalMark *mark)
{
    Text remarks = notes_as_text(&result->marks.notes);
    Strings explanation = final_mark_explanation(mark, result->student);
    if (explanation.count > 0)
        text_printf(&remarks, "The total is %g of %g points, and the automatic mark is %g.\n", mark->total,
                    mark->max, mark->automatic);
    FOR_EACH (char *const, sentence, &explanation)
        text_printf(&remarks, "%s\n", *sentence);
    strings_free(&explanation);
    return remarks;
}
