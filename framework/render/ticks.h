/* Round numbers for axes and legends. */
#ifndef RENDER_TICKS_H
#define RENDER_TICKS_H

/* The smallest of 1, 2, 5, 10, 20, ... (or 0.5, 0.2, ...) that is at least `least`, which is above 0. */
double round_step(double least);

#endif
