/* The parts of the viewer's report that are about studying a run: the knobs, the chosen body, and the inside
 * of a step. Each function adds members to a JSON object; web/page/scene/report.ts describes them. */
#ifndef WEB_PROGRAMS_VIEWER_STUDIES_H
#define WEB_PROGRAMS_VIEWER_STUDIES_H

#include "viewer/state.h"

void viewer_report_knobs(Text *json, const Viewer *viewer);
void viewer_report_bodies(Text *json, const Viewer *viewer);
void viewer_report_chosen_body(Text *json, const Viewer *viewer);
void viewer_report_step(Text *json, const Viewer *viewer);

#endif
