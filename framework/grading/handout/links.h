/* The links in the Markdown pages of a handout. */
#ifndef GRADING_HANDOUT_LINKS_H
#define GRADING_HANDOUT_LINKS_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

/* Adds the files that the pages in worksheets/ link to, as far as materials.h allows, and warns of the
 * others. On every page, a link to a file that is not handed out is replaced with its words. */
void follow_links(Manifest *manifest, const HandoutPlan *plan);
/* Adds the paths, from the top of the course, that the page links to. */
void list_linked_files(const ManifestFile *page, Strings *files);

#endif
