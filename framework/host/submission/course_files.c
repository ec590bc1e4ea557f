/* A folder counts as a copy of the course if it holds assignments/ or framework/. Anywhere else, a folder
 * called "solutions" or "tests" is the student's own. */
#include "host/submission/course_files.h"

#include "course/handout_record.h"
#include "platform/files.h"

void add_course_copies(Strings *roots, const char *path)
{
    enum {
        MAX_COPIES = 100 /* a limit keeps the search quick, whatever is handed in */
    };
    for (const char *part = path; part != NULL && roots->count < MAX_COPIES;) {
        if (string_starts_with(part, "assignments/") || string_starts_with(part, "framework/")) {
            const Path root = path_of("%.*s", (int)(part - path), path);
            if (!strings_contain(roots, root.text))
                strings_add(roots, root.text);
        }
        part = strchr(part, '/');
        part = part != NULL ? part + 1 : NULL;
    }
}

const char *place_in_course_folders(const char *path, const Strings *roots)
{
    static const char *const folders[] = {
        "framework/", "tests/",    "worksheets/", "scenes/", "recorded/",
        "solutions/", "examples/", "tools/",      "docs/",   (SET_ASIDE_FOLDER "/")};
    FOR_EACH (char *const, root, roots)
        for (size_t i = 0; i < COUNT_OF(folders); i++)
            if (string_starts_with(path, *root) && string_starts_with(path + strlen(*root), folders[i]))
                return path + strlen(*root);
    return NULL;
}

/* The file's path within the course, or an empty path if the file is the student's own. */
static Path place_in_course(const char *path, const Strings *roots, const Course *course)
{
    const char *place = place_in_course_folders(path, roots);
    if (place != NULL)
        return path_of("%s", place);
    /* A student may well have a types.h of their own, but not a hooks.h. */
    const Path header = path_of("framework/include/hooke/%s", path_name(path));
    const bool is_header =
        string_is(path_name(path), "hooks.h") || string_is(path_name(path_folder(path).text), "hooke");
    return is_header && file_exists(path_of("%s/%s", course->root.text, header.text).text)
               ? header
               : path_of("%s", "");
}

void remove_course_files(SubmittedFiles *files, const Course *course, SubmittedFiles *removed)
{
    Strings roots = {0};
    FOR_EACH (const SubmittedFile, file, files)
        add_course_copies(&roots, file->path);
    size_t kept = 0;
    FOR_EACH (SubmittedFile, file, files) {
        const Path place = place_in_course(file->path, &roots, course);
        if (place.text[0] == '\0') {
            files->items[kept++] = *file;
        } else {
            LIST_ADD(removed, (SubmittedFile){string_copy(place.text), file->code, file->upload});
            free(file->path);
        }
    }
    files->count = kept;
    strings_free(&roots);
}
