/* Opening the class's folder and listing what is in it. */
#include "grading/download/class_folder.h"

#include "grading/download/detect_lms.h"
#include "host/submission/file_names.h"
#include "platform/files.h"

bool class_folder_has_subfolder(const ClassFolder *class_folder, const char *name)
{
    return folder_exists(path_of("%s/%s", class_folder->folder.text, name).text);
}

static bool list_names(ClassFolder *class_folder, Problem *problem)
{
    Strings all = {0};
    const bool listed = folder_list(class_folder->folder.text, &all, problem);
    strings_free(&class_folder->names);
    for (size_t i = 0; i < all.count; i++)
        if (!is_clutter(all.items[i]))
            strings_add(&class_folder->names, all.items[i]);
    strings_free(&all);
    return listed;
}

/* An unpacked download is often wrapped in a folder of its own. If so, this moves into that folder. */
static void enter_wrapper(ClassFolder *class_folder)
{
    if (class_folder->names.count != 1 || detect_lms(class_folder) != LMS_NONE)
        return;
    ClassFolder inner = {.folder = path_of("%s/%s", class_folder->folder.text, class_folder->names.items[0])};
    if (list_names(&inner, NULL) && detect_lms(&inner) != LMS_NONE) {
        class_folder->folder = inner.folder;
        list_names(class_folder, NULL);
    }
    strings_free(&inner.names);
}

bool class_folder_open(ClassFolder *class_folder, const char *path, const char *scratch, UnpackScope scope,
                       Strings *warnings, Problem *problem)
{
    if (!folder_exists(path) && !file_exists(path))
        return FAIL(problem, "there is no folder or archive %s. Give the class's submissions.", path);
    class_folder->folder = folder_exists(path) ? path_absolute(path) : path_of("%s/download", scratch);
    if (file_exists(path) &&
        !download_unpack(path, class_folder->folder.text, scope, &class_folder->unpacked, warnings, problem))
        return false;
    if (!list_names(class_folder, problem))
        return false;
    enter_wrapper(class_folder);
    return true;
}

void class_folder_free(ClassFolder *class_folder)
{
    strings_free(&class_folder->names);
    download_items_free(&class_folder->unpacked);
}
