/* Spheres and boxes, drawn as instances of a few meshes. */
#ifndef RENDER_SCENE_DRAW_BODIES_H
#define RENDER_SCENE_DRAW_BODIES_H

#include "render/scene/draw_context.h"

typedef struct Solids Solids;

Solids *solids_new(Quality quality, Problem *problem);
void solids_free(Solids *solids);
/* Takes the bodies of the stage's frame and of its ghost, for the passes that follow. */
void solids_place(Solids *solids, Stage *stage);
void solids_draw(const Solids *solids, Pass pass);

#endif
