/* What the course itself has written for a sheet. */
#ifndef GRADING_COPYING_AUTHORS_COURSE_MATERIAL_H
#define GRADING_COPYING_AUTHORS_COURSE_MATERIAL_H

#include "grading/copying/authors/authors.h"

typedef struct CourseMaterial {
    Author stubs;
    Author solutions;
    Text worksheet; /* with its hints and the course's opening page */
} CourseMaterial;

/* `solutions` is a folder that is laid out like solutions/. Call course_material_free() even if this fails.
 */
bool course_material_read(CourseMaterial *material, const Course *course, const Sheet *sheet,
                          const char *solutions, Problem *problem);
void course_material_free(CourseMaterial *material);

#endif
