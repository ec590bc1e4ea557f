/* The springs of hinges, sliders and wheels: the mass that their frequency refers to, and their energy. */
#include "physics/world.h"

/* kg. The frequency of a suspension is that of the chassis, which all its wheels carry together. */
static float share_of_chassis(const HkWorld *world, const Body *chassis)
{
    int wheels = 0;
    for (int end = chassis->joints.first_link_end; end >= 0; end = next_link_end(world, end)) {
        const Joint *joint = joint_of_link(world, link_of_end(world, end));
        wheels += joint && joint->kind == JOINT_WHEEL && joint->a == chassis;
    }
    return chassis->mass / (float)wheels;
}

/* kg or kg m^2 */
static float sprung_mass(const HkWorld *world, const Joint *joint)
{
    if (joint->kind == JOINT_WHEEL && !joint->a->fixed)
        return share_of_chassis(world, joint->a);
    return hk_read_joint(world, joint, !has_point(joint)).mass;
}

/* The effective mass changes as a mechanism moves. The stiffness must not, or the spring would make energy.
 */
void hk_tune_joint_spring(const HkWorld *world, Joint *joint)
{
    const JointSettings *settings = &joint->settings;
    if (settings->frequency > 0.0f)
        joint->softness = world->joints.hooks.softness_from_frequency(
            sprung_mass(world, joint), settings->frequency, settings->damping_ratio);
}

void hk_tune_joint_springs_of(const HkWorld *world, const Body *body)
{
    for (int end = body->joints.first_link_end; body->motion.jointed && end >= 0;
         end = next_link_end(world, end)) {
        Joint *joint = joint_of_link(world, link_of_end(world, end));
        if (joint)
            hk_tune_joint_spring(world, joint);
    }
}

/* The hook takes the force from the end of the substep. That makes it stable, but also damps it: at 2 Hz it
 * adds 0.05 to the damping ratio. So if a spring is slow enough to be stable anyway, the hook is given the
 * position of one substep ago, which cancels that. The stiffer the spring is, the less this applies. */
float hk_spring_row_position(const HkWorld *world, const Joint *joint, const JointRow *row)
{
    const Velocities *a = &joint->a->motion.before_forces;
    const Velocities *b = &joint->b->motion.before_forces;
    float old_speed = row->slides ? glms_vec3_dot(parting_velocity(joint, *a, *b), row->along)
                                  : distance_along(a->angular, b->angular, row->along);
    float dt = world->substep.impulse_time;
    float softness = row->axis.mass / (row->axis.mass + joint->softness.stiffness * dt * dt);
    return row->position - joint->settings.rest - softness * old_speed * dt;
}

double hk_joint_spring_energy(const HkWorld *world, const Joint *joint)
{
    if (joint->settings.frequency == 0.0f)
        return 0.0;
    double extension =
        (double)(hk_read_joint(world, joint, !has_point(joint)).position - joint->settings.rest);
    return 0.5 * (double)joint->softness.stiffness * extension * extension;
}
