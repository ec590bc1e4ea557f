/* What the user has asked to plot: some totals of the whole scene, and measurements of bodies and links. */
#ifndef COURSE_PLAY_PLOT_CHOICE_H
#define COURSE_PLAY_PLOT_CHOICE_H

#include "course/play/measurement.h"

typedef enum Plot {
    PLOT_ENERGY,
    PLOT_MOMENTUM, /* the length of the total momentum */
    PLOT_DISTANCE, /* how far the run is from the reference */
    PLOT_COUNT
} Plot;

/* All zeros is nothing. */
typedef struct PlotChoice {
    bool totals[PLOT_COUNT];
    Measurements measurements;
} PlotChoice;

/* Reads a list such as "energy,height:ball2", and looks its bodies up in the run's first frame. If the scene
 * does not run, `start` is NULL, and the measurements are left out. */
bool plot_choice_parse(PlotChoice *choice, const char *list, const Frame *start, Problem *problem);
int plot_choice_count(const PlotChoice *choice);

#endif
