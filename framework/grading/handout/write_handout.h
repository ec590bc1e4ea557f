/* Writing a handout into a folder that may already hold an earlier handout and a student's work.
 *
 * The file .handout in that folder records a hash of each file that was handed out. A file is only
 * overwritten or deleted if it still has that hash, or is in recorded/. A handout that is interrupted
 * at any point is completed by the next one. */
#ifndef GRADING_HANDOUT_WRITE_HANDOUT_H
#define GRADING_HANDOUT_WRITE_HANDOUT_H

#include "grading/handout/manifest.h"

/* What happened to the files that were in the folder. */
typedef struct EditedFiles {
    Strings kept;      /* left in place, although the course has another version */
    Strings set_aside; /* the new names of the files that were moved out of the build's way */
    Strings withdrawn; /* the answers that were removed, because this handout does not give them */
} EditedFiles;

/* Fills in `edited` even if it fails part of the way through. */
bool write_handout(const Manifest *manifest, int sheet, const char *folder, EditedFiles *edited,
                   Problem *problem);
void edited_files_free(EditedFiles *edited);

/* Adds the files in the folder's assignments/ and solutions/ that may give away more than the manifest
 * does. */
void find_possible_answers(const Manifest *manifest, const char *folder, Strings *found);

#endif
