/* Reading and writing the run files in recorded/scenes/. Their format is in course/run_file.h. */
#ifndef HOST_SCENES_RUN_FILES_H
#define HOST_SCENES_RUN_FILES_H

#include "course/course.h"
#include "course/reference.h"

/* Where `make` records the scene with this number. */
Path run_file_path(const Course *course, int number);

/* If the reference has no samples, the file holds only the scene's description. */
bool run_file_write(const char *path, const Scene *scene, const Reference *reference, Problem *problem);
/* Fills in the scene, and the reference unless that is NULL. If the file was recorded from a source that
 * does not match the scene's `source_hash`, this fails and changes neither of them. */
bool run_file_read(const char *path, Scene *scene, Reference *reference, Problem *problem);

/* Loads the scene's reference. This fails if the scene has none, if the scene was edited after it was
 * recorded, or if the file is damaged. The reference is then empty, and it is still safe to free it. */
bool reference_load(Reference *reference, const Course *course, const Scene *scene, Problem *problem);

#endif
