/* Task 8.3: motors (worksheets/sheet8).
 * Look at scene 22; check with `./hooke check 8.3`.
 *
 * Each of the three motors drives one speed toward its target: along x, along y, and about z. The
 * solver calls this several times a step, so it is a motor's running total that must stay within what
 * max_force can deliver in dt seconds. A motor that cannot move the body changes nothing. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
/* Updates the motor's running total, and returns the new speed. */
static float drive(HkMotor *motor, float speed, float inverse_mass, float dt)
{
    if (inverse_mass == 0.0f)
        return speed;

    float wanted = (motor->target_speed - speed) / inverse_mass;
    float limit = motor->max_force * dt;
    float total = glm_clamp(motor->impulse + wanted, -limit, limit);
    float impulse = total - motor->impulse;
    motor->impulse = total;
    return speed + impulse * inverse_mass;
}
/* END ANSWER */

void drive_motors(HkPlaneJoint *joint, HkBody *body, float dt)
{
    /* BEGIN ANSWER */
    /* For turning, the inverse inertia about z plays the part of the inverse mass. */
    float inverse_moment = body->inverse_inertia.raw[2][2];
    body->velocity.x = drive(&joint->x, body->velocity.x, body->inverse_mass, dt);
    body->velocity.y = drive(&joint->y, body->velocity.y, body->inverse_mass, dt);
    body->angular_velocity.z = drive(&joint->angle, body->angular_velocity.z, inverse_moment, dt);
    /* STUB
    HK_TODO();
    END ANSWER */
}
