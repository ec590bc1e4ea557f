/* Picking files from a course, and writing them to a folder or a zip. */
#include "grading/handout/manifest.h"

#include "base/zip.h"
#include "platform/drafts.h"
#include "platform/files.h"

#include <fnmatch.h>
#include <stdio.h>
#include <sys/stat.h>

/* Only the first problem is kept, because the others often follow from it. */
static Problem *next_problem(Manifest *manifest)
{
    return manifest->first_problem.message[0] == '\0' ? &manifest->first_problem : NULL;
}

void manifest_add_as(Manifest *manifest, const char *file, const char *name)
{
    ManifestFile added = {.name = string_copy(name)};
    file_read(path_of("%s/%s", manifest->source.text, file).text, &added.contents, next_problem(manifest));
    LIST_ADD(&manifest->files, added);
}

void manifest_add(Manifest *manifest, const char *file)
{
    manifest_add_as(manifest, file, file);
}

static bool matches(const char *pattern, const char *file)
{
    return string_is(pattern, "*") || fnmatch(pattern, file, FNM_PATHNAME | FNM_PERIOD) == 0;
}

static Strings files_below(Manifest *manifest, const char *folder)
{
    const Path whole = path_of("%s/%s", manifest->source.text, folder);
    Strings files = {0};
    if (folder_exists(whole.text))
        folder_list_deep(whole.text, &files, next_problem(manifest));
    return files;
}

void manifest_add_matching(Manifest *manifest, const char *folder, const char *pattern)
{
    Strings files = files_below(manifest, folder);
    FOR_EACH (char *const, file, &files)
        if (matches(pattern, *file) && !is_draft(*file))
            manifest_add(manifest, path_of("%s/%s", folder, *file).text);
    strings_free(&files);
}

void manifest_add_if(Manifest *manifest, const char *folder, bool (*is_wanted)(const char *file))
{
    Strings files = files_below(manifest, folder);
    FOR_EACH (char *const, file, &files)
        if (is_wanted(*file))
            manifest_add(manifest, path_of("%s/%s", folder, *file).text);
    strings_free(&files);
}

void manifest_fill_in(Manifest *manifest, const char *placeholder, const char *value)
{
    Text *contents = &manifest->files.items[manifest->files.count - 1].contents;
    Text filled = {0};
    const char *rest = text_string(contents);
    for (const char *found = strstr(rest, placeholder); found != NULL; found = strstr(rest, placeholder)) {
        text_printf(&filled, "%.*s%s", (int)(found - rest), rest, value);
        rest = found + strlen(placeholder);
    }
    text_add(&filled, rest);
    text_free(contents);
    *contents = filled;
}

void manifest_set(Manifest *manifest, const char *name, const Text *contents)
{
    if (!manifest_has(manifest, name))
        LIST_ADD(&manifest->files, (ManifestFile){.name = string_copy(name)});
    Text *own = &manifest_find(manifest, name)->contents;
    text_cut(own, 0);
    text_add_bytes(own, text_string(contents), contents->length);
}

ManifestFile *manifest_find(const Manifest *manifest, const char *name)
{
    FOR_EACH (ManifestFile, file, &manifest->files)
        if (string_is(file->name, name))
            return file;
    return NULL;
}

bool manifest_has(const Manifest *manifest, const char *name)
{
    return manifest_find(manifest, name) != NULL;
}

bool manifest_is_complete(const Manifest *manifest, Problem *problem)
{
    return manifest->first_problem.message[0] == '\0' ||
           FAIL(problem, "%s If the course has changed, run `make` in it first.",
                manifest->first_problem.message);
}

void manifest_print_warnings(const Manifest *manifest)
{
    FOR_EACH (char *const, warning, &manifest->warnings)
        fprintf(stderr, "%s\n", *warning);
}

void manifest_free(Manifest *manifest)
{
    FOR_EACH (ManifestFile, file, &manifest->files) {
        free(file->name);
        text_free(&file->contents);
    }
    LIST_FREE(&manifest->files);
    strings_free(&manifest->warnings);
}

static bool is_script(const ManifestFile *file)
{
    return string_starts_with(text_string(&file->contents), "#!");
}

void manifest_file_set_mode(const ManifestFile *file, const char *folder)
{
    if (is_script(file))
        chmod(path_of("%s/%s", folder, file->name).text, 0755);
}

bool manifest_file_write(const ManifestFile *file, const char *folder, Problem *problem)
{
    const Path path = path_of("%s/%s", folder, file->name);
    if (!folder_make(path_folder(path.text).text, problem) ||
        !file_write_text(path.text, &file->contents, problem))
        return false;
    manifest_file_set_mode(file, folder);
    return true;
}

bool folder_is_unused(const char *folder)
{
    Strings names = {0};
    folder_list(folder, &names, NULL);
    bool unused = true;
    FOR_EACH (char *const, name, &names)
        unused = unused && (string_is(*name, ".git") || is_draft(*name));
    strings_free(&names);
    return unused;
}

bool manifest_write_folder(const Manifest *manifest, const char *folder, Problem *problem)
{
    if (!folder_is_unused(folder))
        return FAIL(problem, "%s already holds files, which were left alone. Name a new or empty folder.",
                    folder);
    FOR_EACH (const ManifestFile, file, &manifest->files)
        if (!manifest_file_write(file, folder, problem))
            return false;
    return true;
}

bool manifest_write_zip(const Manifest *manifest, const char *path, Problem *problem)
{
    Zip zip = {0};
    FOR_EACH (const ManifestFile, file, &manifest->files)
        zip_add(&zip, file->name, &file->contents, is_script(file));
    Text bytes = {0};
    const bool written = zip_finish(&zip, path, &bytes, problem) && file_write_text(path, &bytes, problem);
    text_free(&bytes);
    zip_free(&zip);
    return written;
}
