/* All in one function. It finds the contacts once, before the forces, takes the springs backward, and clears
 * the accelerations last. */
#include <hooke/sheet9/hooks.h>

void step_small_world(HkSmallWorld *w, float dt)
{
    HkContact contacts[14];
    bool taut[14] = {false};
    float totals[14] = {0};
    for (int r = 0; r < w->rope_count; r++) {
        taut[r] = rope_update_collision(&w->ropes[r].rope, w->bodies + w->ropes[r].a,
                                        w->bodies + w->ropes[r].b, contacts + r);
        contacts[r].restitution = w->restitution;
        if (taut[r] && contacts[r].depth < 0)
            contacts[r].normal = glms_vec3_scale(contacts[r].normal, -1);
    }
    for (int s = w->spring_count - 1; s >= 0; s--)
        spring_update_acceleration(&w->springs[s].spring, w->bodies + w->springs[s].b,
                                   w->bodies + w->springs[s].a);
    for (int n = 0; n < w->body_count; n++)
        integrate_velocity(w->bodies + n, w->gravity, w->damping, dt);
    for (int left = w->passes; left > 0; left--)
        for (int r = 0; r < w->rope_count; r++)
            if (taut[r])
                totals[r] += apply_collision_impulse(contacts + r, w->bodies + w->ropes[r].a,
                                                     w->bodies + w->ropes[r].b);
    for (int n = 0; n < w->body_count; n++) {
        integrate_position(w->bodies + n, dt);
        w->bodies[n].acceleration = (vec3s){{0, 0, 0}};
    }
    for (int r = 0; r < w->rope_count; r++) {
        HkSmallRope rope = w->ropes[r];
        HkContact c = {0};
        if (rope_update_collision(&rope.rope, &w->bodies[rope.a], &w->bodies[rope.b], &c) &&
            fabsf(c.depth) > w->slop) {
            c.normal = glms_vec3_scale(c.normal, copysignf(1, c.depth));
            c.depth = fabsf(c.depth) - w->slop;
            resolve_interpenetration(&c, &w->bodies[rope.a], &w->bodies[rope.b]);
        }
        w->ropes[r].tension = totals[r] / dt;
    }
}
