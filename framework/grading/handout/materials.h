/* The instructor's own files in worksheets/: slides, pictures, data and errata.
 *
 * Such a file is handed out if a worksheet links to it, if it is in the sheet's folder materials/, or if it
 * is the sheet's errata. Any other file may be a private note. */
#ifndef GRADING_HANDOUT_MATERIALS_H
#define GRADING_HANDOUT_MATERIALS_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

#define MATERIALS_FOLDER "materials"

/* Adds the file `name` of the course, unless it must not go out. The refusal then completes a sentence that
 * starts with the file's name, and gives the remedy. The manifest must have its answers already. */
bool add_material(Manifest *manifest, const HandoutPlan *plan, const char *name, Problem *refusal);
/* Adds the sheet's errata and its folder of materials. */
void add_unlinked_materials(Manifest *manifest, const HandoutPlan *plan, const Sheet *sheet);
/* Warns of the files in the sheets' folders that are not handed out, and not among those `accounted_for`. */
void warn_of_files_left_out(Manifest *manifest, const HandoutPlan *plan, const Strings *accounted_for);

bool is_markdown(const char *name);

#endif
