/* Picking files from a course, and writing them to a folder or a zip. */
#include "grading/handout/parcel.h"

#include "base/zip.h"
#include "platform/files.h"

#include <fnmatch.h>
#include <sys/stat.h>

/* Only the first problem is kept: the others often follow from it. */
static Problem *next_problem(Parcel *parcel)
{
    return parcel->first_problem.message[0] == '\0' ? &parcel->first_problem : NULL;
}

void parcel_add_as(Parcel *parcel, const char *file, const char *name)
{
    Packed packed = {.name = string_copy(name)};
    file_read(path_of("%s/%s", parcel->source.text, file).text, &packed.contents, next_problem(parcel));
    LIST_ADD(&parcel->files, packed);
}

void parcel_add(Parcel *parcel, const char *file)
{
    parcel_add_as(parcel, file, file);
}

static bool fits(const char *pattern, const char *file)
{
    return string_is(pattern, "*") || fnmatch(pattern, file, FNM_PATHNAME | FNM_PERIOD) == 0;
}

void parcel_add_matching(Parcel *parcel, const char *folder, const char *pattern)
{
    const Path whole = path_of("%s/%s", parcel->source.text, folder);
    Strings files = {0};
    if (folder_exists(whole.text))
        folder_list_deep(whole.text, &files, next_problem(parcel));
    for (size_t i = 0; i < files.count; i++)
        if (fits(pattern, files.items[i]))
            parcel_add(parcel, path_of("%s/%s", folder, files.items[i]).text);
    strings_free(&files);
}

void parcel_fill_in(Parcel *parcel, const char *blank, const char *value)
{
    Text *contents = &parcel->files.items[parcel->files.count - 1].contents;
    Text filled = {0};
    const char *rest = text_string(contents);
    for (const char *found = strstr(rest, blank); found != NULL; found = strstr(rest, blank)) {
        text_printf(&filled, "%.*s%s", (int)(found - rest), rest, value);
        rest = found + strlen(blank);
    }
    text_add(&filled, rest);
    text_free(contents);
    *contents = filled;
}

bool parcel_holds(const Parcel *parcel, const char *name)
{
    FOR_EACH (const Packed, file, &parcel->files)
        if (string_is(file->name, name))
            return true;
    return false;
}

bool parcel_is_whole(const Parcel *parcel, Problem *problem)
{
    return parcel->first_problem.message[0] == '\0' ||
           FAIL(problem, "%s If the course has changed, run `make` in it first.",
                parcel->first_problem.message);
}

void parcel_free(Parcel *parcel)
{
    FOR_EACH (Packed, file, &parcel->files) {
        free(file->name);
        text_free(&file->contents);
    }
    LIST_FREE(&parcel->files);
}

static bool is_script(const Packed *file)
{
    return string_starts_with(text_string(&file->contents), "#!");
}

bool packed_write(const Packed *file, const char *folder, Problem *problem)
{
    const Path path = path_of("%s/%s", folder, file->name);
    if (!folder_make(path_folder(path.text).text, problem) ||
        !file_write_text(path.text, &file->contents, problem))
        return false;
    if (is_script(file))
        chmod(path.text, 0755);
    return true;
}

bool folder_is_unused(const char *folder)
{
    Strings names = {0};
    folder_list(folder, &names, NULL);
    const bool unused = names.count == (strings_contain(&names, ".git") ? 1U : 0U);
    strings_free(&names);
    return unused;
}

bool parcel_write_folder(const Parcel *parcel, const char *folder, Problem *problem)
{
    if (!folder_is_unused(folder))
        return FAIL(problem, "%s holds files already, and none was changed. Name a new or empty folder.",
                    folder);
    FOR_EACH (const Packed, file, &parcel->files)
        if (!packed_write(file, folder, problem))
            return false;
    return true;
}

bool parcel_write_zip(const Parcel *parcel, const char *path, Problem *problem)
{
    Zip zip = {0};
    FOR_EACH (const Packed, file, &parcel->files)
        zip_add(&zip, file->name, &file->contents, is_script(file));
    Text bytes = {0};
    const bool written = zip_finish(&zip, path, &bytes, problem) && file_write_text(path, &bytes, problem);
    text_free(&bytes);
    zip_free(&zip);
    return written;
}
