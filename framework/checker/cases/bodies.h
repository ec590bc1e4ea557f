/* Short ways to write the vectors and bodies of an example, and to make a body fixed or heavy. */
#ifndef CHECKER_CASES_BODIES_H
#define CHECKER_CASES_BODIES_H

#include <hooke/hooks.h>

vec3s xyz(float x, float y, float z);
/* Returns `point` moved by `distance` times `direction`. */
vec3s moved(vec3s point, vec3s direction, float distance);
/* The rotation matrix of a quaternion, as cglm works it out. */
mat3s rotation_of(HkQuat orientation);

/* A body at rest that is not rotated and has no acceleration. A mass of 0 makes it fixed. */
HkBody body_at(float mass, vec3s position);
/* The same at the origin, but with a velocity. */
HkBody body_moving(float mass, vec3s velocity);
/* Like body_at(), but the body can turn, and has the same moment of inertia about every axis. */
HkBody round_body(float mass, float moment, vec3s position);

/* Sets the body's inverse mass, inertia and inverse inertia to 0. */
void make_fixed(HkBody *body);
/* Makes the body so heavy that an answer which compares its inverse mass with a small number, rather than
 * with 0, mistakes it for a fixed body. */
void make_heavy(HkBody *body);
/* The sentence for an example with such bodies. */
#define HEAVY_IS_NOT_FIXED "However heavy a body is, it should count as fixed only if its inverse mass is 0."

#endif
