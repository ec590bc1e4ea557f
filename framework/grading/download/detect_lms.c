/* Telling the layouts of downloads apart. */
#include "grading/download/detect_lms.h"

#include "grading/download/gradescope.h"
#include "grading/download/lms_names.h"

/* A course may ask for names like "Sheet_3_4711_Ada.zip" or "ada_2027_05_03.zip". They parse as Canvas
 * names, but that would turn most of the class into one student. `ids` holds the id of each such archive,
 * and `canvas_like` is the number of all names that parse. */
static bool is_course_naming_scheme(Strings *ids, size_t canvas_like)
{
    strings_sort(ids);
    size_t same_id_count = 0;
    for (size_t i = 0; i < ids->count; i++) {
        same_id_count = i > 0 && string_is(ids->items[i], ids->items[i - 1]) ? same_id_count + 1 : 1;
        if (same_id_count > 1 && same_id_count > 2 * (canvas_like - same_id_count))
            return true;
    }
    return false;
}

/* A name can fit Canvas's pattern by chance, as "Screenshot_2027_05_03.png" does. So the decision rests on
 * the names that could hold work: folders, archives and source files. */
static bool is_from_canvas(const ClassFolder *class_folder)
{
    Strings archive_ids = {0};
    size_t canvas_like = 0;
    size_t canvas_like_work = 0;
    size_t other_work = 0;
    FOR_EACH (char *const, name, &class_folder->names) {
        LmsName parsed;
        const bool folder = class_folder_has_subfolder(class_folder, *name);
        const size_t work = folder || is_archive_name(*name) || is_source_name(*name) ? 1 : 0;
        if (!parse_canvas_name(*name, &parsed)) {
            other_work += work;
        } else if (!folder) {
            canvas_like++;
            canvas_like_work += work;
            if (is_archive_name(*name))
                strings_add(&archive_ids, parsed.id);
        }
    }
    const bool canvas = canvas_like > 0 && canvas_like_work >= other_work &&
                        !is_course_naming_scheme(&archive_ids, canvas_like);
    strings_free(&archive_ids);
    return canvas;
}

Lms detect_lms(const ClassFolder *class_folder)
{
    if (strings_contain(&class_folder->names, GRADESCOPE_METADATA))
        return LMS_GRADESCOPE;
    FOR_EACH (char *const, name, &class_folder->names) {
        LmsName parsed;
        if (parse_moodle_name(*name, &parsed))
            return LMS_MOODLE;
    }
    return is_from_canvas(class_folder) ? LMS_CANVAS : LMS_NONE;
}

bool is_single_submission(const ClassFolder *class_folder)
{
    bool has_sources = false;
    bool has_uploads = false;
    FOR_EACH (char *const, name, &class_folder->names) {
        const bool folder = class_folder_has_subfolder(class_folder, *name);
        int sheet = 0;
        if (folder && (string_is(*name, "assignments") || (string_starts_with(*name, "sheet") &&
                                                           string_to_int(*name + strlen("sheet"), &sheet))))
            return true;
        has_sources = has_sources || (!folder && is_source_name(*name));
        has_uploads = has_uploads || folder || is_archive_name(*name);
    }
    return has_sources && !has_uploads;
}
