/* The recorded runs of the scenes on disk. */
#ifndef HOST_SCENES_RUN_FILES_H
#define HOST_SCENES_RUN_FILES_H

#include "course/course.h"
#include "course/reference.h"

Path run_file_path(const Course *course, int number);

/* A reference without samples leaves the description alone. */
bool run_file_write(const char *path, const Scene *scene, const Reference *reference, Problem *problem);
/* Fills in the scene, and the reference unless that is NULL. Fails, and changes neither, if the file was
 * recorded from another source than the scene's `source_hash` says. */
bool run_file_read(const char *path, Scene *scene, Reference *reference, Problem *problem);

/* Fails, saying why, where the scene has no reference, was edited since, or the file is damaged.
 * The reference is then empty, and may still be freed. */
bool reference_load(Reference *reference, const Course *course, const Scene *scene, Problem *problem);

#endif
