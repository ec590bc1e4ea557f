/* Links: the springs, ropes, rods and joints that join two bodies.
 *
 * A spring is a force (springs.c). Ropes and rods are constraints for the solver (distance.c), and so are
 * joints (joint.h). */
#ifndef PHYSICS_JOINTS_LINK_H
#define PHYSICS_JOINTS_LINK_H

#include "physics/bodies/body.h"
#include "physics/inspect.h"

typedef struct Link {
    Body *a; /* NULL while the slot is free */
    Body *b;
    HkLinkKind kind;
    bool anchored;   /* it is tied to the anchors instead of the centres */
    HkSpring spring; /* a rope or a rod uses only the rest length */
    HkAnchors anchors;
    bool at_ease;       /* it has no anchors, and turned and vibrated slowly in the last substep */
    bool no_collisions; /* its bodies pass through each other */
    float force;        /* N, how hard a rope or a rod pulled in the last substep; negative if it pushed */
    float tension;      /* N, the mean of that over the last step */
    int id;             /* 0 for the temporary spring of hk_apply_damped_spring */
    int joint_index;    /* of a joint: where the rest of it is in the world's joints */

    /* Each body has a doubly linked list of the ends that are tied to it. An end's number is twice its link's
     * slot, plus 0 for the end on a or 1 for the end on b; -1 is none. While the slot is free, next_end[0] is
     * the next free slot. */
    int next_end[2];
    int previous_end[2];
} Link;

/* Hands out slots and ids to new links. */
typedef struct LinkPool {
    int first_free; /* a slot, or -1 */
    int last_id;
} LinkPool;

/* Limits the warnings about unstable springs, so that a cloth gets one warning and not thousands. */
typedef struct SpringWarnings {
    HkSpring last_warned; /* further springs with this stiffness and damping get no warning of their own */
    bool outdated;        /* such springs have been added, and may have lowered the limit that was reported */
} SpringWarnings;

static inline bool link_exists(const Link *link)
{
    return link->a != NULL;
}

static inline bool is_joint(const Link *link)
{
    return link->kind >= HK_BALL_JOINT;
}

static inline bool can_move_either(const Body *a, const Body *b)
{
    return (a->moving || b->moving) && !(a->fixed && b->fixed);
}

/* True if the link has anything to do in this step. */
static inline bool link_is_active(const Link *link)
{
    return link_exists(link) && can_move_either(link->a, link->b);
}

/* m, the vector from the link's end on a to its end on b. */
static inline vec3s link_span(const Link *link)
{
    return glms_vec3_sub(local_to_world(&link->b->state, link->anchors.on_b),
                         local_to_world(&link->a->state, link->anchors.on_a));
}

/* links.c. Returns the link behind a handle. If it is gone, this refuses the call and returns NULL. */
Link *hk_checked_link(ApiCall call, HkLinkId link);
/* Stores a link whose arguments have been checked. If memory has run out, it refuses the call, and the id is
 * 0. */
HkLinkId hk_add_link(ApiCall call, Link link);
/* For messages, such as "a rope". */
const char *hk_link_kind_name(const HkWorld *world, const Link *link);
void hk_free_links_of(HkWorld *world, const Body *body);
/* True if a link joins the two bodies and keeps them from colliding. */
bool hk_link_forbids_collisions(const HkWorld *world, const Body *a, const Body *b);
/* N; negative if the link pushes. For a joint, it is the size of its force. */
float hk_tension(const HkWorld *world, const Link *link);

/* springs.c. N, the force that a spring puts on body a. It changes neither body. */
vec3s hk_spring_force_on_a(const HkWorld *world, const Link *link);

/* spring_stability.c. 1/kg, an upper bound on how much one newton at an anchor can accelerate that anchor. */
double hk_inverse_mass_at(const Body *body, vec3s anchor);
/* Warns if this spring is unstable, unless the last warning was about one like it. */
void hk_warn_if_unstable(HkWorld *world, const Link *link);
/* Warns about the most unstable spring on one body, if there is one. With NULL, it looks at all springs. */
void hk_warn_of_unstable_springs(HkWorld *world, const Body *body);

#endif
