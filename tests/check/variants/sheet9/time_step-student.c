/* A student's answer: one function, with copies of the springs. It trusts task 3.3 to give a positive depth.
 */
#include <hooke/sheet9/hooks.h>

void step_small_world(HkSmallWorld *world, float dt)
{
    for (int i = 0; i < world->spring_count; i++) {
        HkSmallSpring s = world->springs[i];
        spring_update_acceleration(&s.spring, &world->bodies[s.a], &world->bodies[s.b]);
    }
    for (int i = 0; i < world->body_count; i++) {
        integrate_velocity(&world->bodies[i], world->gravity, world->damping, dt);
    }
    for (int i = 0; i < world->rope_count; i++) {
        world->ropes[i].tension = 0;
    }
    for (int pass = 0; pass < world->passes; pass++) {
        for (int i = 0; i < world->rope_count; i++) {
            HkSmallRope *r = &world->ropes[i];
            HkContact c;
            if (rope_update_collision(&r->rope, &world->bodies[r->a], &world->bodies[r->b], &c)) {
                c.restitution = world->restitution;
                float j = apply_collision_impulse(&c, &world->bodies[r->a], &world->bodies[r->b]);
                r->tension += j / dt;
            }
        }
    }
    for (int i = 0; i < world->body_count; i++) {
        integrate_position(&world->bodies[i], dt);
    }
    for (int i = 0; i < world->rope_count; i++) {
        HkSmallRope *r = &world->ropes[i];
        HkContact c;
        if (rope_update_collision(&r->rope, &world->bodies[r->a], &world->bodies[r->b], &c)) {
            c.depth = c.depth - world->slop;
            resolve_interpenetration(&c, &world->bodies[r->a], &world->bodies[r->b]);
        }
    }
    for (int i = 0; i < world->body_count; i++) {
        world->bodies[i].acceleration = glms_vec3_zero();
    }
}
