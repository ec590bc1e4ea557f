/* Manifolds: what the phases that find, solve and report contacts share.
 *
 * The inline functions here only measure, or apply or take back an impulse that a hook worked out. */
#ifndef PHYSICS_MANIFOLDS_H
#define PHYSICS_MANIFOLDS_H

#include "physics/records.h"
#include "physics/tuning.h"

/* For the few small functions of the solver's innermost loop, where a call costs as much as the work. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

/* contacts.c */
/* Adds a copy of `start` with these points, their totals at 0. NULL if memory has run out. */
Manifold *hk_add_manifold(HkWorld *world, const Manifold *start, const HkContact *contacts, int count);
/* The first contact, moved to the weighted mean of all their places. */
HkContact hk_mean_contact(const Point *points, const float *weights, int count);

/* narrow_phase.c */
/* Asks the collision hook that suits the two shapes, and gives at most MOST_POINTS contacts. */
int hk_collide(const HkWorld *world, const Body *a, const Body *b, float margin, HkContact *contacts);

/* box_box.c */
void hk_collide_boxes(const HkHooks *hooks, const HkBox *a, const HkBox *b, float margin, HkManifold *found);

/* friction.c */
void hk_prepare_friction(HkWorld *world, Manifold *manifold);
void hk_warm_start_friction(const HkWorld *world, const Manifold *manifold);
void hk_remember_friction(const HkWorld *world, const Manifold *manifold);

static inline Point *points_of(const HkWorld *world, const Manifold *manifold)
{
    return &world->points.items[manifold->first_point];
}

static inline void forget_contact(Pair *pair)
{
    pair->touching = false;
    pair->point_count = 0;
}

static inline bool box_holds(const Body *box, vec3s point)
{
    vec3s beyond_faces =
        glms_vec3_sub(glms_vec3_abs(world_to_local(&box->state, point)), box->shape.half_size);
    return glms_vec3_max(beyond_faces) <= BOX_SKIN;
}

/* m, the margin within which two bodies could come to touch during this step. */
static inline float margin_between(const HkWorld *world, const Body *a, const Body *b, float extra_speed)
{
    float speed = glms_vec3_distance(a->state.velocity, b->state.velocity) + extra_speed;
    return CONTACT_MARGIN + glm_min(speed * world->settings.dt, LONGEST_LOOK_AHEAD);
}

/* m, the depth after the centres have moved since the contact was found. */
static inline float depth_now(const Point *point, const HkBody *a, const HkBody *b)
{
    return point->reach - distance_along(a->position, b->position, point->contact.normal);
}

/* m, how much later than the deepest of the points this one touches. */
static inline float lag_behind_deepest(const Point *points, int count, const Point *point)
{
    float lag = 0.0f;
    for (int i = 0; i < count; i++)
        lag = glm_max(lag, points[i].contact.depth - point->contact.depth);
    return lag;
}

/* m/s, how fast the bodies move apart at a point; negative while they close. */
static inline float parting_speed(const Manifold *manifold, const Point *point, const HkBody *a,
                                  const HkBody *b)
{
    float speed = distance_along(a->velocity, b->velocity, point->contact.normal);
    if (manifold->centred)
        return speed;
    return speed - glms_vec3_dot(a->angular_velocity, point->axis.arm_a) +
           glms_vec3_dot(b->angular_velocity, point->axis.arm_b);
}

static inline void push_centres(HkBody *a, HkBody *b, vec3s direction, float impulse)
{
    a->velocity = add_scaled(a->velocity, direction, -impulse * a->inverse_mass);
    b->velocity = add_scaled(b->velocity, direction, impulse * b->inverse_mass);
}

/* Gives the bodies the total that an axis has inherited from the last step. */
static inline void replay_total(const HkAxis *axis, HkBody *a, HkBody *b)
{
    push_centres(a, b, axis->direction, axis->impulse);
    a->angular_velocity = add_scaled(a->angular_velocity, axis->spin_a, -axis->impulse);
    b->angular_velocity = add_scaled(b->angular_velocity, axis->spin_b, axis->impulse);
}

/* N s, all that the manifold has pushed with in this step so far. */
static inline float normal_impulse(const HkWorld *world, const Manifold *manifold)
{
    const Point *points = points_of(world, manifold);
    float total = manifold->impact_impulse;
    for (int i = 0; i < manifold->point_count; i++)
        total += points[i].axis.impulse;
    return total;
}

#endif
