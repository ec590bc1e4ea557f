/* Finding the files in a report's folder. */
#include "host/submission/report_folder.h"

#include "host/submission/file_names.h"
#include "host/submission/submission_limits.h"
#include "platform/files.h"

/* A symbolic link to a file counts as that file, but one to a folder is not followed. */
static void add_files(ReportFolder *folder, const char *prefix)
{
    const Path here = path_absolute(path_of("%s/%s", folder->path.text, prefix).text);
    Strings names = {0};
    folder_list(here.text, &names, NULL);
    FOR_EACH (char *const, each, &names) {
        if (**each == '.' || string_is(*each, REPORT_PLACEHOLDER))
            continue;
        const Path name = path_of("%s%s", prefix, *each);
        const Path path = path_of("%s/%s", here.text, *each);
        const bool is_wanted = !is_clutter(*each);
        const int64_t bytes = is_wanted && file_exists(path.text) ? file_size(path.text) : 0;
        if (bytes > 0)
            LIST_ADD(&folder->files, (ReportFile){string_copy(name.text), bytes});
        else if (is_wanted && folder_exists(path.text) && string_is(path_absolute(path.text).text, path.text))
            add_files(folder, path_of("%s/", name.text).text);
        else
            strings_add(&folder->skipped, name.text);
    }
    strings_free(&names);
}

ReportFolder report_folder_read(const char *assignments, const Report *report)
{
    ReportFolder folder = {.report = report,
                           .path = path_for_user(path_of("%s/%s", assignments, report->folder).text)};
    add_files(&folder, "");
    return folder;
}

bool report_folder_fits(const ReportFolder *folder, Problem *problem)
{
    int64_t bytes = 0;
    FOR_EACH (const ReportFile, file, &folder->files)
        bytes += file->bytes;
    const size_t count = folder->files.count;
    return (count <= MAX_REPORT_FILES && bytes <= (int64_t)MAX_REPORT_MEGABYTES * MEGABYTE) ||
           FAIL(problem,
                "%s/ holds %s in %zu %s, and a report may have up to %d MB and %d files. Move some away, or "
                "make them smaller.",
                folder->path.text, size_in_words(bytes).text, count, count == 1 ? "file" : "files",
                MAX_REPORT_MEGABYTES, MAX_REPORT_FILES);
}

void report_folder_free(ReportFolder *folder)
{
    FOR_EACH (ReportFile, file, &folder->files)
        free(file->name);
    LIST_FREE(&folder->files);
    strings_free(&folder->skipped);
}

Path size_in_words(int64_t bytes)
{
    return bytes >= MEGABYTE ? path_of("%.1f MB", (double)bytes / MEGABYTE)
                             : path_of("%d kB", (int)((bytes + 1023) / 1024));
}

const Report *report_holding(const Sheet *sheet, const char *path, const char **rest)
{
    for (const char *part = path; sheet != NULL && *part != '\0';) {
        FOR_EACH (const Report, report, &sheet->reports) {
            const size_t length = strlen(report->folder);
            if (!string_starts_in_any_case(part, report->folder) || part[length] != '/')
                continue;
            if (rest != NULL)
                *rest = part + length + 1;
            return report;
        }
        part += strcspn(part, "/");
        part += strspn(part, "/");
    }
    return NULL;
}
