/* Helpers for the tests of sheet 11's shapes. */
#ifndef PHYSICS_SHAPE_RIG_H
#define PHYSICS_SHAPE_RIG_H

#include "rig.h"

#include <hooke/sheet11/hooks.h>

#define GRIPPY ((HkMaterial){.static_friction = 0.6f, .rolling_resistance = 0.01f})

extern const HkConvexHooks convex_answers;

/* default_world(), with the hooks of sheet 11. */
HkWorld *convex_world(void);

/* Points on an ellipsoid whose semi-axes are from 60% to 100% of `radius`. */
void any_cloud(Random *random, float radius, vec3s *points, int count);
HkShape any_hull(HkWorld *world, Random *random, float radius, int corners);
vec3s box_corner(vec3s half_size, int number);
HkShape box_as_hull(HkWorld *world, vec3s half_size);
/* 1.6 m long, 1 m deep and 0.8 m high. Its origin is on the floor, between its legs. */
HkShape table_shape(HkWorld *world);
/* A level square at y = 0, of cells * cells * 2 irregular triangles. */
HkShape level_mesh(HkWorld *world, int cells, float width);

/* A shape of any kind that reaches from y = -0.5 to 0.5 and contains its origin. A plane or a mesh lies at
 * y = 0. */
HkShape example_shape(HkWorld *world, HkShapeKind kind);
/* A bit of every shape, placed so that it falls into a heap on a bumpy mesh. */
void add_shape_playground(HkWorld *world);

/* m, by hk_body_distance. */
float distance_between(HkBodyId a, HkBodyId b);

#endif
