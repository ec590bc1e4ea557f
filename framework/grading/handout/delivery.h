/* Writing a handout into a folder that may hold an earlier one, and a student's work.
 *
 * The file .handout there notes what was handed out. A file is replaced or removed only while it is
 * still exactly that. */
#ifndef GRADING_HANDOUT_DELIVERY_H
#define GRADING_HANDOUT_DELIVERY_H

#include "grading/handout/parcel.h"

/* Adds to `kept` the edited files of which the course has a different version than was handed out. */
bool deliver_handout(const Parcel *parcel, int sheet, const char *folder, Strings *kept, Problem *problem);
/* Adds the files in the copy's assignments/ and solutions/ that may give away more than the parcel does. */
void find_possible_answers(const Parcel *parcel, const char *folder, Strings *found);

#endif
