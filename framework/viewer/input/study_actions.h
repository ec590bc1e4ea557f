/* The actions with which the user studies a run: choosing a body, plotting it, keeping the run as a ghost,
 * saving it as a replay, and looking inside a step. */
#ifndef VIEWER_INPUT_STUDY_ACTIONS_H
#define VIEWER_INPUT_STUDY_ACTIONS_H

#include "viewer/state.h"

/* Returns false if the action is none of those. */
bool study_perform(Viewer *viewer, Action action);
bool study_is_on(const Viewer *viewer, Action action);

/* Something about the chosen body that can be plotted, with the action that does so. */
typedef struct PlotOffer {
    char label[48];
    Action action;
} PlotOffer;

typedef LIST(PlotOffer) PlotOffers;

/* Adds nothing if no body is chosen. */
void study_list_plots(const Viewer *viewer, PlotOffers *offers);

#endif
