/* Springs as coils, ropes that sag when slack, and rods, all drawn as instances of a ribbon. */
#ifndef RENDER_SCENE_DRAW_LINKS_H
#define RENDER_SCENE_DRAW_LINKS_H

#include "render/scene/draw_context.h"

typedef struct Wires Wires;

Wires *wires_new(Quality quality, Problem *problem);
void wires_free(Wires *wires);
/* Takes the links of the stage's frame and of its ghost, for the passes that follow. */
void wires_place(Wires *wires, Stage *stage);
void wires_draw(const Wires *wires, Pass pass);

#endif
