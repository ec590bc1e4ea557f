/* Helpers for the tests of soft bodies. */
#ifndef PHYSICS_SOFT_RIG_H
#define PHYSICS_SOFT_RIG_H

#include "rig.h"

#include <hooke/sheet12/hooks.h>

#define ROUGH ((HkMaterial){.static_friction = 0.5f})

extern const HkParticleHooks particle_answers;

/* Like default_world(), so any message fails the test. */
HkWorld *soft_world(void);
HkWorld *weightless_soft_world(void);

/* A rough, level square of 2 m with `side` particles each way. */
HkSoftBodyId add_square_cloth(HkWorld *world, vec3s centre, int side, float mass);
/* A rough cube of 1 m and 1,000 kg with 3 cells each way. */
HkSolidDef jelly_at(vec3s centre);
HkSoftBodyId add_jelly(HkWorld *world, vec3s centre);
/* Adds a chain, a cloth and a solid, which are pinned, attached and hit by the bodies of add_playground. */
void add_soft_playground(HkWorld *world);

HkSoftBodyView view_of(HkSoftBodyId soft);
vec3s centre_of_mass(HkSoftBodyId soft);
void set_all_velocities(HkSoftBodyId soft, vec3s velocity, vec3s spin);
/* m/s, of its fastest particle. */
double top_speed_of(HkSoftBodyId soft);
/* m^3, inside its surface. It is negative if the surface faces inward. */
double volume_of(HkSoftBodyId soft);

/* Like SUITE, but the sanitized build leaves out the tests in the brackets that come first. That is for long
 * runs, which only spend more time in the code that the other tests take through the sanitizers. */
#define SUITE_WITH_LONG_RUNS(name, long_runs, ...)                                 \
    Suite *name##_suite(void)                                                      \
    {                                                                              \
        Suite *suite = suite_of(#name, (const TTest *[]){__VA_ARGS__, NULL});      \
        add_long_runs(suite, (const TTest *[]){WITHOUT_BRACKETS long_runs, NULL}); \
        return suite;                                                              \
    }
#define WITHOUT_BRACKETS(...) __VA_ARGS__
void add_long_runs(Suite *suite, const TTest *const tests[]);

#endif
