/* Questions about the space that a frame's body takes up, whatever its shape. */
#ifndef COURSE_GEOMETRY_BODY_GEOMETRY_H
#define COURSE_GEOMETRY_BODY_GEOMETRY_H

#include "course/frame.h"

/* Gives a body of this frame its model. For a soft body, it also adds the particles to the frame: one from
 * `particles` for each vertex of the model. Other bodies ignore `particles`. */
void body_attach_model(Frame *frame, FrameBody *body, Model *model, const vec3s *particles);
/* Whether each soft body's particles lie within the frame's list, and together make up just that many. */
bool frame_has_its_particles(const Frame *frame);
/* Sets the `size` and `box_centre` of each body that has a model. Call it after particles have moved. If one
 * of them is not finite, its body's position becomes NaN, so that body_is_finite() notices. */
void frame_fit_boxes(Frame *frame);

/* An empty geometry if the body has no model. */
const Geometry *body_geometry(const Frame *frame, const FrameBody *body);
/* A soft body's particles, or NULL for any other body. */
const vec3s *body_particles(const Frame *frame, const FrameBody *body);
/* Makes a compound's piece look like a body of its own, in the place where the compound has it. */
FrameBody body_of_piece(const FrameBody *compound, const Piece *piece);

/* Takes a point from the body's own axes to the world. */
vec3s body_to_world(const FrameBody *body, vec3s point);
/* m, of the body's bounding box in its own axes. */
vec3s body_half_size(const FrameBody *body);
/* The height of the body's lowest point if `sign` is -1, and of its highest if it is 1. A soft body's
 * particles count as points, and a plane gives NaN. */
float body_extreme_height(const Frame *frame, const FrameBody *body, float sign);

#endif
