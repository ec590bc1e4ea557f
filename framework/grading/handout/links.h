/* Links between the Markdown pages of a handout. */
#ifndef GRADING_HANDOUT_LINKS_H
#define GRADING_HANDOUT_LINKS_H

#include "grading/handout/parcel.h"

/* Turns each link to a file of the course that stayed behind, such as a later sheet, into its plain words. */
void drop_dead_links(Parcel *parcel);

#endif
