/* Finding a sheet's errata. */
#include "course/errata.h"

#include "platform/files.h"

Path errata_of(const Course *course, const Sheet *sheet)
{
    const Path folder = path_of("worksheets/sheet%d", sheet->number);
    Strings names = {0};
    folder_list(path_of("%s/%s", course->root.text, folder.text).text, &names, NULL);
    Path errata = {""};
    FOR_EACH (char *const, name, &names)
        if (string_is_in_any_case(*name, "errata.md") &&
            file_size(path_of("%s/%s/%s", course->root.text, folder.text, *name).text) > 0)
            errata = path_of("%s/%s", folder.text, *name);
    strings_free(&names);
    return errata;
}
