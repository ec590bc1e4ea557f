/* Putting a set of sheets into words. */
#include "course/sheet_set.h"

#include "base/string_list.h"
#include "base/text.h"

Path sheets_in_words(SheetSet sheets)
{
    Strings items = {0};
    for (int first = 1; first <= MAX_SHEET_IN_SET; first++) {
        int last = first;
        while (has_sheet(sheets, first) && has_sheet(sheets, last + 1))
            last++;
        if (last - first >= 2) {
            strings_printf(&items, "%d to %d", first, last);
            first = last;
        } else if (has_sheet(sheets, first)) {
            strings_printf(&items, "%d", first);
        }
    }
    const bool has_several = (sheets & (sheets - 1)) != 0;
    Text words = {0};
    for (size_t i = 0; i < items.count; i++) {
        if (i == 0)
            text_add(&words, has_several ? "sheets " : "sheet ");
        else
            text_add(&words, i + 1 < items.count ? ", " : " and ");
        text_add(&words, items.items[i]);
    }
    const Path result = path_of("%s", text_string(&words));
    text_free(&words);
    strings_free(&items);
    return result;
}
