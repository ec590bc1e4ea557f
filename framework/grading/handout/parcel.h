/* A parcel: files picked from a course, each under the name that it will have somewhere else. */
#ifndef GRADING_HANDOUT_PARCEL_H
#define GRADING_HANDOUT_PARCEL_H

#include "base/path.h"
#include "base/text.h"

typedef struct Packed {
    char *name;
    Text contents;
} Packed;

/* Packing goes on after a file that cannot be read; ask parcel_is_whole() at the end. */
typedef struct Parcel {
    Path source; /* the folder that files are taken from */
    LIST(Packed) files;
    Problem first_problem;
} Parcel;

void parcel_add_as(Parcel *parcel, const char *file, const char *name);
void parcel_add(Parcel *parcel, const char *file);
/* Adds the files below `folder` whose path from there fits `pattern`. A lone * fits all; any
 * other stops at a slash and passes over hidden files. A missing folder has no files. */
void parcel_add_matching(Parcel *parcel, const char *folder, const char *pattern);
/* Fills in each `blank` of the file that was added last. */
void parcel_fill_in(Parcel *parcel, const char *blank, const char *value);
bool parcel_holds(const Parcel *parcel, const char *name);
bool parcel_is_whole(const Parcel *parcel, Problem *problem);
void parcel_free(Parcel *parcel);

bool packed_write(const Packed *file, const char *folder, Problem *problem);
/* Refuses a folder that is in use. */
bool parcel_write_folder(const Parcel *parcel, const char *folder, Problem *problem);
bool parcel_write_zip(const Parcel *parcel, const char *path, Problem *problem);

/* Whether the folder is missing or holds nothing but a fresh .git. */
bool folder_is_unused(const char *folder);

#endif
