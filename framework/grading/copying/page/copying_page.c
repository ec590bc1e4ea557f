/* The page has a table of the pairs, and then as many of them side by side as there is room for. */
#include "grading/copying/page/copying_page.h"

#include "grading/copying/copying.h"
#include "grading/copying/page/listing.h"
#include "grading/copying/page/reasons.h"
#include "grading/report/class_page/student_links.h"
#include "grading/report/page.h"
#include "grading/report/reports.h"

static const char *const style[] = {
    "body { max-width: 96rem; }",
    "header p { max-width: 52rem; }",
    "mark { background: #ffdf8e; color: inherit; }",
    ".listing i, i.uncommon { background: #e2ecf7; font-style: normal; }",
    ".pair h2 .badge { margin-left: .5rem; vertical-align: middle; }",
    ".pair li { margin: .25rem 0; }",
    ".pair li code { padding: .1rem .3rem; background: var(--paper); border-radius: 4px; }",
    ".sides { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; }",
    ".sides > div { min-width: 0; }",
    ".sides h4 { margin: .5rem 0 0; }",
    ".sides .listing { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 12px; padding-left: 0; }",
    ".sides .listing span { display: block; padding-left: 3rem; }",
    ".sides .listing span::before { margin-left: -3rem; }",
};

enum {
    MAX_ROWS = 300,
    MAX_TABLE_BYTES = 150000,
};

/* One of the two lists of pairs. */
typedef struct Part {
    const Pairs *pairs;
    const char *anchor; /* a pair's number follows it */
    size_t max_shown;   /* side by side */
    long max_bytes;     /* once they have taken this much, no more code is shown */
} Part;

typedef struct CopyingPage {
    Document document;
    const Ranking *ranking;
    const Sheet *sheet;
} CopyingPage;

static const Author *author_at(const CopyingPage *page, size_t author)
{
    return indexed_author(&page->ranking->index, author);
}

static long bytes_written(const CopyingPage *page)
{
    return ftell(page->document.file);
}

static void write_author(CopyingPage *page, size_t position)
{
    const Author *author = author_at(page, position);
    if (author->student != NULL)
        markup(&page->document, "<a href=\"%s\">%s</a>",
               url_of_student_file(author->student, FEEDBACK_PAGE).text, author->name);
    else
        markup(&page->document, "%s", author->name);
    if (author->origin != NULL && !string_is(author->origin, author->name))
        markup(&page->document, " <span class=\"soft\">(%s)</span>", path_of("%.300s", author->origin).text);
}

static void write_badge(CopyingPage *page, const Pair *pair)
{
    markup(&page->document, pair->stands_out ? "<span class=\"badge fail\">Stands out</span>"
                                             : "<span class=\"badge todo\">Could be chance</span>");
}

static void write_table(CopyingPage *page, const Part *part)
{
    Document *document = &page->document;
    const long limit = bytes_written(page) + MAX_TABLE_BYTES;
    markup(document, "<table>\n<tr><th>Pair</th><th>Who</th><th>Is like</th><th class=\"number\">Score</th>"
                     "<th></th></tr>\n");
    size_t number = 1;
    for (; number <= part->pairs->count && number <= MAX_ROWS && bytes_written(page) < limit; number++) {
        const Pair *pair = &part->pairs->items[number - 1];
        if (number <= part->max_shown)
            markup(document, "<tr><td><a href=\"#%s-%zu\">%zu</a></td><td>", part->anchor, number, number);
        else
            markup(document, "<tr><td>%zu</td><td>", number);
        write_author(page, pair->student);
        markup(document, "</td><td>");
        write_author(page, pair->other);
        markup(document, "</td><td class=\"number\">%.1f</td><td>", pair->score);
        write_badge(page, pair);
        markup(document, "</td></tr>\n");
    }
    markup(document, "</table>\n");
    if (number <= part->pairs->count)
        markup(document, "<p>%zu more have lower scores, and are left out.</p>\n",
               part->pairs->count - number + 1);
}

static void write_overview(CopyingPage *page, const Part *pairs, const Part *solutions)
{
    Document *document = &page->document;
    markup(document, "<section>\n<h2>Pairs</h2>\n");
    if (pairs->pairs->count == 0 || !pairs->pairs->items[0].stands_out)
        markup(document, "<p>No pair stands out.%s</p>\n",
               pairs->pairs->count > 0 ? " These are the closest, and honest classes have such pairs too."
                                       : "");
    if (pairs->pairs->count > 0)
        write_table(page, pairs);
    markup(document, "</section>\n<section>\n<h2>Like the solutions</h2>\n");
    markup(document, "<p>%s</p>\n",
           solutions->pairs->count == 0
               ? "Nobody is unusually close to the solutions."
               : "A short task has few right answers, so look for the solutions' comments and names.");
    if (solutions->pairs->count > 0)
        write_table(page, solutions);
    markup(document, "</section>\n");
}

static void write_rest_of_group(CopyingPage *page, const Pair *pair)
{
    const Ranking *ranking = page->ranking;
    Strings names = {0};
    for (size_t author = 0; author < ranking->index.authors->count; author++)
        if (author != pair->student && author != pair->other &&
            ranking->group_of[author] == ranking->group_of[pair->student])
            strings_add(&names, author_at(page, author)->name);
    Text joined = join_first_few(&names);
    if (names.count > 0)
        markup(&page->document,
               "<p>Other pairs connect them with %s. Such a group may have one source.</p>\n",
               text_string(&joined));
    text_free(&joined);
    strings_free(&names);
}

static void write_side(CopyingPage *page, size_t author, size_t task, const SharedFeatures *shared)
{
    markup(&page->document, "<div><h4>%s</h4>\n", author_at(page, author)->name);
    write_highlighted_answer(&page->document, &author_at(page, author)->answers.items[task], shared);
    markup(&page->document, "</div>\n");
}

static void write_task(CopyingPage *page, const Evidence *evidence, size_t task, bool is_open)
{
    Document *document = &page->document;
    const Pair *pair = evidence->pair;
    SharedFeatures in_first = shared_features(evidence, pair->student, task);
    SharedFeatures in_second = shared_features(evidence, pair->other, task);
    if (in_first.count > 0) {
        const Task *course_task = included_task(page->sheet, task);
        markup(document, "<h3>%s %s</h3>\n<ul>\n", course_task->id, course_task->title);
        write_reasons(document, evidence, task, &in_first);
        markup(document, "</ul>\n<details%s><summary>%s side by side</summary>\n<div class=\"sides\">\n",
               is_open ? " open" : "", path_name(course_task->file));
        write_side(page, pair->student, task, &in_first);
        write_side(page, pair->other, task, &in_second);
        markup(document, "</div></details>\n");
    }
    LIST_FREE(&in_first);
    LIST_FREE(&in_second);
}

static void write_pair(CopyingPage *page, const Part *part, size_t number, long limit)
{
    Document *document = &page->document;
    const Pair *pair = &part->pairs->items[number - 1];
    markup(document, "<section class=\"pair\" id=\"%s-%zu\">\n<h2>%zu. ", part->anchor, number, number);
    write_author(page, pair->student);
    markup(document, " and ");
    write_author(page, pair->other);
    write_badge(page, pair);
    markup(document, "</h2>\n");
    if (pair->stands_out && author_at(page, pair->other)->kind != AUTHOR_SOLUTIONS)
        write_rest_of_group(page, pair);
    Evidence evidence = evidence_for(page->ranking, pair);
    size_t task = 0;
    for (; task < evidence.index->task_count && bytes_written(page) < limit; task++)
        write_task(page, &evidence, task, pair->stands_out);
    if (task < evidence.index->task_count)
        markup(document,
               "<p class=\"soft\">There is no room for more code. It is in " CODE_FOLDER "/students/.</p>\n");
    evidence_free(&evidence);
    markup(document, "</section>\n");
}

static void write_pairs(CopyingPage *page, const Part *part)
{
    const long limit = bytes_written(page) + part->max_bytes;
    for (size_t number = 1; number <= part->pairs->count && number <= part->max_shown; number++)
        write_pair(page, part, number, limit);
}

static void write_header(CopyingPage *page, const Strings *warnings)
{
    Document *document = &page->document;
    size_t counts[AUTHOR_SOLUTIONS] = {0};
    FOR_EACH (const Author, author, page->ranking->index.authors)
        counts[author->kind]++;
    page_begin(document, page->sheet, "Similar answers");
    markup(document, "<style>\n");
    for (size_t i = 0; i < COUNT_OF(style); i++)
        fprintf(document->file, "%s\n", style[i]);
    markup(document, "</style>\n<nav><a href=\"" CLASS_PAGE "\">The class page</a></nav>\n");
    markup(document, "<p>Hooke compared %zu submission%s with each other", counts[AUTHOR_STUDENT],
           counts[AUTHOR_STUDENT] == 1 ? "" : "s");
    if (counts[AUTHOR_EARLIER] > 0)
        markup(document, ", with %zu from earlier years,", counts[AUTHOR_EARLIER]);
    markup(
        document,
        " and with the solutions. <b>This page is something to look at, and never proof.</b> Answers are "
        "short, and people who learn from one worksheet, tutor or chatbot write alike. No mark depends on "
        "it.</p>\n<p>A pair scores by sharing what is rare in the class. In the code, <mark>hardly anybody "
        "else has this</mark>, and <i class=\"uncommon\">a few others have this too</i>. A calculation "
        "counts "
        "as the same if only its names, its order or its temporary variables differ.</p>\n");
    if (warnings->count > 0)
        page_list(document, warnings);
    markup(document, "</header>\n");
}

bool write_copying_page(const Ranking *ranking, const Sheet *sheet, const Strings *warnings, const char *out,
                        Problem *problem)
{
    const Part pairs = {&ranking->pairs, "pair", 40, 600000};
    const Part solutions = {&ranking->like_solutions, "solutions", 8, 150000};
    CopyingPage page = {.ranking = ranking, .sheet = sheet};
    if (!document_open(&page.document, out, COPYING_PAGE, problem))
        return false;
    write_header(&page, warnings);
    write_overview(&page, &pairs, &solutions);
    write_pairs(&page, &pairs);
    write_pairs(&page, &solutions);
    page_end(&page.document);
    return document_close(&page.document, problem);
}
