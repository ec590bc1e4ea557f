/* Phase 2, for ropes and rods: a taut rope becomes a contact that pulls, and from there on is solved like
 * any other. A rod is a rope that the solver turns round whenever it has to push. */
#include "physics/links.h"
#include "physics/manifolds.h"
#include "physics/phases.h"

/* The shortest rope that the hook is asked about, as a share of the real one. */
#define SHORTEST_SHARE 0.01f

bool hk_measure_rope(const HkWorld *world, const Link *link, float margin, HkContact *contact)
{
    /* The hook knows no margin, so it is given a rope that is shorter by it. A rod is never slack. */
    float length = link->spring.rest_length;
    float shortest = SHORTEST_SHARE * length;
    HkRope rope = {link->kind == HK_ROD ? shortest : glm_max(length - margin, shortest)};

    const HkBody *a = &link->a->state;
    const HkBody *b = &link->b->state;
    *contact = (HkContact){0};
    bool taut = link->anchored ? world->hooks.rope_update_anchored(&rope, &link->anchors, a, b, contact)
                               : world->hooks.rope_update_collision(&rope, a, b, contact);
    if (!taut || contact->depth == 0.0f)
        return false;

    /* An outward normal with a negative depth says the same as an inward one with a positive depth. */
    if (contact->depth < 0.0f) {
        contact->depth = -contact->depth;
        contact->normal = glms_vec3_negate(contact->normal);
    }
    contact->depth -= length - rope.length;
    return true;
}

/* The velocity and acceleration that an anchor has from its body's spin. */
typedef struct Circling {
    vec3s velocity;
    vec3s acceleration;
} Circling;

static Circling circling_of(const HkBody *body, vec3s anchor)
{
    vec3s velocity = glms_vec3_cross(body->angular_velocity, glms_mat3_mulv(body->rotation, anchor));
    return (Circling){velocity, glms_vec3_cross(body->angular_velocity, velocity)};
}

/* Ends that move straight on leave the circle that the rope allows. Pulling them back afterwards would cost
 * a 1 m pendulum a third of its energy in 10 s; aiming at the circle now costs none. */
float hk_swing_speed(const HkWorld *world, const Link *link, const HkContact *contact)
{
    vec3s velocity = glms_vec3_sub(link->b->state.velocity, link->a->state.velocity);
    float outward_acceleration = 0.0f;
    if (link->anchored) {
        Circling a = circling_of(&link->a->state, link->anchors.on_a);
        Circling b = circling_of(&link->b->state, link->anchors.on_b);
        velocity = glms_vec3_add(velocity, glms_vec3_sub(b.velocity, a.velocity));
        outward_acceleration = -distance_along(a.acceleration, b.acceleration, contact->normal);
    }

    float length = link->spring.rest_length;
    float dt = world->settings.dt;
    outward_acceleration += glms_vec3_norm2(glms_vec3_cross(velocity, contact->normal)) / length;

    /* A rope that whirls by a large angle in one step cannot be followed, and must not be flung. */
    const float most_of_length = 0.1f;
    float limit = most_of_length * length / dt;
    return glm_clamp(0.5f * outward_acceleration * dt, -limit, limit);
}

/* m/s, the most that spinning can move the anchors. */
static float anchor_speed(const Link *link)
{
    if (!link->anchored)
        return 0.0f;
    return glms_vec3_norm(circling_of(&link->a->state, link->anchors.on_a).velocity) +
           glms_vec3_norm(circling_of(&link->b->state, link->anchors.on_b).velocity);
}

static void find_rope_contact(HkWorld *world, Link *link)
{
    float last_pull = link->impulse;
    link->impulse = 0.0f;
    HkContact contact;
    if (!hk_measure_rope(world, link, margin_between(world, link->a, link->b, anchor_speed(link)), &contact))
        return;

    Manifold start = {.a = link->a,
                      .b = link->b,
                      .link = link,
                      .centred = !link->anchored,
                      .two_way = link->kind == HK_ROD};
    Manifold *manifold = hk_add_manifold(world, &start, &contact, 1);
    if (manifold)
        points_of(world, manifold)->axis.impulse = last_pull;
}

void hk_find_rope_contacts(HkWorld *world)
{
    world->first_rope = world->manifolds.count;

    /* Every other link first. Neighbours in a chain share a body, so the processor would have to finish one
     * before it could start on the next. */
    for (int first = 0; first < 2; first++) {
        for (int i = first; i < world->links.count; i += 2) {
            Link *link = &world->links.items[i];
            if (link->kind != HK_SPRING && is_active(link))
                find_rope_contact(world, link);
        }
    }
}
