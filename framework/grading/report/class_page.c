/* The instructor's page. It shows how the class did, which mistakes were common, and whose work needs a
 * look. */
#include "grading/pictures.h"
#include "grading/report/marks_table.h"
#include "grading/report/page.h"
#include "grading/report/reports.h"
#include "grading/report/student_links.h"
#include "grading/report/unmatched.h"

#include <math.h>

static void write_head(Document *page, const ClassResults *results)
{
    const GradingSetup *setup = results->setup;
    const Statistics *statistics = &results->statistics;
    page_begin(page, setup->request->sheet, "The class");
    markup(page, "<p class=\"soft\">Graded against %s with seed %d. Confinement: %s.%s</p>\n",
           setup->solutions.origin.text, setup->out.seed, confinement_name(setup->confinement),
           setup->scenes.count == 0 ? " No pictures were made." : "");
    markup(page, "<nav><a href=\"#look\">To look at</a><a href=\"#mistakes\">Mistakes</a><a "
                 "href=\"#marks\">Marks</a>");
    FOR_EACH (const PicturedScene, pictured, &setup->scenes)
        if (pictured->on_contact_sheet)
            markup(page, "<a href=\"#scene-%d\">Scene %d</a>", pictured->scene.number,
                   pictured->scene.number);
    markup(page, "<a href=\"" GRADES_CSV "\">" GRADES_CSV "</a></nav>\n</header>\n");
    markup(page,
           "<section class=\"figures\"><div><b>%zu</b>graded</div><div><b>%.1f</b>mean, of %g points</div>"
           "<div><b>%g</b>median</div><div><b>%zu</b>to look at</div></section>\n",
           statistics->totals.count, statistics->mean, setup->max_points, statistics->median,
           statistics->needing_review);
}

/* There is one bar for each tenth of the points, and one more for full marks. */
static void write_histogram(Document *page, const ClassResults *results)
{
    enum {
        BINS = 10
    };
    const double tallest_bar = 10; /* in CSS's unit rem */
    const double max_points = results->setup->max_points;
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
    markup(page, "<section id=\"look\">\n<h2>Needs review by a person</h2>\n");
    if (results->statistics.needing_review + results->students->warnings.count == 0)
        markup(page, "<p class=\"soft\">Nobody.</p>\n");
    page_list(page, &results->students->warnings);
    markup(page, "<table>\n");
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        load_student_marks(results, student, &marks);
        if (marks.notes.needs_review) {
            markup(page, "<tr><td class=\"who\">");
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
    markup(page, "<section>\n<h2>%s: %zu</h2>\n", heading, people.count);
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
    markup(page, "<table>\n<tr><th class=\"number\">Students</th><th>Task</th><th>Mistake</th>"
                 "<th class=\"who\">For example</th></tr>\n");
    FOR_EACH (const MistakeCount, counted, &statistics->mistakes) {
        markup(page,
               "<tr><td class=\"number\"><b>%zu</b></td><td>%s</td><td class=\"sentence\">%s<br><code "
               "class=\"soft\">%s</code></td><td>",
               counted->count, counted->task->id, counted->mistake.explanation, counted->mistake.id);
        for (size_t i = 0; i < counted->count && i < MAX_EXAMPLES; i++) {
            if (i > 0)
                markup(page, " &middot; ");
            write_student_link(page, counted->examples[i]);
        }
        markup(page, "</td></tr>\n");
    }
    markup(page, "</table>\n</section>\n");
}

static void write_picture(Document *page, const char *url, const char *description)
{
    markup(page, "<a href=\"%s\"><img src=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\" loading=\"lazy\"></a>",
           url, url, description, PICTURE_WIDTH, PICTURE_HEIGHT);
}

/* A contact sheet shows every student's picture of one scene beside the reference. */
static void write_contact_sheet(Document *page, const ClassResults *results, size_t index)
{
    const PicturedScene *pictured = &results->setup->scenes.items[index];
    markup(page,
           "<section id=\"scene-%d\">\n<h2>Scene %d: %s <span class=\"soft\">(task %s)</span></h2>\n"
           "<div class=\"contact\">\n<figure class=\"reference\">",
           pictured->scene.number, pictured->scene.number, pictured->scene.title, pictured->task->id);
    write_picture(page, picture_name(pictured).text, "The reference");
    markup(page, "<figcaption><b>The reference</b></figcaption></figure>\n");
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        const SceneOutcome outcome =
            load_student_marks(results, student, &marks) ? marks.scenes.items[index] : OUTCOME_FAILED;
        marks_free(&marks);
        markup(page, "<figure>");
        if (outcome == OUTCOME_FAILED)
            markup(page, "<div class=\"blank\">Did not run</div>");
        else
            write_picture(page, url_of_student_file(student, picture_name(pictured).text).text,
                          student->name);
        markup(page, "<figcaption>");
        write_student_link(page, student);
        /* Only pictures that differ get a badge. A badge on every picture would hide the few that matter. */
        if (outcome == OUTCOME_DIFFERS)
            page_outcome(page, outcome);
        markup(page, "</figcaption></figure>\n");
    }
    markup(page, "</div>\n</section>\n");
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
    write_mistakes(&page, &results->statistics);
    write_marks_table(&page, results);
    for (size_t i = 0; i < results->setup->scenes.count; i++)
        if (results->setup->scenes.items[i].on_contact_sheet)
            write_contact_sheet(&page, results, i);
    page_end(&page);
    return document_close(&page, problem);
}
