/* The inside of a world: its bodies and links, and one struct of state for each subsystem.
 *
 * Only the engine includes this header. To everyone else an HkWorld is opaque. */
#ifndef PHYSICS_WORLD_H
#define PHYSICS_WORLD_H

#include "physics/bodies/body.h"
#include "physics/bodies/sleep.h"
#include "physics/collision/broad_phase.h"
#include "physics/collision/contact.h"
#include "physics/collision/contact_events.h"
#include "physics/collision/seams.h"
#include "physics/features.h"
#include "physics/joints/distance.h"
#include "physics/joints/link.h"
#include "physics/joints/plane_joint.h"
#include "physics/messages.h"
#include "physics/solver/solver.h"

/* What the world is doing right now. This decides which public calls are safe. */
typedef enum Activity {
    ACTIVITY_IDLE,
    ACTIVITY_STEPPING, /* the phases are running, and may call a body's velocity or position function */
    ACTIVITY_REPORTING /* the phases are over, and the contact function is being called */
} Activity;

struct HkWorld {
    HkHooks hooks; /* those from later sheets are NULL */
    int sheet;     /* only for messages; use has_feature() to make decisions */
    FeatureSet features;
    HkSettings settings;
    double time; /* s */
    Activity activity;
    bool out_of_memory; /* an array could not grow during this step */

    BodyList bodies; /* indexed by slot, so it includes freed ones */
    BodyList moving; /* those that take part in this step */
    BodyPool body_pool;
    ARRAY(Link) links; /* indexed by slot, so it includes freed ones */
    LinkPool link_pool;

    Sleep sleep;
    BroadPhase broad_phase;
    Contacts contacts;
    Seams seams;
    ContactEvents contact_events;
    DistanceConstraints distance_constraints;
    PlaneJoints plane_joints;
    SpringWarnings spring_warnings;
    Solver solver;
    Messages messages;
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

#endif
