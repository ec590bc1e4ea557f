/* The range of sizes, speeds and spins in which the engine is accurate, and the warnings about leaving it. */
#ifndef PHYSICS_RANGE_H
#define PHYSICS_RANGE_H

#include "physics/bodies/body.h"

typedef enum Limit {
    LIMIT_SIZE,
    LIMIT_SPEED,
    LIMIT_SPIN,
    LIMIT_BLOW,
    LIMIT_WEIGHT,
    LIMIT_LINK,
    LIMIT_JOINT,
    LIMIT_COUNT
} Limit;

/* Each limit gets only one warning in a world, so that a thousand grains of sand do not bring a thousand. */
typedef struct LimitWarnings {
    bool given[LIMIT_COUNT];
} LimitWarnings;

void hk_warn_if_size_is_extreme(HkWorld *world, const Body *body);
void hk_warn_if_too_fast(HkWorld *world, const Body *body);
/* Lowers *longest to `needed` (s), the longest substep that suits the body. If no substep is that short, it
 * warns about the limit. */
void hk_lower_substep(HkWorld *world, float *longest, float needed, const Body *body, Limit limit);

#endif
