/* Drawing the window. It is drawn afresh from the Viewer each time, and each part has a file of its own.
 *
 * All sizes in this folder are in points. A point is one pixel on an ordinary display, and more than one on a
 * high-resolution display. */
#ifndef VIEWER_PANELS_PANELS_H
#define VIEWER_PANELS_PANELS_H

#include "viewer/state.h"

/* Lays out the window and draws all of it, by calling the functions below. */
void panels_draw(Viewer *viewer, WindowSize size);

void scene_view_draw(Viewer *viewer);
void badges_draw(Viewer *viewer);
void body_info_draw(Viewer *viewer);
void plots_panel_draw(Viewer *viewer);
void menus_draw(Viewer *viewer);

void sidebar_draw(Viewer *viewer);
/* Draws the single line that replaces the side panel while that is closed. */
void sidebar_draw_header(Viewer *viewer);
/* These two draw at the top of `column`, and then move that down past what they drew. */
void sidebar_write_heading(Widgets *widgets, Rect *column, const char *heading);
void step_panel_write(Viewer *viewer, Rect *column);

float knobs_panel_height(const Viewer *viewer);
void knobs_panel_draw(Viewer *viewer);
/* The part of a slider's hit area along which its thumb moves. */
Rect slider_track(Rect area);

void timeline_draw(Viewer *viewer);
/* The time that the whole time line covers, in seconds. */
double timeline_duration(const Viewer *viewer);

/* The height that the error panel needs at this width, or 0 if there is no error to show. */
float error_panel_height(const Viewer *viewer, float width);
void error_panel_draw(Viewer *viewer);

#endif
