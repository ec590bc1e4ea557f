/* What the files that look after springs, ropes and rods share with the rest of the engine. */
#ifndef PHYSICS_LINKS_H
#define PHYSICS_LINKS_H

#include "physics/guard.h"

/* links.c */
void hk_free_links_of(HkWorld *world, const Body *body);
/* N; negative if it pushes. */
float hk_tension(const HkWorld *world, const Link *link);

/* springs.c */
/* What a spring does to the acceleration and torque of copies of its two bodies. */
void hk_try_spring(const HkWorld *world, const Link *link, HkBody *a, HkBody *b);
/* Warns if the spring is too much for the step, unless one like it has been warned of. */
void hk_warn_if_stiff(HkWorld *world, const Link *link);
/* Warns of the worst of one body's springs, or of all for NULL, if it is too much for the step. */
void hk_warn_of_stiff_springs(HkWorld *world, const Body *body);

/* ropes.c */
/* Describes a rope or a rod as it is now, unless it is slack by more than `margin`. The normal points from
 * b's end to a's, and the depth is how far it is overstretched. */
bool hk_measure_rope(const HkWorld *world, const Link *link, float margin, HkContact *contact);
/* m/s, at which the ends must approach to make up for swinging on a curve. */
float hk_swing_speed(const HkWorld *world, const Link *link, const HkContact *contact);

/* m, from the link's end on a to its end on b. */
static inline vec3s span_of(const Link *link)
{
    return glms_vec3_sub(local_to_world(&link->b->state, link->anchors.on_b),
                         local_to_world(&link->a->state, link->anchors.on_a));
}

/* Whether the link exists and has anything to do in this step. */
static inline bool is_active(const Link *link)
{
    return link->a && (link->a->moving || link->b->moving) && !(link->a->fixed && link->b->fixed);
}

#endif
