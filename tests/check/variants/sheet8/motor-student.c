/* Task 8.3 as solved from the worksheet alone. */
#include <hooke/hooks.h>

static float drive(HkMotor *m, float s, float w, float dt)
{
    if (w == 0) {
        return s;
    }
    float most = m->max_force * dt;
    float total = glm_clamp(m->impulse + (m->target_speed - s) / w, -most, most);
    s += (total - m->impulse) * w;
    m->impulse = total;
    return s;
}

void drive_motors(HkPlaneJoint *joint, HkBody *body, float dt)
{
    body->velocity.x = drive(&joint->x, body->velocity.x, body->inverse_mass, dt);
    body->velocity.y = drive(&joint->y, body->velocity.y, body->inverse_mass, dt);
    body->angular_velocity.z =
        drive(&joint->angle, body->angular_velocity.z, body->inverse_inertia.raw[2][2], dt);
}
