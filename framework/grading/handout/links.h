/* Links between the Markdown pages of a handout. */
#ifndef GRADING_HANDOUT_LINKS_H
#define GRADING_HANDOUT_LINKS_H

#include "grading/handout/manifest.h"

/* Replaces a link with its text if it points to a file of the course that is not in the manifest, such as
 * a later sheet. */
void remove_dead_links(Manifest *manifest);

#endif
