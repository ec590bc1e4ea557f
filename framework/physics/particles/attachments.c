/* Ties particles to rigid bodies. An attachment is three two-sided rows, one along each axis. */
#include "physics/arguments.h"
#include "physics/particles/soft_body.h"

void hk_list_attachments(HkWorld *world, SoftBody *soft)
{
    soft->attached.count = 0;
    for (int i = 0; i < soft->particle_count; i++) {
        ParticleProperties *properties = &soft->properties[i];
        if (properties->hold != HOLD_ATTACHED)
            continue;
        if (!hk_body_is_valid(properties->holder)) {
            properties->hold = HOLD_NONE;
            continue;
        }
        hk_wake(world, hk_lookup_body(properties->holder));
        int *entry = APPEND(world, soft->attached);
        if (entry)
            *entry = i;
    }
}

/* The particle moves with the body, and makes up any distance from its anchor over about one whole step. */
static void solve_attachment(const HkWorld *world, HkParticle *particle, HkBody *body, vec3s anchor, float dt)
{
    HkBody point = {.position = particle->position,
                    .velocity = glms_vec3_divs(particle->displacement, dt),
                    .inverse_mass = particle->inverse_mass};
    vec3s to_anchor = glms_vec3_sub(local_to_world(body, anchor), point.position);
    for (int axis = 0; axis < 3; axis++) {
        HkContact contact = {.point_a = point.position, .point_b = point.position};
        contact.normal.raw[axis] = 1.0f;
        Row row = {.target_speed = to_anchor.raw[axis] / world->settings.dt};
        RowSide side = SIDE_AT_LEAST;
        init_row(&world->hooks, &row, false, &contact, body, &point);
        solve_two_sided_row(&world->hooks, &row, false, &side, body, &point);
    }
    particle->displacement = glms_vec3_scale(point.velocity, dt);
}

void hk_solve_attachments(HkWorld *world, SoftBody *soft, float dt)
{
    for (int i = 0; i < soft->attached.count; i++) {
        int index = soft->attached.items[i];
        const ParticleProperties *properties = &soft->properties[index];
        Obstacle *obstacle = obstacle_in_slot(&world->soft_bodies.obstacles, properties->holder.slot);
        /* A velocity or position function may have released the particle since it was listed. */
        if (obstacle && properties->hold == HOLD_ATTACHED)
            solve_attachment(world, &soft->particles[index], &obstacle->stand_in.state, properties->anchor,
                             dt);
    }
}
