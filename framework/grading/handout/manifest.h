/* A manifest is a list of files picked from a course, to be written to a folder or a zip. It holds the
 * contents of each file, and the name that the file will have there. */
#ifndef GRADING_HANDOUT_MANIFEST_H
#define GRADING_HANDOUT_MANIFEST_H

#include "base/path.h"
#include "base/text.h"

typedef struct ManifestFile {
    char *name;
    Text contents;
} ManifestFile;

/* Adding a file that cannot be read does not fail at once. Call manifest_is_complete() after adding the
 * last file. */
typedef struct Manifest {
    Path source; /* the folder that files are taken from */
    LIST(ManifestFile) files;
    Problem first_problem;
    Strings warnings; /* for the instructor, about what is not as they may expect */
} Manifest;

/* Adds `file`, a path relative to the source folder, under another name. */
void manifest_add_as(Manifest *manifest, const char *file, const char *name);
void manifest_add(Manifest *manifest, const char *file);
/* Adds the files below `folder` whose path from there matches `pattern`. A lone * matches every file. In
 * any other pattern, a * matches neither a slash nor a hidden file. A missing folder counts as empty. */
void manifest_add_matching(Manifest *manifest, const char *folder, const char *pattern);
/* Adds the files below `folder` for which `is_wanted` is true. It is given their paths from there. */
void manifest_add_if(Manifest *manifest, const char *folder, bool (*is_wanted)(const char *file));
/* Replaces every `placeholder` in the file that was added last. */
void manifest_fill_in(Manifest *manifest, const char *placeholder, const char *value);
/* Gives the file a copy of these contents, and adds it if the manifest lacks it. */
void manifest_set(Manifest *manifest, const char *name, const Text *contents);
/* NULL if there is no such file. */
ManifestFile *manifest_find(const Manifest *manifest, const char *name);
bool manifest_has(const Manifest *manifest, const char *name);
/* Fails if any of the files could not be read. */
bool manifest_is_complete(const Manifest *manifest, Problem *problem);
void manifest_print_warnings(const Manifest *manifest);
void manifest_free(Manifest *manifest);

bool manifest_file_write(const ManifestFile *file, const char *folder, Problem *problem);
/* Makes the file executable if it is a script. Writing it does this too. */
void manifest_file_set_mode(const ManifestFile *file, const char *folder);
/* Refuses a folder that already has files in it. */
bool manifest_write_folder(const Manifest *manifest, const char *folder, Problem *problem);
bool manifest_write_zip(const Manifest *manifest, const char *path, Problem *problem);

/* Whether the folder is missing, empty, or holds nothing but .git and drafts. */
bool folder_is_unused(const char *folder);

#endif
