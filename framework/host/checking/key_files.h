/* Answer keys on disk. */
#ifndef HOST_CHECKING_KEY_FILES_H
#define HOST_CHECKING_KEY_FILES_H

#include "checker/key.h"
#include "course/course.h"

bool key_save(const Key *key, const char *path, Problem *problem);
Key *key_load(const char *path, Problem *problem);
/* Where `make` records the task's public key. */
Path key_path(const Course *course, const Task *task);

#endif
