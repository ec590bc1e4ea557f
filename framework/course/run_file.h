/* The format of a run file (recorded/scenes/NN.run), which holds a scene's description and its reference.
 *
 * These functions work on bytes. host/scenes/run_files.h reads and writes the files themselves. */
#ifndef COURSE_RUN_FILE_H
#define COURSE_RUN_FILE_H

#include "base/text.h"
#include "course/reference.h"

typedef enum RunFileStatus {
    RUN_FILE_OK,
    RUN_FILE_DAMAGED,
    RUN_FILE_TOO_NEW,      /* a later version of Hooke wrote it, in a format that this one does not know */
    RUN_FILE_SCENE_EDITED, /* it was recorded from a different source than the scene has today */
} RunFileStatus;

/* Adds the whole file to `bytes`. If the reference has no samples, the file holds only the description.
 * Returns false if the scene is too large for the format. */
bool run_file_encode(const Scene *scene, const Reference *reference, Text *bytes);

/* The scene's `number` and `source_hash` must be set already, and the file must have the same ones. This
 * fills in the rest of the scene, and the reference unless that is NULL. On failure it changes neither. */
RunFileStatus run_file_decode(const Text *bytes, Scene *scene, Reference *reference);

#endif
