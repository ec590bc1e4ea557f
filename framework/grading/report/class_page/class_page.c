/* The instructor's page. It shows how the class did, which mistakes were common, and whose work needs a
 * look. */
#include "grading/copying/copying.h"
#include "grading/report/class_page/controls.h"
#include "grading/report/class_page/marks_table.h"
#include "grading/report/class_page/student_links.h"
#include "grading/report/class_page/term_sections.h"
#include "grading/report/page.h"
#include "grading/report/reports.h"
#include "grading/report/unmatched.h"
#include "grading/visual_check/visual_check.h"

#include <math.h>

static void write_navigation(Document *page, const GradingSetup *setup)
{
    markup(page, "<nav><a class=\"private\" href=\"#look\">To look at</a><a href=\"#mistakes\">Mistakes</a>"
                 "<a class=\"private\" href=\"#marks\">Marks</a>");
    FOR_EACH (const Report, report, &setup->request->sheet->reports)
        markup(page, "<a class=\"private\" href=\"#report-%s\">Report %s</a>", report->id, report->id);
    FOR_EACH (const PicturedScene, pictured, &setup->scenes)
        if (pictured->on_class_page)
            markup(page, "<a href=\"#scene-%d\">Scene %d</a>", pictured->scene.number,
                   pictured->scene.number);
    markup(page, "<a class=\"private\" href=\"" COPYING_PAGE "\">Similar answers</a>");
    markup(page, "<a class=\"private\" href=\"" GRADES_CSV "\">" GRADES_CSV "</a></nav>\n");
}

/* Leaves the <main> element open. While that is the target of the URL, the style sheet hides whatever has the
 * class "private". */
static void write_head(Document *page, const ClassResults *results)
{
    const GradingSetup *setup = results->setup;
    const Statistics *statistics = &results->statistics;
    page_begin_in_course(page, setup, "The class");
    markup(page, "</header>\n<main id=\"nameless\">\n");
    markup(page, "<p class=\"soft private\">Graded against %s with seed %d. Confinement: %s.%s</p>\n",
           setup->solutions.origin.text, setup->out.seed, confinement_name(setup->confinement),
           setup->scenes.count == 0 ? " No pictures were made." : "");
    markup(page, "<div class=\"toolbar\">\n");
    write_navigation(page, setup);
    write_controls(page);
    markup(page, "</div>\n");
    markup(page,
           "<section class=\"figures\"><div><b>%zu</b>graded</div><div><b>%.1f</b>mean, of %g points</div>"
           "<div><b>%g</b>median</div><div><b>%zu</b>to look at</div></section>\n",
           statistics->totals.count, statistics->mean, sheet_max_points(setup->request->sheet),
           statistics->median, statistics->needing_review);
}

/* There is one bar for each tenth of the points, and one more for full marks. */
static void write_histogram(Document *page, const ClassResults *results)
{
    enum {
        BINS = 10
    };
    const double tallest_bar = 10; /* in CSS's unit rem */
    const double max_points = sheet_max_points(results->setup->request->sheet);
    size_t counts[BINS + 1] = {0};
    size_t largest_count = 1;
    FOR_EACH (const double, total, &results->statistics.totals) {
        const size_t bin = (size_t)fmin(*total / max_points * BINS + 1e-6, BINS);
        largest_count = ++counts[bin] > largest_count ? counts[bin] : largest_count;
    }
    markup(page, "<section>\n<h2>Spread of marks</h2>\n<div class=\"histogram\">");
    for (size_t bin = 0; bin <= BINS; bin++)
        markup(page, "<div>%s<i style=\"height:%.1frem\"></i><span>%g</span></div>",
               counts[bin] > 0 ? path_of("%zu", counts[bin]).text : "",
               tallest_bar * (double)counts[bin] / (double)largest_count, max_points * (double)bin / BINS);
    markup(page, "</div>\n<p class=\"soft\">Students, by their points. A bar reaches from its number up to "
                 "the next.</p>\n</section>\n");
}

static void write_tasks(Document *page, const ClassResults *results)
{
    static const VerdictStatus order[] = {VERDICT_PASS, VERDICT_FAIL, VERDICT_ERROR, VERDICT_TODO};
    const Statistics *statistics = &results->statistics;
    markup(page, "<section>\n<h2>By task</h2>\n");
    for (size_t i = 0; i < statistics->tasks.count; i++) {
        const Task *task = results->setup->tasks.items[i].task;
        const TaskStatistics *counted = &statistics->tasks.items[i];
        markup(
            page, "<div><span class=\"points soft\">mean %.1f of %g</span>%s %s</div>\n<div class=\"stack\">",
            counted->points / fmax((double)statistics->totals.count, 1), task->points, task->id, task->title);
        for (size_t k = 0; k < COUNT_OF(order); k++)
            if (counted->with_status[order[k]] > 0)
                markup(page, "<span class=\"%s\" style=\"flex-grow:%zu\" title=\"%s\">%zu</span>",
                       verdict_status_name(order[k]), counted->with_status[order[k]], status_label(order[k]),
                       counted->with_status[order[k]]);
        markup(page, "</div>\n");
    }
    for (size_t k = 0; k < COUNT_OF(order); k++) {
        page_status(page, order[k]);
        markup(page, "\n");
    }
    markup(page, "</section>\n");
}

static void write_review_list(Document *page, const ClassResults *results)
{
    markup(page, "<section id=\"look\" class=\"private\">\n<h2>Needs review by a person</h2>\n");
    if (results->statistics.needing_review + results->students->warnings.count == 0)
        markup(page, "<p class=\"soft\">Nobody.</p>\n");
    page_list(page, &results->students->warnings);
    markup(page, "<table>\n");
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        load_student_marks(results, student, &marks);
        if (marks.notes.needs_review) {
            write_student_row(page, student);
            markup(page, "<td class=\"who\">");
            write_student_link(page, student);
            markup(page, " <span class=\"soft\">%s</span></td><td>",
                   string_is(student->id, student->name) ? "" : student->id);
            page_list(page, &marks.notes.lines);
            markup(page, "</td></tr>\n");
        }
        marks_free(&marks);
    }
    markup(page, "</table>\n</section>\n");
}

static void write_people(Document *page, const char *heading, void (*list)(const ClassResults *, Strings *),
                         const ClassResults *results)
{
    Strings people = {0};
    list(results, &people);
    markup(page, "<section class=\"private\">\n<h2>%s: %zu</h2>\n", heading, people.count);
    page_list(page, &people);
    markup(page, "</section>\n");
    strings_free(&people);
}

static void write_mistakes(Document *page, const Statistics *statistics)
{
    markup(page, "<section id=\"mistakes\">\n<h2>The most common mistakes</h2>\n");
    if (statistics->mistakes.count == 0) {
        markup(page, "<p class=\"soft\">No known mistake was seen.</p>\n</section>\n");
        return;
    }
    markup(page, "<table class=\"sortable\">\n<thead><tr><th "
                 "class=\"number\">Students</th><th>Task</th><th>Mistake</th>"
                 "<th class=\"who private\">For example</th></tr></thead>\n<tbody>\n");
    FOR_EACH (const MistakeCount, counted, &statistics->mistakes) {
        markup(page,
               "<tr><td class=\"number\"><b>%zu</b></td><td>%s</td><td class=\"sentence\">%s<br><code "
               "class=\"soft\">%s</code></td><td class=\"private\">",
               counted->count, counted->task->id, counted->mistake.explanation, counted->mistake.id);
        for (size_t i = 0; i < counted->count && i < MAX_EXAMPLES; i++) {
            if (i > 0)
                markup(page, " &middot; ");
            write_student_link(page, counted->examples[i]);
        }
        markup(page, "</td></tr>\n");
    }
    markup(page, "</tbody>\n</table>\n</section>\n");
}

bool write_class_page(const ClassResults *results, Problem *problem)
{
    Document page;
    if (!document_open(&page, results->setup->out.path.text, CLASS_PAGE, problem))
        return false;
    write_head(&page, results);
    markup(&page, "<div class=\"beside\">\n");
    write_histogram(&page, results);
    write_tasks(&page, results);
    markup(&page, "</div>\n");
    write_review_list(&page, results);
    if (results->roster != NULL) {
        if (results->roster->doubts.count > 0)
            write_people(&page, "In doubt, and so not entered in the roster", list_in_doubt, results);
        markup(&page, "<div class=\"beside\">\n");
        write_people(&page, "On the roster, without a submission", list_only_on_roster, results);
        write_people(&page, "Graded, but not found on the roster", list_not_on_roster, results);
        markup(&page, "</div>\n");
    }
    write_term_sections(&page, results);
    write_mistakes(&page, &results->statistics);
    write_marks_table(&page, results);
    TileFiles files = {.out = results->setup->out.path.text};
    write_visual_check(&page, results, &files);
    markup(&page, "</main>\n");
    write_script(&page);
    page_end(&page);
    return tile_files_finish(&files, document_close(&page, problem), problem);
}
