/* Checking the arguments of public calls. Each hk_need_ function returns whether the argument is good, and
 * otherwise leaves a message that names the call, the argument and what would do. */
#ifndef PHYSICS_GUARD_H
#define PHYSICS_GUARD_H

#include "physics/records.h"

/* The public call that is being checked. Without a world there is nowhere to leave a message. */
typedef struct Call {
    HkWorld *world;
    const char *function;
} Call;

#define CALL(world) ((Call){(world), __func__})

/* Returns false, for the caller to pass on. */
bool hk_refuse(Call call, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* A warning is about the world, so it names no call. */
void hk_warn(HkWorld *world, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The body's record if it has not been freed, else NULL. Leaves no message. */
Body *hk_lookup_body(HkBodyId body);
/* The body's record if it is in the simulation, else NULL. */
Body *hk_need_body(Call call, const char *name, HkBodyId body);

bool hk_need_sheet(Call call, int sheet);
/* Neither a step nor any of its callbacks is running. */
bool hk_need_idle(Call call);
/* No step is in the middle of its phases, so bodies and links may come and go. */
bool hk_need_between_steps(Call call);

bool hk_need_finite(Call call, const char *name, float value);
bool hk_need_positive(Call call, const char *name, float value);
bool hk_need_not_negative(Call call, const char *name, float value);
bool hk_need_fraction(Call call, const char *name, float value);
bool hk_need_vector(Call call, const char *name, vec3s vector);
bool hk_need_direction(Call call, const char *name, vec3s direction);

#endif
