/* Most of these sections are a table with a row for each student who has something to show. */
#include "grading/report/class_page/term_sections.h"

#include "grading/history/changes.h"
#include "grading/report/class_page/student_links.h"
#include "grading/report/decisions.h"
#include "grading/report/page.h"
#include "grading/report/reports.h"
#include "grading/results/json_files.h"
#include "grading/submissions/report_files.h"

/* Its heading is written along with its first row. */
typedef struct TableSection {
    Document *page;
    const char *id;
    const char *heading;
    const char *introduction;
    const char *titles[6]; /* of the columns after the name, and then NULL */
    bool is_open;
} TableSection;

static void open_section(TableSection *section)
{
    if (section->is_open)
        return;
    section->is_open = true;
    markup(section->page,
           "<section id=\"%s\" class=\"private\">\n<h2>%s</h2>\n<p class=\"soft\">%s</p>\n<table "
           "class=\"sortable\">\n<thead><tr><th>Name</th>",
           section->id, section->heading, section->introduction);
    for (const char *const *title = section->titles; *title != NULL; title++)
        markup(section->page, "<th>%s</th>", *title);
    markup(section->page, "</tr></thead>\n<tbody>\n");
}

static void start_row(TableSection *section, const Student *student)
{
    open_section(section);
    write_student_row(section->page, student);
    markup(section->page, "<td>");
    write_student_link(section->page, student);
    markup(section->page, " <span class=\"soft\">%s</span></td>",
           string_is(student->id, student->name) ? "" : student->id);
}

static void close_section(const TableSection *section)
{
    if (section->is_open)
        markup(section->page, "</tbody>\n</table>\n</section>\n");
}

static void write_changes(Document *page, const ClassResults *results)
{
    enum {
        MAX_ROWS = 1000
    };
    const json_t *changes = json_object_get(results->list->history, "changes");
    const size_t count = json_array_size(changes);
    const Path introduction =
        path_of("The newest come first, and %zu of the %zu are from this run. " CHANGES_CSV " has them all.",
                results->new_changes, count);
    TableSection section = {
        page, "changes", "Marks that have moved", introduction.text, {"When", "From", "To", "Why"}, false};
    for (size_t shown = 0; shown < count && shown < MAX_ROWS; shown++) {
        const json_t *change = json_array_get(changes, count - 1 - shown);
        const Student *student = find_student(results->students, json_text(change, "id"));
        open_section(&section);
        if (student != NULL)
            start_row(&section, student);
        else
            markup(page, "<tr><td>%s</td>", json_text(change, "name"));
        markup(page,
               "<td class=\"soft unbroken\">%s</td><td "
               "class=\"unbroken\">%s</td><td><b>%s</b></td><td>%s<br><span "
               "class=\"soft\">%s</span></td></tr>\n",
               json_text(change, "date"), points_in_change(change, "from").text,
               points_in_change(change, "to").text, json_text(change, "why"), json_text(change, "tasks"));
    }
    close_section(&section);
}

static const char *consequence(const HandIn *hand_in, const FinalMark *mark)
{
    if (hand_in->timing == TIMING_MAYBE_LATE)
        return "The time is not known, so nothing is deducted. To deduct points, use the adjustments.";
    return mark->lateness.text[0] != '\0' ? mark->lateness.text
                                          : "It was never submitted, and is graded as it is.";
}

static void write_lateness(Document *page, const ClassResults *results)
{
    const Sheet *sheet = results->setup->request->sheet;
    const Path introduction = path_of(
        "%s%s%sThe late penalty is %s.", sheet->due[0] != '\0' ? "The sheet was due " : "", sheet->due,
        sheet->due[0] != '\0' ? ". " : "", sheet->late_penalty[0] != '\0' ? sheet->late_penalty : "not set");
    TableSection section = {
        page, "late", "Late work and drafts", introduction.text, {"Status", "What follows"}, false};
    FOR_EACH (const Student, student, &results->students->all) {
        const HandIn *hand_in = &student->circumstances.hand_in;
        if (!hand_in->draft && hand_in->seconds_late == 0 && hand_in->timing != TIMING_MAYBE_LATE)
            continue;
        FinalMark mark;
        const bool graded = load_final_mark(results, student, &mark);
        start_row(&section, student);
        markup(page, "<td>%s</td><td>%s</td></tr>\n", hand_in->status,
               graded ? consequence(hand_in, &mark) : "Not graded.");
        final_mark_free(&mark);
    }
    close_section(&section);
}

static void write_adjustments(Document *page, const ClassResults *results)
{
    const Path introduction = path_of("From %.1000s.", path_name(results->list->inputs.adjustments.text));
    TableSection section = {
        page, "adjustments", "Adjustments", introduction.text, {"Automatic", "Total", "Decisions"}, false};
    FOR_EACH (const Student, student, &results->students->all) {
        FinalMark mark = {0};
        if (student->circumstances.adjustments.count > 0 && load_final_mark(results, student, &mark) &&
            mark.decisions.count > 0) {
            start_row(&section, student);
            markup(page, "<td>%g</td><td><b>%g</b></td><td>", mark.automatic, mark.total);
            page_list(page, &mark.decisions);
            markup(page, "</td></tr>\n");
        }
        final_mark_free(&mark);
    }
    close_section(&section);
}

static void write_report_row(TableSection *section, const ClassResults *results, const Report *report,
                             const Student *student)
{
    Document *page = section->page;
    Strings files = list_report_files(report, student_results_folder(results->setup, student).text);
    FinalMark mark;
    load_final_mark(results, student, &mark);
    start_row(section, student);
    markup(page, "<td>%s", files.count == 0 ? "Nothing was handed in." : "");
    FOR_EACH (char *const, file, &files)
        markup(page, "%s<a href=\"%s\">%s</a>", file != files.items ? " · " : "",
               url_of_student_file(student, *file).text, path_name(*file));
    markup(page, "</td><td>");
    FOR_EACH (const TaskPoints, task, &mark.tasks) {
        if (task->report == report && task->is_adjusted)
            markup(page, "<b>%g</b>", task->points);
        else if (task->report == report && files.count > 0)
            markup(page, "<span class=\"badge fail\">To mark</span>");
    }
    markup(page, "</td></tr>\n");
    final_mark_free(&mark);
    strings_free(&files);
}

static void write_report(Document *page, const ClassResults *results, const Report *report)
{
    const Path id = path_of("report-%s", report->id);
    const Path heading = path_of("Report %s: %s", report->id, report->title);
    const Path introduction =
        path_of("Give each up to %g points, in a row of the adjustments with the task %s, and grade again.",
                report->points, report->id);
    TableSection section = {page, id.text, heading.text, introduction.text, {"Files", "Points"}, false};
    FOR_EACH (const Student, student, &results->students->all)
        write_report_row(&section, results, report, student);
    close_section(&section);
}

static void write_list(Document *page, const char *heading, const char *introduction,
                       void (*list)(const ClassResults *, Strings *), const ClassResults *results)
{
    Strings lines = {0};
    list(results, &lines);
    if (lines.count > 0) {
        markup(page, "<section class=\"private\">\n<h2>%s: %zu</h2>\n<p class=\"soft\">%s</p>\n", heading,
               lines.count, introduction);
        page_list(page, &lines);
        markup(page, "</section>\n");
    }
    strings_free(&lines);
}

void write_term_sections(Document *page, const ClassResults *results)
{
    write_changes(page, results);
    write_lateness(page, results);
    write_adjustments(page, results);
    write_list(page, "Adjustments that are not used yet", "They apply once there is work to mark.",
               list_unused_adjustments, results);
    write_list(page, "Grades that Hooke did not enter",
               "They are kept in " FILLED_ROSTER ", and count in the term's totals.", list_grades_by_hand,
               results);
    write_list(page, "Locked grades",
               "Moodle will skip these rows. Unlock them in its gradebook before you upload.",
               list_locked_grades, results);
    FOR_EACH (const Report, report, &results->setup->request->sheet->reports)
        write_report(page, results, report);
}
