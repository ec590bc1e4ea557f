/* The public functions that set a joint's limits, motor, friction, spring and steering, and that read it. */
#include "physics/arguments.h"

/* The kinds of joint to which a call applies. */
typedef struct JointKinds {
    unsigned bits; /* bit number n stands for JointKind n */
    const char *names;
} JointKinds;

enum {
    BALL = 1U << JOINT_BALL,
    HINGE = 1U << JOINT_HINGE,
    SLIDER = 1U << JOINT_SLIDER,
    WELD = 1U << JOINT_WELD,
    WHEEL = 1U << JOINT_WHEEL
};

static const JointKinds ANY_JOINT = {BALL | HINGE | SLIDER | WELD | WHEEL, "a joint"};
static const JointKinds WITH_AN_AXIS = {HINGE | SLIDER | WHEEL, "a hinge, a slider or a wheel joint"};

/* Returns the joint. If the link is gone or of another kind, it refuses the call and returns NULL. */
static Joint *checked_joint(ApiCall call, HkLinkId handle, JointKinds kinds)
{
    const Link *link = hk_checked_link(call, handle);
    if (!link)
        return NULL;
    Joint *joint = joint_of_link(handle.world, link);
    if (joint && (kinds.bits & (1U << joint->kind)) != 0)
        return joint;
    hk_refuse(call, "the link from \"%s\" to \"%s\" is %s, but this call needs %s.", link->a->name,
              link->b->name, hk_link_kind_name(handle.world, link), kinds.names);
    return NULL;
}

/* ---- Settings ---- */

static void wake_bodies(HkWorld *world, const Joint *joint)
{
    hk_wake(world, joint->a);
    hk_wake(world, joint->b);
}

static bool are_equal(const JointSettings *old, const JointSettings *now)
{
    return old->lower == now->lower && old->upper == now->upper && old->max_swing == now->max_swing &&
           old->target_speed == now->target_speed && old->max_force == now->max_force &&
           old->friction == now->friction && old->rest == now->rest && old->frequency == now->frequency &&
           old->damping_ratio == now->damping_ratio;
}

/* A game may repeat its settings in every step, so only a real change wakes the bodies. */
static bool change_settings(HkWorld *world, Joint *joint, JointSettings settings)
{
    if (!are_equal(&joint->settings, &settings))
        wake_bodies(world, joint);
    joint->settings = settings;
    return true;
}

bool hk_joint_set_limits(HkLinkId joint, float lower, float upper)
{
    ApiCall call = API_CALL(joint.world);
    Joint *record = checked_joint(call, joint, WITH_AN_AXIS);
    if (!record)
        return false;
    if (!(lower <= upper && lower < INFINITY && upper > -INFINITY))
        return hk_refuse(call,
                         "lower is %g and upper is %g; they must be numbers, and lower must not be above "
                         "upper. For no stop, make lower -INFINITY or upper INFINITY.",
                         (double)lower, (double)upper);
    JointSettings settings = record->settings;
    settings.lower = lower;
    settings.upper = upper;
    return change_settings(joint.world, record, settings);
}

bool hk_joint_set_motor(HkLinkId joint, float target_speed, float max_force)
{
    ApiCall call = API_CALL(joint.world);
    Joint *record = checked_joint(call, joint, WITH_AN_AXIS);
    if (!record || !hk_check_finite(call, "target_speed", target_speed) ||
        !hk_check_not_negative(call, "max_force", max_force))
        return false;
    JointSettings settings = record->settings;
    settings.target_speed = target_speed;
    settings.max_force = max_force;
    return change_settings(joint.world, record, settings);
}

bool hk_joint_set_friction(HkLinkId joint, float max_force)
{
    ApiCall call = API_CALL(joint.world);
    Joint *record =
        checked_joint(call, joint, (JointKinds){ANY_JOINT.bits & ~(unsigned)WELD, "a joint that can move"});
    if (!record || !hk_check_not_negative(call, "max_force", max_force))
        return false;
    JointSettings settings = record->settings;
    settings.friction = max_force;
    return change_settings(joint.world, record, settings);
}

static bool check_at_most(ApiCall call, const char *name, float value, float most)
{
    return (value >= 0.0f && value <= most) ||
           hk_refuse(call, "%s is %g; it must be from 0 to %g.", name, (double)value, (double)most);
}

bool hk_joint_set_spring(HkLinkId joint, float rest, float frequency, float damping_ratio)
{
    const float most = 1e4f; /* far stiffer than any step can show, and far from overflowing a float */
    ApiCall call = API_CALL(joint.world);
    Joint *record = checked_joint(call, joint, WITH_AN_AXIS);
    if (!record || !hk_check_finite(call, "rest", rest) ||
        !check_at_most(call, "frequency", frequency, most) ||
        !check_at_most(call, "damping_ratio", damping_ratio, most))
        return false;
    JointSettings settings = record->settings;
    bool needs_tuning = frequency != settings.frequency || damping_ratio != settings.damping_ratio;
    settings.rest = rest;
    settings.frequency = frequency;
    settings.damping_ratio = damping_ratio;
    change_settings(joint.world, record, settings);
    if (needs_tuning)
        hk_tune_joint_spring(joint.world, record);
    return true;
}

static bool check_cone_angle(ApiCall call, const char *name, float angle)
{
    return (angle >= 0.0f && angle < GLM_PIf) || angle == INFINITY ||
           hk_refuse(call, "%s is %g; it must be an angle in radians from 0 to below pi, or INFINITY.", name,
                     (double)angle);
}

static bool check_cone(ApiCall call, const HkCone *cone)
{
    if (!hk_check_direction(call, "limb", cone->limb) || !hk_check_vector(call, "centre", cone->centre) ||
        !check_cone_angle(call, "max_swing", cone->max_swing) ||
        !check_cone_angle(call, "max_twist", cone->max_twist))
        return false;
    if (cone->max_swing == 0.0f)
        return hk_refuse(call, "max_swing is 0; it must be above 0. A joint that cannot swing is a hinge.");
    if (glms_vec3_distance(unit_vector(cone->limb), glms_vec3_negate(unit_vector(cone->centre))) < 0.1f)
        return hk_refuse(call, "centre and limb point opposite ways. The limb should be inside the cone.");
    return true;
}

bool hk_joint_set_cone(HkLinkId ball_joint, HkCone cone)
{
    ApiCall call = API_CALL(ball_joint.world);
    Joint *joint = checked_joint(call, ball_joint, (JointKinds){BALL, "a ball joint"});
    if (is_zero(cone.centre))
        cone.centre = cone.limb;
    if (!joint || !check_cone(call, &cone))
        return false;

    /* A mark along the axis of the swing is the same for both bodies, so the twist starts at 0. */
    vec3s limb = unit_vector(cone.limb);
    vec3s centre = unit_vector(cone.centre);
    vec3s swing_axis = glms_vec3_cross(centre, limb);
    vec3s mark =
        glms_vec3_norm(swing_axis) > HK_PARALLEL_SINE ? unit_vector(swing_axis) : perpendicular(limb);
    joint->hinge = (HkHinge){frame_in(joint->a, centre, mark), frame_in(joint->b, limb, mark)};
    wake_bodies(ball_joint.world, joint);

    JointSettings settings = joint->settings;
    settings.max_swing = cone.max_swing;
    settings.lower = -cone.max_twist;
    settings.upper = cone.max_twist;
    return change_settings(ball_joint.world, joint, settings);
}

/* This turns only the chassis's side of the hinge. Position correction then brings the wheel into line. */
bool hk_joint_set_steering(HkLinkId wheel_joint, float angle)
{
    ApiCall call = API_CALL(wheel_joint.world);
    Joint *joint = checked_joint(call, wheel_joint, (JointKinds){WHEEL, "a wheel joint"});
    if (!joint)
        return false;
    if (!(fabsf(angle) <= GLM_PI_2f))
        return hk_refuse(call, "angle is %g; it must be in radians, from -pi/2 to pi/2.", (double)angle);

    HkHingeFrame steered = {glms_vec3_rotate(joint->straight.axle, angle, joint->rail.axle),
                            glms_vec3_rotate(joint->straight.mark, angle, joint->rail.axle)};
    if (!glms_vec3_eqv(steered.axle, joint->hinge.on_a.axle))
        wake_bodies(wheel_joint.world, joint);
    joint->hinge.on_a = steered;
    return true;
}

/* ---- Readings ---- */

float hk_joint_angle(HkLinkId joint)
{
    const Joint *record =
        checked_joint(API_CALL(joint.world), joint, (JointKinds){HINGE | WHEEL, "a hinge or a wheel joint"});
    return record ? hk_read_joint(joint.world, record, false).position : 0.0f;
}

float hk_joint_travel(HkLinkId joint)
{
    const Joint *record = checked_joint(API_CALL(joint.world), joint,
                                        (JointKinds){SLIDER | WHEEL, "a slider or a wheel joint"});
    return record ? hk_read_joint(joint.world, record, true).position : 0.0f;
}

float hk_joint_speed(HkLinkId joint)
{
    const Joint *record = checked_joint(API_CALL(joint.world), joint, WITH_AN_AXIS);
    return record ? hk_read_joint(joint.world, record, record->kind == JOINT_SLIDER).speed : 0.0f;
}

vec3s hk_joint_force(HkLinkId joint)
{
    const Joint *record = checked_joint(API_CALL(joint.world), joint, ANY_JOINT);
    return record ? record->force : glms_vec3_zero();
}

vec3s hk_joint_torque(HkLinkId joint)
{
    const Joint *record = checked_joint(API_CALL(joint.world), joint, ANY_JOINT);
    return record ? record->torque : glms_vec3_zero();
}
