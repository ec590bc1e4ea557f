/* Task 8.3 in double, with masses in place of their inverses. */
#include <hooke/hooks.h>

static void drive(HkMotor *motor, float *speed, double mass, double dt)
{
    double before = motor->impulse;
    double total = fmax(-motor->max_force * dt,
                        fmin(motor->max_force * dt, before + mass * (motor->target_speed - *speed)));
    motor->impulse = (float)total;
    *speed += (float)((total - before) / mass);
}

void drive_motors(HkPlaneJoint *joint, HkBody *body, float dt)
{
    if (body->inverse_mass > 0) {
        drive(&joint->x, &body->velocity.x, 1.0 / body->inverse_mass, dt);
        drive(&joint->y, &body->velocity.y, 1.0 / body->inverse_mass, dt);
    }
    if (body->inertia.z > 0)
        drive(&joint->angle, &body->angular_velocity.z, body->inertia.z, dt);
}
