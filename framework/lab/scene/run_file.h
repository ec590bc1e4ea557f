/* The files recorded/scenes/NN.run: a scene's description, then its reference's samples. */
#ifndef LAB_SCENE_RUN_FILE_H
#define LAB_SCENE_RUN_FILE_H

#include "lab/scene/reference.h"

Path run_file_path(const Course *course, int number);

/* A reference without samples leaves the description alone. */
bool run_file_write(const char *path, const Scene *scene, const Reference *reference, Problem *problem);
/* Fills in the scene, and the reference unless that is NULL. Fails, and changes neither, if the file was
 * recorded from another source than the scene's `source_hash` says. */
bool run_file_read(const char *path, Scene *scene, Reference *reference, Problem *problem);

#endif
