/* Walking through folders and archives alike, within the limits of submission_limits.h.
 *
 * The functions here return false only if the whole submission is refused or cannot be read. In all of them,
 * `path` is where a file is on disk, and `shown` is the path that the student knows it by. */
#include "grading/submissions/walk_uploads.h"

#include "grading/charset.h"
#include "grading/submissions/archive_reader.h"
#include "host/submission/file_names.h"
#include "host/submission/report_folder.h"
#include "platform/files.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Walk {
    const UploadVisitor *visitor;
    const char *scratch;
    Intake *intake;
    int nesting; /* how many archives are open */
} Walk;

static bool walk_file(Walk *walk, const char *path, const char *shown);

static Path shown_below(const char *shown, const char *name)
{
    return path_of("%s%s%s", shown, shown[0] != '\0' ? "/" : "", name);
}

static bool is_wanted(const Walk *walk, const char *shown)
{
    return walk->visitor->wants(walk->visitor->context, shown);
}

/* An archive in a report's folder is one of the report's files, and what it holds is not looked at. */
static bool is_to_be_opened(const Walk *walk, const char *shown)
{
    return is_archive_name(shown) && report_holding(walk->visitor->sheet, shown, NULL) == NULL;
}

static bool walk_entry(Walk *walk, ArchiveReader *reader, const char *archive_shown)
{
    Intake *intake = walk->intake;
    const ArchiveEntry *entry = &reader->entry;
    if (!limits_admit_entry(entry, &intake->usage, &intake->refusal))
        return false;
    if (entry->kind != ENTRY_FILE || is_clutter(entry->path))
        return true;
    if (strlen(archive_shown) > MAX_PATH_LENGTH)
        return FAIL(&intake->refusal, "it holds a path longer than the limit of %d bytes", MAX_PATH_LENGTH);
    const Path shown = shown_below(archive_shown, entry->path);
    if (!is_to_be_opened(walk, shown.text) && !is_wanted(walk, shown.text))
        return true;
    const Path saved = path_of("%s/entry-%d", walk->scratch, walk->nesting);
    const bool goes_on = archive_reader_save(reader, saved.text, &intake->usage, &intake->refusal)
                             ? walk_file(walk, saved.text, shown.text)
                             : reader->fault != ARCHIVE_SOUND;
    /* A file that filled the disk is left behind, so that the check for free space can name the cause. */
    if (reader->fault != ARCHIVE_MACHINE_FAILURE)
        unlink(saved.text);
    return goes_on;
}

static bool walk_archive(Walk *walk, const char *path, const char *shown)
{
    Intake *intake = walk->intake;
    if (walk->nesting == MAX_NESTED_ARCHIVES)
        return FAIL(&intake->refusal, "its archives are nested deeper than the limit of %d",
                    MAX_NESTED_ARCHIVES);
    const size_t files_before = intake->files.count;
    ArchiveReader reader;
    archive_reader_open(&reader, path);
    walk->nesting++;
    bool goes_on = true;
    const Path stem = path_of("%.*s", (int)length_without_archive_ending(path_name(shown)), path_name(shown));
    while (goes_on && archive_reader_next(&reader)) {
        if (reader.is_single_file)
            reader.entry.path = stem.text;
        goes_on = walk_entry(walk, &reader, shown);
    }
    walk->nesting--;
    archive_reader_close(&reader);
    if (reader.fault == ARCHIVE_DAMAGED) {
        submitted_files_cut(&intake->files, files_before);
        intake_note_skipped(intake, shown, path_of("is a damaged archive (%s)", reader.reason.message).text);
    } else if (reader.fault != ARCHIVE_SOUND) {
        return archive_reader_explain(&reader, shown, &intake->failure);
    }
    return goes_on;
}

static bool walk_file(Walk *walk, const char *path, const char *shown)
{
    if (is_to_be_opened(walk, shown))
        return walk_archive(walk, path, shown);
    return !is_wanted(walk, shown) || walk->visitor->visit(walk->visitor->context, path, shown);
}

static bool walk_folder(Walk *walk, const char *path, const char *shown);

static bool walk_name(Walk *walk, const char *folder, const char *name, const char *folder_shown)
{
    const Path path = path_of("%s/%s", folder, name);
    struct stat status;
    if (is_clutter(name))
        return true;
    if (lstat(path.text, &status) != 0)
        return FAIL(&walk->intake->failure, "cannot read %s: %s. Check the permissions of its folder.",
                    path.text, strerror(errno));
    char *decoded = decode_name(name, WINDOWS_TEXT);
    const Path shown = shown_below(folder_shown, decoded);
    free(decoded);
    Path target = {""};
    const bool is_link = readlink(path.text, target.text, sizeof target.text - 1) >= 0;
    const ArchiveEntry entry = {
        .path = shown.text, .kind = is_link ? ENTRY_LINK : ENTRY_OTHER, .target = target.text};
    if (!limits_admit_entry(&entry, &walk->intake->usage, &walk->intake->refusal))
        return false;
    if (S_ISDIR(status.st_mode))
        return walk_folder(walk, path.text, shown.text);
    return !S_ISREG(status.st_mode) || walk_file(walk, path.text, shown.text);
}

static bool walk_folder(Walk *walk, const char *path, const char *shown)
{
    Strings names = {0};
    bool allowed = folder_list(path, &names, &walk->intake->failure);
    for (size_t i = 0; allowed && i < names.count; i++)
        allowed = walk_name(walk, path, names.items[i], shown);
    strings_free(&names);
    return allowed;
}

bool walk_uploads(const Student *student, const char *scratch, const UploadVisitor *visitor, Intake *intake)
{
    Walk walk = {.visitor = visitor, .scratch = scratch, .intake = intake};
    if (student->unreadable != NULL)
        return FAIL(&intake->failure, "%s", student->unreadable);
    bool allowed = student->refusal == NULL || FAIL(&intake->refusal, "%s", student->refusal);
    for (size_t i = 0; allowed && i < student->uploads.count; i++) {
        const Upload *upload = &student->uploads.items[i];
        intake->upload = upload->number;
        if (folder_exists(upload->path))
            allowed = walk_folder(&walk, upload->path, upload->name);
        else if (file_exists(upload->path))
            allowed = walk_file(&walk, upload->path, upload->name);
    }
    return allowed;
}
