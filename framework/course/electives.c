/* Reading and writing the list of the electives that have been set. */
#include "course/electives.h"

#include "course/sections.h"
#include "platform/files.h"

enum {
    ELECTIVES_FORMAT = 1
};

bool electives_read(Electives *electives, const Course *course, const char *folder, Problem *problem)
{
    *electives = (Electives){0};
    const Path path = path_of("%s/" ELECTIVES_FILE, folder);
    if (!file_exists(path.text))
        return true;
    SectionFile record;
    bool read = sections_read(&record, path.text, ELECTIVES_FORMAT, (const char *[]){"sheet", NULL}, problem);
    FOR_EACH (const Entry, entry, &record.head.entries) {
        int sheet = 0;
        if (!read || !string_is(entry->key, "sheet"))
            continue;
        if (!string_to_int(entry->value, &sheet))
            read = FAIL_AT(problem, &record, entry->line,
                           "\"%.60s\" is not the number of a sheet. Correct this line.", entry->value);
        else if (course_sheet(course, sheet, NULL) != NULL)
            electives_add(electives, sheet);
    }
    sections_free(&record);
    return read;
}

Text electives_record(const Electives *electives)
{
    Text record = {0};
    if (electives->count > 0)
        text_printf(&record,
                    "# The sheets after the eighth, in the order in which they were set.\nformat = %d\n",
                    ELECTIVES_FORMAT);
    for (int i = 0; i < electives->count; i++)
        text_printf(&record, "sheet = %d\n", electives->sheets[i]);
    return record;
}

SheetSet electives_as_set(const Electives *electives)
{
    SheetSet sheets = 0;
    for (int i = 0; i < electives->count; i++)
        sheets |= only_sheet(electives->sheets[i]);
    return sheets;
}

void electives_add(Electives *electives, int sheet)
{
    if (is_elective(sheet) && !has_sheet(electives_as_set(electives), sheet))
        electives->sheets[electives->count++] = sheet;
}
