/* The folder code/ among the results, in the layout that JPlag, Dolos and MOSS read:
 *
 *     students/ID/spring.c   the graded files of each student or team, under the tasks' own names
 *     stubs/spring.c         the base code
 *     spring.csv             Dolos's list of the files for one task */
#ifndef GRADING_COPYING_EXPORT_H
#define GRADING_COPYING_EXPORT_H

#include "grading/copying/authors/authors.h"
#include "grading/grading_setup.h"
#include "host/submission/chosen_files.h"

/* `out` is a folder of results. */
Path exported_students_folder(const char *out);
Path exported_folder_of(const char *out, const Student *student);

/* Replaces the folder with one that holds these files side by side. Without files, it is only removed. */
bool export_files(const ChosenFiles *chosen, const char *folder, Problem *problem);
/* Removes the folders of all but these authors, and writes the stubs and the lists. */
bool export_finish(const GradingSetup *setup, const Authors *authors, Problem *problem);

#endif
