/* Line charts that show a quantity of the student's run over time, together with the reference's. */
#ifndef RENDER_PLOTS_H
#define RENDER_PLOTS_H

#include "render/canvas.h"
#include "render/curves.h"

/* The plot's name as `--plots` takes it, such as "energy". */
const char *plot_name(Plot plot);

/* Draws a panel with a title, axes, the curves and a cursor at the time `now`. The area should be at least
 * about 200 by 110 points. */
void plot_draw(Canvas *canvas, Rect area, Plot plot, const Curves *curves, double now);

#endif
