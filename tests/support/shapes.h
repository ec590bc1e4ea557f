/* Builds frames by hand, with bodies of every shape. Each function adds one body, whose id is its number in
 * the frame, and returns it. The pointer is valid until the next body is added. */
#ifndef TESTS_SUPPORT_SHAPES_H
#define TESTS_SUPPORT_SHAPES_H

#include "course/geometry/body_geometry.h"

FrameBody *add_simple_body(Frame *frame, FrameShape shape, vec3s size, vec3s position);
/* A hull whose six corners lie `radius` from its centre, along its axes. */
FrameBody *add_octahedron(Frame *frame, float radius, vec3s position);
/* A compound: two spheres of radius 0.3 m at x = -1 and 1 m, and a capsule of radius 0.1 m between them. */
FrameBody *add_dumbbell(Frame *frame, vec3s position);
/* A fixed mesh of `side` by `side` vertices, `width` across, whose height is amplitude * sin(x) * cos(z). */
FrameBody *add_terrain(Frame *frame, uint32_t side, float width, float amplitude);
/* A level cloth of `side` by `side` particles, `width` across. */
FrameBody *add_cloth(Frame *frame, uint32_t side, float width, vec3s centre);
/* A straight chain whose particles have a radius of 5 cm. */
FrameBody *add_chain(Frame *frame, uint32_t count, vec3s from, vec3s to);

/* Call this after moving particles. It brings the soft bodies' positions and boxes up to date. */
void follow_particles(Frame *frame);

#endif
