/* Making models from the engine's shapes and soft bodies, and sending each to the host only once. */
#ifndef RUNNER_SCENE_WORLD_MODELS_H
#define RUNNER_SCENE_WORLD_MODELS_H

#include "course/frame.h"
#include "physics/inspect.h"

/* These two give `body` its model, and add that to the frame. A soft body's particles are added too. They
 * return false if the shape is too large for a frame. */
bool world_models_attach_rigid(Frame *frame, FrameBody *body, const HkBodyView *view);
bool world_models_attach_soft(Frame *frame, FrameBody *body, const HkSoftBodyView *view);
/* Sends those of the frame's models that the host does not have. Call it before sending each frame. */
void world_models_send(const Frame *frame);
/* Call this when the world is replaced, because the new one numbers its shapes from the start again. A shape
 * that both worlds have is still not sent twice. */
void world_models_forget_numbers(void);

#endif
