/* Draws joints as symbols. A joint usually lies inside its bodies, so its symbol is drawn over them, in 2D.
 */
#ifndef RENDER_SCENE_DRAW_JOINTS_H
#define RENDER_SCENE_DRAW_JOINTS_H

#include "course/frame.h"
#include "render/canvas.h"
#include "render/scene/camera.h"

void joints_draw(const Frame *frame, Canvas *canvas, const Projection *projection);
/* Draws a joint's symbol for the legend. */
void joint_draw_example(Canvas *canvas, FrameLinkKind kind, Point centre);
/* Whether the frame shows symbols for joints of this kind. */
bool joints_are_shown(const Frame *frame, FrameLinkKind kind);

#endif
