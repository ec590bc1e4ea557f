/* Helpers for the tests of the public API: a world on the solutions, some bodies, and seeded numbers. */
#ifndef API_FIXTURE_H
#define API_FIXTURE_H

#include "base/random.h"
#include "support/support.h"

#include <hooke/scene_tools.h>

#define VECTOR(x, y, z) ((vec3s){{(x), (y), (z)}})

/* A world of the last sheet, without gravity. Each test in a case from world_case() gets a new one. */
extern HkWorld *world;
/* How many of each kind of message that world has given. A test must expect every refusal. */
extern int refusals, warnings;

TCase *world_case(Suite *suite);
/* Replaces the world by an empty one of that sheet. */
void start_world(int sheet);
void set_dt(float dt);
void run_steps(int count);

HkBodyId add_floor(void);
/* Its radius is 0.5 m. */
HkBodyId add_ball(float mass, vec3s position);
/* It is 1 x 2 x 3 m and weighs 6 kg, so its moments of inertia are 6.5, 5 and 2.5 kg m^2. */
HkBodyId add_brick(vec3s position);

vec3s random_vector(Random *random, float reach);
HkQuat random_turn(Random *random);

/* The call must fail with exactly one refusal, whose message contains `word`. */
#define REFUSED(word, call) assert_refused((call), #call, (word))
void assert_refused(bool done, const char *call, const char *word);

/* Fails on NaN. */
#define ASSERT_NEAR(got, expected, tolerance) assert_near((got), (expected), (tolerance), #got, __LINE__)
void assert_near(vec3s got, vec3s expected, float tolerance, const char *what, int line);

#endif
