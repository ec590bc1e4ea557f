/* Springs as coils, ropes that sag when slack, and rods, all drawn as instances of a ribbon. */
#ifndef VIEW_WIRES_H
#define VIEW_WIRES_H

#include "view/stage.h"

typedef struct Wires Wires;

Wires *wires_new(Quality quality, Problem *problem);
void wires_free(Wires *wires);
/* Takes the links of the stage's frame and of its ghost, for the passes that follow. */
void wires_place(Wires *wires, Stage *stage);
void wires_draw(const Wires *wires, Pass pass);

#endif
