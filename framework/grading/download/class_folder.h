/* The folder that holds all the students' uploads. It is the folder that the instructor named or, if they
 * named an archive, the folder that it was unpacked into. */
#ifndef GRADING_DOWNLOAD_CLASS_FOLDER_H
#define GRADING_DOWNLOAD_CLASS_FOLDER_H

#include "base/path.h"
#include "grading/download/unpack.h"

typedef struct ClassFolder {
    Path folder;
    Strings names;
    DownloadItems unpacked; /* empty unless the folder came out of an archive */
} ClassFolder;

/* `path` is a folder, or an archive that gets unpacked below `scratch`. Call class_folder_free()
 * afterwards, whether or not this succeeded. */
bool class_folder_open(ClassFolder *class_folder, const char *path, const char *scratch, UnpackScope scope,
                       Strings *warnings, Problem *problem);
void class_folder_free(ClassFolder *class_folder);

bool class_folder_has_subfolder(const ClassFolder *class_folder, const char *name);

#endif
