/* The start and end of a page, and the small parts that appear on several pages. */
#include "grading/report/page.h"

/* The build generates these lines from style.css. */
static const char *const style[] = {
#include "report_style.inc"
};

static void begin(Document *page, const char *course, const Sheet *sheet, const char *heading)
{
    markup(page,
           "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<title>Sheet %d: %s</title>\n<style>\n",
           sheet->number, heading);
    for (size_t i = 0; i < COUNT_OF(style); i++)
        fprintf(page->file, "%s\n", style[i]);
    markup(page, "</style>\n</head>\n<body>\n<header>\n");
    if (course[0] != '\0')
        markup(page, "<p class=\"above\">%s</p>\n", course);
    markup(page, "<p class=\"above\">Sheet %d &middot; %s</p>\n<h1>%s</h1>\n", sheet->number, sheet->title,
           heading);
}

void page_begin(Document *page, const Sheet *sheet, const char *heading)
{
    begin(page, "", sheet, heading);
}

void page_begin_in_course(Document *page, const GradingSetup *setup, const char *heading)
{
    begin(page, course_title(setup->request->course).text, setup->request->sheet, heading);
}

void page_end(Document *page)
{
    markup(page, "</body>\n</html>\n");
}

const char *status_label(VerdictStatus status)
{
    static const char *const words[] = {[VERDICT_PASS] = "Passed",
                                        [VERDICT_TODO] = "Not written",
                                        [VERDICT_FAIL] = "Failed",
                                        [VERDICT_ERROR] = "Error"};
    return words[status];
}

void page_status(Document *page, VerdictStatus status)
{
    markup(page, "<span class=\"badge %s\">%s</span>", verdict_status_name(status), status_label(status));
}

void page_list(Document *page, const Strings *lines)
{
    markup(page, "<ul>");
    FOR_EACH (char *const, line, lines)
        markup(page, "<li>%s</li>", *line);
    markup(page, "</ul>\n");
}
