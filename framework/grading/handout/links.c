/* Finding `[words](target)` in a page, and asking whether the target is in the parcel. */
#include "grading/handout/links.h"

#include "platform/files.h"

/* `target` is the text after a link's opening parenthesis. Web addresses and code name no file. */
static bool stayed_behind(const Parcel *parcel, const Packed *page, const char *target)
{
    const int length = (int)strcspn(target, "#)\n");
    const Path file = path_absolute(
        path_of("%s/%s/%.*s", parcel->source.text, path_folder(page->name).text, length, target).text);
    return file_exists(file.text) && path_is_inside(file.text, parcel->source.text) &&
           !parcel_holds(parcel, file.text + strlen(parcel->source.text) + 1);
}

static void drop_from_page(const Parcel *parcel, Packed *page)
{
    Text kept = {0};
    const char *rest = text_string(&page->contents);
    for (const char *middle = strstr(rest, "]("); middle != NULL; middle = strstr(middle + 1, "](")) {
        const char *start = middle;
        while (start > rest && *start != '[')
            start--;
        const char *end = strchr(middle, ')');
        if (start < rest || *start != '[' || end == NULL || !stayed_behind(parcel, page, middle + 2))
            continue;
        text_printf(&kept, "%.*s%.*s", (int)(start - rest), rest, (int)(middle - start - 1), start + 1);
        rest = end + 1;
    }
    text_add(&kept, rest);
    text_free(&page->contents);
    page->contents = kept;
}

void drop_dead_links(Parcel *parcel)
{
    FOR_EACH (Packed, file, &parcel->files)
        if (string_ends_with(file->name, ".md"))
            drop_from_page(parcel, file);
}
