/* The name under which Moodle or Canvas takes a student's feedback page from a zip. It copies the form of the
 * names in the download, which depends on the system's version and settings. */
#ifndef GRADING_DOWNLOAD_FEEDBACK_NAMES_H
#define GRADING_DOWNLOAD_FEEDBACK_NAMES_H

#include "grading/download/students.h"

/* Both return NULL if there is no name that is certain to reach this student. Release the result with free().
 */
char *feedback_name_of(const Student *student);
/* For a Moodle participant without a submission, in the form of `other`, which is another participant's name.
 */
char *feedback_name_like(const char *other, const char *name, const char *id);

#endif
