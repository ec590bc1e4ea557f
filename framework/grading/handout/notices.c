/* Writing the notices as Markdown. Each is a paragraph or a quotation, and ends with an empty line. */
#include "grading/handout/notices.h"

#include "course/correction.h"
#include "course/errata.h"
#include "grading/handout/answers.h"
#include "grading/handout/markdown.h"
#include "grading/handout/materials.h"

/* worksheets/pandoc/page.lua adds the name and the deadline to a page that lacks this. */
static const char MARK[] = "<!-- notices -->\n\n";

static void add_course_title(Text *notices, const Course *course)
{
    const Path title = course_title(course);
    if (title.text[0] == '\0')
        return;
    text_add(notices, "*");
    markdown_add_text(notices, title.text);
    text_add(notices, "*\n\n");
}

static void add_labelled(Text *notices, const char *label, const char *value)
{
    if (value[0] == '\0')
        return;
    text_printf(notices, "**%s:** ", label);
    markdown_add_text(notices, value);
    text_add(notices, "\n\n");
}

static void add_deadline(Text *notices, const Sheet *sheet)
{
    add_labelled(notices, "Due", sheet->due);
    add_labelled(notices, "Late penalty", sheet->late_penalty);
}

/* The errata are in the same folder as the worksheet, so their links work from there too. */
static void add_errata(Text *notices, const ManifestFile *errata)
{
    const char *line = text_string(&errata->contents);
    line += strspn(line, "\n");
    if (string_starts_in_any_case(line, "# Errata"))
        line = next_line(line);
    text_add(notices, "> **Errata**\n>\n");
    for (line += strspn(line, "\n"); *line != '\0'; line = next_line(line))
        text_printf(notices, "> %.*s\n", (int)strcspn(line, "\n"), line);
    text_add(notices, "\n");
}

static void add_corrected_stubs(Text *notices, const Manifest *manifest, const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included && manifest_has(manifest, first_stub_name(task).text))
            text_printf(notices,
                        "**The stub of task %s has been corrected.** If your file lacks the correction, "
                        "`./hooke check %s` shows it. Your file is never changed for you.\n\n",
                        task->id, task->id);
}

static void add_left_out_tasks(Text *notices, const Manifest *manifest, const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (!task->included && has_answer(manifest, task))
            text_printf(notices,
                        "You need not write task %s. Wherever it is needed, the course's code runs.\n\n",
                        task->id);
}

static void add_reports(Text *notices, const Sheet *sheet)
{
    FOR_EACH (const Report, report, &sheet->reports) {
        text_printf(notices, "**Task %s** (", report->id);
        markdown_add_text(notices, report->title);
        text_printf(notices,
                    ") is a report for %g %s, which a person marks.<!-- terminal --> Put its files into ",
                    report->points, report->points == 1.0 ? "point" : "points");
        markdown_add_text(notices, path_of("assignments/%s/", report->folder).text);
        text_add(notices, ".<!-- end terminal -->\n\n");
    }
}

static void add_materials(Text *notices, const Manifest *manifest, const Sheet *sheet)
{
    const Path folder = path_of("worksheets/sheet%d/" MATERIALS_FOLDER "/", sheet->number);
    const size_t before = notices->length;
    FOR_EACH (const ManifestFile, file, &manifest->files) {
        if (!string_starts_with(file->name, folder.text))
            continue;
        const char *name = file->name + strlen(folder.text);
        text_add(notices, notices->length == before ? "**Materials:** [" : ", [");
        markdown_add_text(notices, name);
        text_add(notices, "](" MATERIALS_FOLDER "/");
        text_add_url_path(notices, name);
        text_add(notices, ")");
    }
    if (notices->length > before)
        text_add(notices, "\n\n");
}

static void add_held_back(Text *notices, const HandoutPlan *plan)
{
    const Path sheets = held_back_sheets(plan);
    if (sheets.text[0] != '\0')
        text_printf(
            notices,
            "The answers to %s are not out yet. Until they are, the later sheets run on your own code "
            "for those tasks.\n\n",
            sheets.text);
}

/* Frees the notices. */
static void put_below_title(Manifest *manifest, const char *name, Text *notices)
{
    const ManifestFile *page = manifest_find(manifest, name);
    if (page != NULL && notices->length > 0) {
        const char *text = text_string(&page->contents);
        const char *rest = string_starts_with(text, "# ") ? next_line(text) : text;
        Text whole = {0};
        text_printf(&whole, "%.*s\n%s%s%s", (int)(rest - text), text, MARK, notices->chars,
                    rest + strspn(rest, "\n"));
        manifest_set(manifest, name, &whole);
        text_free(&whole);
    }
    text_free(notices);
}

static void add_to_worksheet(Manifest *manifest, const HandoutPlan *plan, const Sheet *sheet)
{
    Text notices = {0};
    add_course_title(&notices, plan->course);
    add_deadline(&notices, sheet);
    const ManifestFile *errata = manifest_find(manifest, errata_of(plan->course, sheet).text);
    if (errata != NULL)
        add_errata(&notices, errata);
    add_corrected_stubs(&notices, manifest, sheet);
    add_left_out_tasks(&notices, manifest, sheet);
    add_reports(&notices, sheet);
    add_materials(&notices, manifest, sheet);
    if (sheet == plan->sheet)
        add_held_back(&notices, plan);
    put_below_title(manifest, path_of("worksheets/sheet%d/README.md", sheet->number).text, &notices);
}

static void add_to_front_page(Manifest *manifest, const HandoutPlan *plan)
{
    Text notices = {0};
    add_course_title(&notices, plan->course);
    add_deadline(&notices, plan->sheet);
    FOR_EACH (const Sheet, sheet, &plan->course->sheets) {
        const Path errata = errata_of(plan->course, sheet);
        if (manifest_has(manifest, errata.text))
            text_printf(&notices, "**Sheet %d has [errata](%s).**\n\n", sheet->number, errata.text);
        add_corrected_stubs(&notices, manifest, sheet);
    }
    add_reports(&notices, plan->sheet);
    add_held_back(&notices, plan);
    put_below_title(manifest, "README.md", &notices);
}

void add_notices(Manifest *manifest, const HandoutPlan *plan)
{
    add_to_front_page(manifest, plan);
    Text title = {0};
    add_course_title(&title, plan->course);
    put_below_title(manifest, "worksheets/README.md", &title);
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        add_to_worksheet(manifest, plan, sheet);
}
