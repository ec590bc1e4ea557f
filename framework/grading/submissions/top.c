/* Telling the layouts apart, by the names at the top alone. */
#include "grading/submissions/top.h"

#include "grading/submissions/gradescope.h"
#include "grading/submissions/names.h"
#include "platform/files.h"

bool top_has_folder(const Top *top, const char *name)
{
    return folder_exists(path_of("%s/%s", top->folder.text, name).text);
}

static bool list_top(Top *top, Problem *problem)
{
    Strings all = {0};
    const bool listed = folder_list(top->folder.text, &all, problem);
    strings_free(&top->names);
    for (size_t i = 0; i < all.count; i++)
        if (!is_clutter(all.items[i]))
            strings_add(&top->names, all.items[i]);
    strings_free(&all);
    return listed;
}

/* "Sheet_3_4711_Ada.zip" and "ada_2027_05_03.zip" read as Canvas's names, but would make most of a class
 * one student. `ids` has the id of each such archive, and `labelled` counts all names that read so. */
static bool is_courses_own_pattern(Strings *ids, size_t labelled)
{
    strings_sort(ids);
    size_t run = 0;
    for (size_t i = 0; i < ids->count; i++) {
        run = i > 0 && string_is(ids->items[i], ids->items[i - 1]) ? run + 1 : 1;
        if (run > 1 && run > 2 * (labelled - run))
            return true;
    }
    return false;
}

/* A name in Canvas's pattern can be chance, as "Screenshot_2027_05_03.png" is. So the work decides. */
static bool is_from_canvas(const Top *top)
{
    Strings archive_ids = {0};
    size_t labelled = 0;
    size_t labelled_work = 0;
    size_t other_work = 0;
    FOR_EACH (char *const, name, &top->names) {
        Label label;
        const bool folder = top_has_folder(top, *name);
        const size_t work = folder || is_archive_name(*name) || is_source_name(*name) ? 1 : 0;
        if (!label_from_canvas(*name, &label)) {
            other_work += work;
        } else if (!folder) {
            labelled++;
            labelled_work += work;
            if (is_archive_name(*name))
                strings_add(&archive_ids, label.id);
        }
    }
    const bool canvas =
        labelled > 0 && labelled_work >= other_work && !is_courses_own_pattern(&archive_ids, labelled);
    strings_free(&archive_ids);
    return canvas;
}

System top_system(const Top *top)
{
    if (strings_contain(&top->names, GRADESCOPE_LIST))
        return SYSTEM_GRADESCOPE;
    FOR_EACH (char *const, name, &top->names) {
        Label label;
        if (label_from_moodle(*name, &label))
            return SYSTEM_MOODLE;
    }
    return is_from_canvas(top) ? SYSTEM_CANVAS : SYSTEM_NONE;
}

/* An unpacked download often lies in a folder of its own. */
static void enter_wrapper(Top *top)
{
    if (top->names.count != 1 || top_system(top) != SYSTEM_NONE)
        return;
    Top inner = {.folder = path_of("%s/%s", top->folder.text, top->names.items[0])};
    if (list_top(&inner, NULL) && top_system(&inner) != SYSTEM_NONE) {
        top->folder = inner.folder;
        list_top(top, NULL);
    }
    strings_free(&inner.names);
}

bool top_is_one_submission(const Top *top)
{
    bool has_sources = false;
    bool has_uploads = false;
    FOR_EACH (char *const, name, &top->names) {
        const bool folder = top_has_folder(top, *name);
        int sheet = 0;
        if (folder && (string_is(*name, "assignments") || (string_starts_with(*name, "sheet") &&
                                                           string_to_int(*name + strlen("sheet"), &sheet))))
            return true;
        has_sources = has_sources || (!folder && is_source_name(*name));
        has_uploads = has_uploads || folder || is_archive_name(*name);
    }
    return has_sources && !has_uploads;
}

bool top_open(Top *top, const char *path, const char *scratch, Strings *warnings, Problem *problem)
{
    if (!folder_exists(path) && !file_exists(path))
        return FAIL(problem, "there is no folder or archive %s. Give the class's submissions.", path);
    top->folder = folder_exists(path) ? path_absolute(path) : path_of("%s/download", scratch);
    if (file_exists(path) && !download_unpack(path, top->folder.text, &top->unpacked, warnings, problem))
        return false;
    if (!list_top(top, problem))
        return false;
    enter_wrapper(top);
    return true;
}

void top_free(Top *top)
{
    strings_free(&top->names);
    download_items_free(&top->unpacked);
}
