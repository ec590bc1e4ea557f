/* Finding the files in a report's folder. */
#include "host/submission/report_folder.h"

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
