/* The order matters: a file that only a left-out task links to stays behind, and the notices have links of
 * their own. */
#include "grading/handout/worksheets.h"

#include "grading/handout/left_out_tasks.h"
#include "grading/handout/links.h"
#include "grading/handout/markdown.h"
#include "grading/handout/materials.h"
#include "grading/handout/notices.h"
#include "platform/encoding.h"

/* An editor on Windows may have saved the page with a byte-order mark and carriage returns. */
static void convert_to_plain_utf8(const Manifest *manifest, ManifestFile *page)
{
    Text plain = {0};
    if (read_as_utf8(path_of("%s/%s", manifest->source.text, page->name).text, &plain, NULL)) {
        text_free(&page->contents);
        page->contents = plain;
    }
}

/* Any page can have passages that are only for those who have a certain sheet. */
static void remove_passages_of_other_sheets(ManifestFile *page, const HandoutPlan *plan)
{
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        if (!plan_has_sheet(plan, sheet->number))
            markdown_remove_passages(&page->contents, path_of("<!-- sheet %d -->", sheet->number).text,
                                     path_of("<!-- end sheet %d -->", sheet->number).text);
}

void prepare_worksheets(Manifest *manifest, const HandoutPlan *plan)
{
    Strings linked = {0};
    FOR_EACH (const Sheet, sheet, &plan->course->sheets) {
        ManifestFile *page =
            manifest_find(manifest, path_of("worksheets/sheet%d/README.md", sheet->number).text);
        if (page != NULL) {
            convert_to_plain_utf8(manifest, page);
            list_linked_files(page, &linked);
            remove_left_out_tasks(&page->contents, sheet);
        }
        if (plan_has_sheet(plan, sheet->number))
            add_unlinked_materials(manifest, plan, sheet);
    }
    FOR_EACH (ManifestFile, file, &manifest->files)
        if (is_markdown(file->name))
            remove_passages_of_other_sheets(file, plan);
    add_notices(manifest, plan);
    follow_links(manifest, plan);
    warn_of_files_left_out(manifest, plan, &linked);
    strings_free(&linked);
}
