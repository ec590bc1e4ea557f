/* A row for each student, with a cell for each task. */
#include "grading/report/marks_table.h"

#include "grading/report/page.h"
#include "grading/report/student_links.h"

void write_marks_table(Document *page, const ClassResults *results)
{
    markup(page, "<section id=\"marks\">\n<h2>Marks</h2>\n<table>\n<tr><th>Name</th><th>Id</th>");
    FOR_EACH (const GradedTask, graded_task, &results->setup->tasks)
        markup(page, "<th class=\"number\">%s</th>", graded_task->task->id);
    markup(page, "<th class=\"number\">Total</th></tr>\n");
    FOR_EACH (const Student, student, &results->students->all) {
        markup(page, "<tr><td>");
        write_student_link(page, student);
        markup(page, "</td><td class=\"soft\">%s</td>", student->id);
        Marks marks;
        if (load_student_marks(results, student, &marks)) {
            FOR_EACH (const TaskMarks, task, &marks.tasks)
                markup(page, "<td class=\"number %s\" title=\"%s\">%g</td>",
                       verdict_status_name(task->status), status_label(task->status), task->points);
            markup(page, "<td class=\"number\"><b>%g</b></td></tr>\n", marks_total(&marks));
        } else {
            markup(page, "<td colspan=\"%zu\">Not graded</td></tr>\n", results->setup->tasks.count + 1);
        }
        marks_free(&marks);
    }
    markup(page, "</table>\n</section>\n");
}
