/* Substeps: the parts of a step that is too long for what is happening in it. See substeps.c. */
#ifndef PHYSICS_SUBSTEPS_H
#define PHYSICS_SUBSTEPS_H

#include <hooke/world.h>

/* A substep may be a hair too long, so that rounding never adds another one. */
#define ROUNDING_ROOM 0.999f

typedef struct Substep {
    float dt;        /* s, its length */
    float time_left; /* s, from its start to the end of the step */
    bool is_first;
    bool is_last;

    /* s, from the middle of the last substep to the middle of this one. Velocities belong to those moments,
     * so an impulse in this substep does the work of a force that acts for this long. */
    float impulse_time;
    float total_impulse_time; /* s, the sum of that over the earlier substeps of this step */

    float previous_dt;  /* s, the length of the last substep; 0 before the first step */
    float longest;      /* s, the length to try next; 0 before the first step */
    float usual;        /* s, the length while nothing sudden happens */
    double usual_until; /* s, the world's time after which that may grow again */
} Substep;

/* For warm starting: the force to remember for a constraint that started from `old_force`, and gave
 * `impulse`.
 *
 * A substep that is shorter than usual has less say. What it gave was partly to stop motion that was left
 * over, and repeating that for a longer time would shake a tower until it fell. */
static inline float force_to_remember(const Substep *substep, float old_force, float impulse)
{
    float time = glm_max(substep->impulse_time, substep->usual);
    return (impulse + old_force * (time - substep->impulse_time)) / time;
}

static inline vec3s forces_to_remember(const Substep *substep, vec3s old_force, vec3s impulse)
{
    return glms_vec3_add(glms_vec3_scale(old_force, force_to_remember(substep, 1.0f, 0.0f)),
                         glms_vec3_scale(impulse, force_to_remember(substep, 0.0f, 1.0f)));
}

/* How much this substep counts in the mean of a force over the step so far. */
static inline float weight_in_step(const Substep *substep)
{
    return substep->impulse_time / (substep->total_impulse_time + substep->impulse_time);
}

void hk_first_substep(HkWorld *world);
bool hk_step_is_unfinished(const HkWorld *world);
void hk_next_substep(HkWorld *world);
/* Judges the motion that has been planned. If the substep is too long for it, this undoes the plan, shortens
 * the substep and returns true. */
bool hk_shorten_substep_if_needed(HkWorld *world);

#endif
