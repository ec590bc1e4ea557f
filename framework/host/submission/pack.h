/* Packing a student's files for one sheet into a zip. */
#ifndef HOST_SUBMISSION_PACK_H
#define HOST_SUBMISSION_PACK_H

#include "base/text.h"
#include "course/course.h"

typedef struct PackedFile {
    char *name; /* in the zip, such as "assignments/sheet3/spring.c" */
    Text bytes;
} PackedFile;

typedef LIST(PackedFile) PackedFiles;

/* Reads the tasks' files, the headers in the sheet's folder, all the helper files that those include
 * (see helper_files.h), and the files of the reports. Call packed_files_free() afterwards, whether or not
 * this succeeded. */
bool pack_sheet(PackedFiles *files, const char *assignments, const Sheet *sheet, Problem *problem);
bool packed_files_write_zip(const PackedFiles *files, const char *path, Problem *problem);
void packed_files_free(PackedFiles *files);

#endif
