/* A row for each student, with a cell for each task. An adjusted mark has the automatic one beside it. */
#include "grading/report/class_page/marks_table.h"

#include "grading/report/class_page/student_links.h"
#include "grading/report/page.h"

static void write_points(Document *page, double points, double automatic, bool is_adjusted)
{
    if (is_adjusted)
        markup(page, "<s class=\"soft\" title=\"The automatic mark\">%g</s> ", automatic);
    markup(page, "%g", points);
}

static void write_cells(Document *page, const Marks *marks, const FinalMark *mark, bool with_penalty)
{
    for (size_t i = 0; i < mark->tasks.count; i++) {
        const TaskPoints *task = &mark->tasks.items[i];
        if (task->report == NULL)
            markup(page, "<td class=\"number %s\" title=\"%s\" data-value=\"%g\">",
                   verdict_status_name(marks->tasks.items[i].status),
                   status_label(marks->tasks.items[i].status), task->points);
        else
            markup(page,
                   task->is_adjusted
                       ? "<td class=\"number\" data-value=\"%g\">"
                       : "<td class=\"number todo\" title=\"Not marked yet\" data-value=\"%g\">–",
                   task->points);
        if (task->report == NULL || task->is_adjusted)
            write_points(page, task->points, task->automatic, task->report == NULL && task->is_adjusted);
        markup(page, "</td>");
    }
    if (with_penalty)
        markup(page, "<td class=\"number\" data-value=\"%g\">%s</td>", mark->penalty,
               mark->penalty > 0 ? path_of("−%g", mark->penalty).text : "");
    markup(page, "<td class=\"number\" data-value=\"%g\"><b>", mark->total);
    write_points(page, mark->total, mark->automatic, mark->total != mark->automatic);
    markup(page, "</b></td>");
}

void write_marks_table(Document *page, const ClassResults *results)
{
    const GradeRequest *request = results->setup->request;
    const bool with_penalty = request->deadline.penalty > 0;
    markup(page, "<section id=\"marks\" class=\"private\">\n<h2>Marks</h2>\n<table "
                 "class=\"sortable\">\n<thead><tr><th>Name</th><th>Id</th>");
    FOR_EACH (const GradedTask, graded_task, &results->setup->tasks)
        markup(page, "<th class=\"number\">%s</th>", graded_task->task->id);
    FOR_EACH (const Report, report, &request->sheet->reports)
        markup(page, "<th class=\"number\">%s</th>", report->id);
    if (with_penalty)
        markup(page, "<th class=\"number\">Late</th>");
    markup(page, "<th class=\"number\">Total</th></tr></thead>\n<tbody>\n");
    FOR_EACH (const Student, student, &results->students->all) {
        write_student_row(page, student);
        markup(page, "<td>");
        write_student_link(page, student);
        markup(page, "</td><td class=\"soft\">%s</td>", student->id);
        Marks marks;
        if (load_student_marks(results, student, &marks)) {
            FinalMark mark = final_mark_of(request, student, &marks);
            write_cells(page, &marks, &mark, with_penalty);
            final_mark_free(&mark);
        } else {
            markup(page, "<td colspan=\"%zu\">Not graded</td>",
                   results->setup->tasks.count + request->sheet->reports.count + (with_penalty ? 2 : 1));
        }
        markup(page, "</tr>\n");
        marks_free(&marks);
    }
    markup(page, "</tbody>\n</table>\n</section>\n");
}
