/* Finding each `[text](target)` in a page, and checking whether the target is in the manifest. */
#include "grading/handout/links.h"

#include "platform/files.h"

/* `target` is the text after a link's opening parenthesis. Web addresses, and code that only looks like a
 * link, name no file of the course and so are left alone. */
static bool is_left_out(const Manifest *manifest, const ManifestFile *page, const char *target)
{
    const int length = (int)strcspn(target, "#)\n");
    const Path file = path_absolute(
        path_of("%s/%s/%.*s", manifest->source.text, path_folder(page->name).text, length, target).text);
    return file_exists(file.text) && path_is_inside(file.text, manifest->source.text) &&
           !manifest_has(manifest, file.text + strlen(manifest->source.text) + 1);
}

static void remove_from_page(const Manifest *manifest, ManifestFile *page)
{
    Text kept = {0};
    const char *rest = text_string(&page->contents);
    for (const char *middle = strstr(rest, "]("); middle != NULL; middle = strstr(middle + 1, "](")) {
        const char *start = middle;
        while (start > rest && *start != '[')
            start--;
        const char *end = strchr(middle, ')');
        if (start < rest || *start != '[' || end == NULL || !is_left_out(manifest, page, middle + 2))
            continue;
        text_printf(&kept, "%.*s%.*s", (int)(start - rest), rest, (int)(middle - start - 1), start + 1);
        rest = end + 1;
    }
    text_add(&kept, rest);
    text_free(&page->contents);
    page->contents = kept;
}

void remove_dead_links(Manifest *manifest)
{
    FOR_EACH (ManifestFile, file, &manifest->files)
        if (string_ends_with(file->name, ".md"))
            remove_from_page(manifest, file);
}
