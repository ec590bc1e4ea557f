/* Following each link, and rewriting those that would not work. */
#include "grading/handout/links.h"

#include "grading/handout/markdown.h"
#include "grading/handout/materials.h"
#include "host/submission/helper_files.h"
#include "platform/files.h"

/* What becomes of one byte of a page. */
typedef enum Change {
    KEEP,
    REMOVE,
    ESCAPE_SPACE, /* a bare target with a space in it is no link to a git host, nor to a site */
} Change;

static bool has_file_or_folder(const Manifest *manifest, const char *name)
{
    const Path as_folder = path_of("%s/", name);
    FOR_EACH (const ManifestFile, file, &manifest->files)
        if (string_is(file->name, name) || string_starts_with(file->name, as_folder.text))
            return true;
    return false;
}

/* The opening page lists all the sheets, including those that are not out yet. */
static bool is_in_table_of_contents(const char *page, const char *name)
{
    return string_is(page, "worksheets/README.md") &&
           (string_is(name, "worksheets/projects.md") ||
            (string_starts_with(name, "worksheets/sheet") && string_ends_with(name, "/README.md")));
}

static void warn_once(Manifest *manifest, const char *warning)
{
    if (!strings_contain(&manifest->warnings, warning))
        strings_add(&manifest->warnings, warning);
}

/* Returns false if the link will lead nowhere. */
static bool follow_link(Manifest *manifest, const HandoutPlan *plan, const char *page, const char *path)
{
    const Path name = resolve_include(page, path);
    if (has_file_or_folder(manifest, name.text))
        return true;
    if (!string_starts_with(page, "worksheets/"))
        return !file_exists(path_of("%s/%s", manifest->source.text, name.text).text);
    if (is_in_table_of_contents(page, name.text))
        return false;
    Problem refusal = {"is outside the course. Copy it into the sheet's folder, and link to the copy."};
    if (name.text[0] != '\0' && strchr(path, ':') == NULL &&
        add_material(manifest, plan, name.text, &refusal))
        return true;
    warn_once(manifest, path_of("A link in %s will not work: %s %s", page, path, refusal.message).text);
    return false;
}

/* The anchor of a task's heading starts like "#task-34-". */
static void warn_of_link_to_left_out_task(Manifest *manifest, const Course *course, const char *page,
                                          const MarkdownLink *link)
{
    const char *anchor = memchr(link->target.start, '#', (size_t)(link->target.end - link->target.start));
    if (anchor == NULL)
        return;
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (char *const, id, &sheet->left_out)
            if (string_starts_with(anchor, path_of("#task-%d%s-", sheet->number, strchr(*id, '.') + 1).text))
                warn_once(manifest, path_of("%s links to task %s, whose text is left out. If students need "
                                            "something from there, copy it to where the link is.",
                                            page, *id)
                                        .text);
}

static void mark(Change *changes, const char *page, Span span, Change change)
{
    for (const char *at = span.start; at != span.end; at++)
        if (change == REMOVE || (*at == ' ' && changes[at - page] == KEEP))
            changes[at - page] = change;
}

/* Following a link may add to the manifest's files and so move them, but not their names and contents. */
static void follow_links_of_page(Manifest *manifest, const HandoutPlan *plan, size_t index)
{
    const ManifestFile page = manifest->files.items[index];
    const char *text = text_string(&page.contents);
    Change *changes = NEW_ARRAY(Change, page.contents.length + 1);
    MarkdownLinks links = markdown_links(text);
    FOR_EACH (const MarkdownLink, link, &links) {
        const Path path = markdown_link_path(link);
        warn_of_link_to_left_out_task(manifest, plan->course, page.name, link);
        if (path.text[0] == '\0')
            continue;
        if (follow_link(manifest, plan, page.name, path.text)) {
            mark(changes, text, link->target, ESCAPE_SPACE);
        } else {
            mark(changes, text, link->markup[0], REMOVE);
            mark(changes, text, link->markup[1], REMOVE);
        }
    }
    Text changed = {0};
    for (size_t i = 0; i < page.contents.length; i++)
        if (changes[i] == KEEP)
            text_add_bytes(&changed, &text[i], 1);
        else if (changes[i] == ESCAPE_SPACE)
            text_add(&changed, "%20");
    manifest_set(manifest, page.name, &changed);
    text_free(&changed);
    LIST_FREE(&links);
    free(changes);
}

void follow_links(Manifest *manifest, const HandoutPlan *plan)
{
    for (size_t i = 0; i < manifest->files.count; i++)
        if (is_markdown(manifest->files.items[i].name))
            follow_links_of_page(manifest, plan, i);
}

void list_linked_files(const ManifestFile *page, Strings *files)
{
    MarkdownLinks links = markdown_links(text_string(&page->contents));
    FOR_EACH (const MarkdownLink, link, &links)
        strings_add(files, resolve_include(page->name, markdown_link_path(link).text).text);
    LIST_FREE(&links);
}
