/* Argument checks for the public functions. Each hk_check_ function returns true if the argument is good.
 * Otherwise it refuses the call, with a message that names the argument and says what would be accepted. */
#ifndef PHYSICS_ARGUMENTS_H
#define PHYSICS_ARGUMENTS_H

#include "physics/world.h"

/* Returns the body behind a handle (an HkBodyId), or NULL if it has been freed. This one never refuses the
 * call. */
Body *hk_lookup_body(HkBodyId handle);
/* Returns the body if it is in the simulation. Otherwise it refuses the call and returns NULL. */
Body *hk_checked_body(ApiCall call, const char *name, HkBodyId handle);
/* For calls about two bodies: checks that both are in one simulation and differ, and stores them in `bodies`.
 * `what` is the thing that needs them, such as "a link". */
bool hk_check_two_bodies(ApiCall call, const char *what, HkBodyId a, HkBodyId b, Body *bodies[2]);
/* For calls that change a body by a vector: checks both, wakes the body and returns it. NULL if refused. */
Body *hk_body_to_change(ApiCall call, HkBodyId handle, const char *name, vec3s value);

bool hk_check_feature(ApiCall call, Feature feature);
/* For the calls that add the hooks of a later sheet: checks that the world can take them, and gives it the
 * feature. */
bool hk_add_feature(ApiCall call, Feature feature, bool has_all_hooks);
/* Passes if no step is running, and neither is the user's contact function or message function. */
bool hk_check_idle(ApiCall call);
/* Passes unless a step is in the middle of its phases, when bodies and links must not be made or freed. */
bool hk_check_between_steps(ApiCall call);

bool hk_check_name_and_colour(ApiCall call, const char *name, int colour);
bool hk_check_group(ApiCall call, const char *name, int group);
bool hk_check_finite(ApiCall call, const char *name, float value);
bool hk_check_positive(ApiCall call, const char *name, float value);
bool hk_check_not_negative(ApiCall call, const char *name, float value);
bool hk_check_fraction(ApiCall call, const char *name, float value);
bool hk_check_vector(ApiCall call, const char *name, vec3s vector);
bool hk_check_direction(ApiCall call, const char *name, vec3s direction);

#endif
