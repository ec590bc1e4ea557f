/* Reading the answers of earlier years, from a folder of results or from a download of submissions. */
#ifndef GRADING_COPYING_AUTHORS_EARLIER_YEARS_H
#define GRADING_COPYING_AUTHORS_EARLIER_YEARS_H

#include "grading/copying/authors/authors.h"
#include "grading/grade_request.h"

/* Adds the authors that it finds at `path`, and a warning if anybody was left out. Of the request, it uses
 * the course, the sheet and the number of jobs. `scratch` is a folder that it makes and removes again. */
bool read_earlier_year(const char *path, const GradeRequest *request, const char *scratch, Authors *authors,
                       Strings *warnings, Problem *problem);

#endif
