/* Spheres and boxes, drawn as instances of a few meshes. */
#ifndef VIEW_SOLIDS_H
#define VIEW_SOLIDS_H

#include "view/stage.h"

typedef struct Solids Solids;

Solids *solids_new(Quality quality, Problem *problem);
void solids_free(Solids *solids);
/* Takes the bodies of the stage's frame and of its ghost, for the passes that follow. */
void solids_place(Solids *solids, Stage *stage);
void solids_draw(const Solids *solids, Pass pass);

#endif
