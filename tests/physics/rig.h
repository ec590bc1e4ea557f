/* Helpers for the physics tests: worlds that run on the solutions, and measurements with their limits. */
#ifndef PHYSICS_RIG_H
#define PHYSICS_RIG_H

#include "base/random.h"
#include "physics/inspect.h"

#include <check.h>

#define V(x, y, z) ((vec3s){{(x), (y), (z)}})
#define GRAVITY 9.81f
#define ADD(world, ...) hk_body_new((world), &(HkBodyDef){__VA_ARGS__})

extern const HkHooks answers;

/* Sleeping is off, so that nothing stands still merely because it sleeps. A refusal fails the test. */
HkWorld *world_with(const HkHooks *hooks, int sheet);
HkWorld *new_world(int sheet);
void allow_sleep(HkWorld *world);
/* A world of the last sheet on its default settings, in which a warning fails the test too. */
HkWorld *default_world(void);
HkWorld *weightless_world(void);
void set_step(HkWorld *world, float dt);
void run_for(HkWorld *world, double seconds);

/* The plane y = 0. */
HkBodyId add_floor(HkWorld *world, HkMaterial material);
/* Both are 1 m across. */
HkBodyId add_ball(HkWorld *world, vec3s position, float mass, HkMaterial material);
HkBodyId add_cube(HkWorld *world, vec3s position, float mass, HkMaterial material);
/* A fixed point that collides with nothing. */
HkBodyId add_pivot(HkWorld *world, vec3s position);
/* Adds a bit of everything that the sheet supports, placed so that it falls into a heap. */
void add_playground(HkWorld *world, int sheet);

double total_energy(const HkWorld *world);
/* J. A velocity belongs to an earlier moment than its position, so this takes each height from that moment
 * too. */
double steady_energy(const HkWorld *world);
float speed_of(HkBodyId body);
float spin_of(HkBodyId body);
vec3s any_vector(Random *random, float reach);
HkQuat any_orientation(Random *random);
HkQuat turn_about(vec3s axis, float angle);
/* m, a width from 1 cm to 10 m. `trial` counts up to `trials`, and the first and last ones give those two. */
float width_for(int trial, int trials);
/* Returns the larger of the two, except that a NaN always wins. */
double worst(double so_far, double value);

/* Now and then, overwrites one number in what a hook has worked out. Seed `corruption` first. */
void corrupt(void *result, size_t size);
extern Random corruption;

/* Fails if `figure` is NaN or its absolute value exceeds `limit`. With HOOKE_FIGURES set, it prints both. */
void assert_within(const char *what, double figure, double limit);

Suite *suite_of(const char *name, const TTest *const tests[]);
#define SUITE(name, ...)                                              \
    Suite *name##_suite(void)                                         \
    {                                                                 \
        return suite_of(#name, (const TTest *[]){__VA_ARGS__, NULL}); \
    }

#endif
