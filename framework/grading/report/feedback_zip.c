/* The feedback pages of a class, in a zip that Moodle imports under "multiple feedback files in a zip", and
 * Canvas under "Re-Upload Submissions". */
#include "grading/report/document.h"
#include "grading/report/reports.h"
#include "grading/submissions/archive_reader.h"
#include "platform/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <time.h>

static bool add_page(struct archive *zip, const ClassResults *results, const Student *student)
{
    Marks marks;
    Text page = {0};
    bool added = true;
    if (load_student_marks(results, student, &marks) &&
        file_read(path_of("%s/" FEEDBACK_PAGE, student_results_folder(results->setup, student).text).text,
                  &page, NULL)) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, student->feedback_name);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)page.length);
        archive_entry_set_mtime(entry, time(NULL), 0);
        added = archive_write_header(zip, entry) >= ARCHIVE_WARN &&
                archive_write_data(zip, page.chars, page.length) == (la_ssize_t)page.length;
        archive_entry_free(entry);
    }
    text_free(&page);
    marks_free(&marks);
    return added;
}

static bool write_zip(FILE *file, const ClassResults *results)
{
    const locale_t locale_before = utf8_names_begin();
    struct archive *zip = archive_write_new();
    bool written =
        archive_write_set_format_zip(zip) == ARCHIVE_OK && archive_write_open_FILE(zip, file) == ARCHIVE_OK;
    FOR_EACH (const Student, student, &results->students->all)
        written = written && (student->feedback_name == NULL || add_page(zip, results, student));
    written = archive_write_close(zip) == ARCHIVE_OK && written;
    archive_write_free(zip);
    utf8_names_end(locale_before);
    return written;
}

bool write_feedback_zip(const ClassResults *results, Problem *problem)
{
    const char *out = results->setup->out.path.text;
    bool has_pages = false;
    FOR_EACH (const Student, student, &results->students->all)
        has_pages = has_pages || student->feedback_name != NULL;
    /* Remove an earlier run's zip first, or it might be uploaded with marks that are out of date. */
    remove(path_of("%s/" FEEDBACK_ZIP, out).text);
    if (!has_pages)
        return true;
    Document zip;
    if (!document_open(&zip, out, FEEDBACK_ZIP, problem))
        return false;
    if (write_zip(zip.file, results))
        return document_close(&zip, problem);
    document_abandon(&zip);
    return FAIL(problem, "cannot write all of %s. Check the free space.", zip.path.text);
}
