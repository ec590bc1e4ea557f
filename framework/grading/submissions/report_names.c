/* The paths come from students, so the code must cope with any bytes and any length. */
#include "grading/submissions/report_names.h"

#include "host/submission/course_files.h"
#include "host/submission/file_names.h"
#include "host/submission/report_folder.h"

#include <ctype.h>

/* Each ending in these lists has a space on both sides. */
static const char DOCUMENTS[] = " pdf docx doc odt rtf pages pptx odp xlsx ods ipynb md tex ";
static const char PASSIVE[] = " pdf docx odt pptx odp xlsx ods txt png jpg jpeg gif webp bmp tif tiff heic "
                              "mp4 m4v mov webm mkv avi zip 7z ";
static const char BUILD_FILES[] = " o a so d obj exe dll dylib gch mk cmake run key ";

enum {
    MAX_ENDING_LENGTH = 10,
    MAX_PART_LENGTH = 100,
    MAX_FOLDER_DEPTH = 5
};

/* The name's ending with its dot, or the empty string at the end of the name. */
static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot != NULL && strlen(dot) <= MAX_ENDING_LENGTH ? dot : path + strlen(path);
}

static Path in_lower_case(const char *string)
{
    Path lower = path_of("%s", string);
    for (char *at = lower.text; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

static bool has_ending_in(const char *endings, const char *path)
{
    const char *ending = ending_of(path);
    return ending[0] != '\0' && strchr(ending, ' ') == NULL &&
           strstr(endings, in_lower_case(path_of(" %s ", ending + 1).text).text) != NULL;
}

bool could_be_report_file(const char *path)
{
    const Path rooted = path_of("/%s", path);
    return strstr(rooted.text, "/worksheets/sheet") == NULL && strstr(rooted.text, "/recorded/") == NULL &&
           strstr(rooted.text, "/docs/pictures/") == NULL;
}

/* Whether the last folder such as "sheet2" on the path is that of another sheet. */
static bool is_for_another_sheet(const Sheet *sheet, const char *path)
{
    Strings folders = {0};
    strings_split(&folders, in_lower_case(path_folder(path).text).text, '/');
    int number = sheet->number;
    FOR_EACH (char *const, folder, &folders) {
        int named = 0;
        if (string_starts_with(*folder, "sheet") && string_to_int(*folder + strlen("sheet"), &named))
            number = named;
    }
    strings_free(&folders);
    return number != sheet->number;
}

static bool is_in_a_copy(const char *path, const Strings *copies)
{
    FOR_EACH (char *const, root, copies)
        if (string_starts_with(path, *root))
            return true;
    return false;
}

static bool names_report(const char *path, const Report *report)
{
    const Path lower = in_lower_case(path);
    return strstr(lower.text, in_lower_case(path_name(report->folder)).text) != NULL ||
           strstr(lower.text, report->id) != NULL;
}

static bool names_any_report(const char *path, const Sheet *sheet)
{
    FOR_EACH (const Report, report, &sheet->reports)
        if (names_report(path, report))
            return true;
    return false;
}

/* A copy of the course gathers screenshots, traces and the like, so only a document counts there, or a file
 * that is named after a report. */
static bool is_loose_report_file(const Sheet *sheet, const char *path, const Strings *copies)
{
    if (is_source_name(path) || ending_of(path)[0] == '\0' || has_ending_in(BUILD_FILES, path) ||
        is_for_another_sheet(sheet, path))
        return false;
    if (!is_in_a_copy(path, copies) || names_any_report(path_name(path), sheet))
        return true;
    return has_ending_in(DOCUMENTS, path) && !string_is(path_name(path), "README.md");
}

const char *path_in_report(const Sheet *sheet, const Report *report, const char *path, const Strings *copies)
{
    if (string_is(path_name(path), REPORT_PLACEHOLDER) || place_in_course_folders(path, copies) != NULL)
        return NULL;
    const char *rest = NULL;
    const Report *holder = report_holding(sheet, path, &rest);
    if (holder != NULL)
        return holder == report ? rest : NULL;
    const bool belongs = is_loose_report_file(sheet, path, copies) &&
                         (names_report(path, report) || !names_any_report(path, sheet));
    return belongs ? path_name(path) : NULL;
}

/* Windows forbids these characters, and drops dots and spaces from the end of a name. */
static Path safe_name(const char *name)
{
    Path safe;
    copy_printable(safe.text, MAX_PART_LENGTH, name);
    for (char *at = safe.text; *at != '\0'; at++)
        if (strchr("<>:\"\\|?*\t\n", *at) != NULL || (at[1] == '\0' && (*at == '.' || *at == ' ')))
            *at = '_';
    return safe;
}

Path safe_report_path(const char *path, int copy)
{
    const char *ending = ending_of(path);
    Strings parts = {0};
    strings_split(&parts, path_of("%.*s", (int)(ending - path), path).text, '/');
    Path safe = {""};
    for (size_t i = 0; i + 1 < parts.count && i < MAX_FOLDER_DEPTH; i++)
        if (parts.items[i][0] != '\0')
            safe = path_of("%s%s/", safe.text, safe_name(parts.items[i]).text);
    safe = path_of("%s%s%s%s%s", safe.text, safe_name(parts.items[parts.count - 1]).text,
                   copy > 1 ? path_of(" (%d)", copy).text : "", safe_name(ending).text,
                   has_ending_in(PASSIVE, path) ? "" : ".txt");
    strings_free(&parts);
    return safe;
}
