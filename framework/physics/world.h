/* The inside of a world: its bodies and links, and one struct of state for each subsystem.
 *
 * Only the engine includes this header. To everyone else an HkWorld is opaque. */
#ifndef PHYSICS_WORLD_H
#define PHYSICS_WORLD_H

#include "physics/bodies/body.h"
#include "physics/bodies/sleep.h"
#include "physics/collision/broad_phase.h"
#include "physics/collision/contact.h"
#include "physics/collision/filter.h"
#include "physics/collision/pieces/patches.h"
#include "physics/collision/seams.h"
#include "physics/features.h"
#include "physics/inspect.h"
#include "physics/joints/distance.h"
#include "physics/joints/joint.h"
#include "physics/joints/link.h"
#include "physics/joints/plane_joint.h"
#include "physics/messages.h"
#include "physics/particles/soft_state.h"
#include "physics/queries/contact_events.h"
#include "physics/queries/sensors.h"
#include "physics/range.h"
#include "physics/solver/solver.h"
#include "physics/substeps.h"

/* What the world is doing right now. This decides which public calls are safe. */
typedef enum Activity {
    ACTIVITY_IDLE,
    ACTIVITY_STEPPING, /* the phases are running, and may call a body's velocity or position function */
    ACTIVITY_REPORTING /* the phases are over, and the contact or sensor function is being called */
} Activity;

struct HkWorld {
    HkHooks hooks; /* those from later sheets are NULL */
    int sheet;     /* only for messages; use has_feature() to make decisions */
    FeatureSet features;
    HkSettings settings;
    double time;          /* s */
    unsigned step_number; /* counts from 1 */
    Substep substep;
    Activity activity;
    bool out_of_memory; /* an array could not grow during this step */

    BodyList bodies;       /* indexed by slot, so it includes freed ones */
    BodyList moving;       /* those that take part in this step */
    int accelerated_count; /* how many of those have had this step's forces; the others have only just woken
                            */
    ARRAY(StepStart) step_starts;
    BodyPool body_pool;
    Models models;
    ARRAY(Link) links; /* indexed by slot, so it includes freed ones */
    LinkPool link_pool;

    Sleep sleep;
    BroadPhase broad_phase;
    Filter filter;
    Contacts contacts;
    Contacts earlier_contacts;  /* those of the substep before */
    HkConvexHooks convex_hooks; /* all NULL until they have been added */
    Patches patches;
    Seams seams;
    ContactEvents contact_events;
    Sensors sensors;
    DistanceConstraints distance_constraints;
    Joints joints;
    PlaneJoints plane_joints;
    SpringWarnings spring_warnings;
    LimitWarnings limit_warnings;
    Solver solver;
    SoftBodies soft_bodies;
    Messages messages;
    HkPhaseObserver *observer; /* NULL unless the user is looking inside this step */
    HkPhase observed_phase;
};

static inline bool has_feature(const HkWorld *world, Feature feature)
{
    return (world->features & (1U << feature)) != 0;
}

/* Adds an item to one of the world's arrays and gives its address. If memory has run out, it records that in
 * the world and gives NULL. */
#define APPEND(world, array)                                                   \
    (ARRAY_RESERVE(array, (array).count + 1) ? &(array).items[(array).count++] \
                                             : ((world)->out_of_memory = true, NULL))

static inline void append_body(HkWorld *world, BodyList *list, Body *body)
{
    Body **item = APPEND(world, *list);
    if (item)
        *item = body;
}

/* Where a manifold's forces are kept from one substep to the next. */
static inline ContactCache *cache_of(const HkWorld *world, const Manifold *manifold)
{
    return manifold->patch < 0 ? &manifold->pair->cache : &world->patches.now.items[manifold->patch].cache;
}

static inline Link *link_of_end(const HkWorld *world, int end)
{
    return &world->links.items[end / 2];
}

/* NULL for a spring, a rope or a rod. */
static inline Joint *joint_of_link(const HkWorld *world, const Link *link)
{
    return is_joint(link) ? &world->joints.all.items[link->joint_index] : NULL;
}

/* The next end that is tied to the same body, or -1. */
static inline int next_link_end(const HkWorld *world, int end)
{
    return link_of_end(world, end)->next_end[end % 2];
}

/* Tells the broad phase that the body may have left its AABB. Only ray casts need to know. */
static inline void note_movement(HkWorld *world, Body *body)
{
    if (!body->proxy.unchecked) {
        body->proxy.unchecked = true;
        append_body(world, &world->broad_phase.unchecked, body);
    }
}

/* The velocities with which the body's contacts were sought in this substep. */
static inline Velocities expected_velocities(const HkWorld *world, const Body *body)
{
    const BodyMotion *motion = &body->motion;
    if (!world->substep.is_first)
        return motion->before_forces;
    return (Velocities){glms_vec3_add(motion->before_forces.linear, motion->gain.linear),
                        glms_vec3_add(motion->before_forces.angular, motion->gain.angular)};
}

/* s, half of the time for which the body's velocity is used: the substep if it takes shares, or else the
 * step. */
static inline float velocity_age(const HkWorld *world, const Body *body)
{
    return 0.5f * (body->motion.takes_shares ? world->substep.dt : world->settings.dt);
}

/* Makes sure that *longest is at most `needed` (s). A NaN requires nothing. */
static inline void require_substep(HkWorld *world, float *longest, float needed, const Body *body,
                                   Limit limit)
{
    if (needed < *longest)
        hk_lower_substep(world, longest, needed, body, limit);
}

#endif
