/* Measures a joint, and lists the rows that it is made of. The table in joint.h shows which kind has which.
 */
#include "physics/world.h"

/* The hook for limits gets finite numbers, so a stop that is missing is put this far away (m or rad). */
#define FAR_AWAY 1e6f
/* A limb that points straight backward has no twist to speak of. From this near to that (as 1 plus the cosine
 * of its swing), the twist is measured only roughly. */
#define MIN_TWIST_DIVISOR 0.05f

/* An angle or a travel that a joint leaves free. */
typedef struct Freedom {
    bool slides;
    vec3s along;
    float position; /* m or rad */
} Freedom;

static JointRow *add_row(Joint *joint, RowRole role, Freedom freedom)
{
    JointRow *row = &joint->constraint.rows[joint->constraint.row_count++];
    row->role = role;
    row->slides = freedom.slides;
    row->has_axis = false;
    row->along = freedom.along;
    row->position = freedom.position;
    row->drift = row->axis.impulse = 0.0f;
    return row;
}

static void add_motor(Joint *joint, Freedom freedom, float target_speed, float max_force)
{
    if (max_force == 0.0f)
        return;
    JointRow *row = add_row(joint, ROLE_MOTOR, freedom);
    row->target_speed = target_speed;
    row->max_force = max_force;
}

static void add_limit(Joint *joint, Freedom freedom, float lower, float upper)
{
    if (isinf(lower) && isinf(upper))
        return;
    JointRow *row = add_row(joint, ROLE_LIMIT, freedom);
    row->lower = isinf(lower) ? upper - FAR_AWAY : lower;
    row->upper = isinf(upper) ? lower + FAR_AWAY : upper;
}

static void locate_anchors(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    constraint->point = (HkBallJoint){0};
    world->joints.hooks.locate_ball_joint(&joint->anchors, &joint->a->state, &joint->b->state,
                                          &constraint->point);
    /* Once an anchor has slid away, a pushes b with that part of itself which is at b's anchor now. */
    if (!has_point(joint))
        constraint->point.offset_a = glms_vec3_add(constraint->point.offset_a, constraint->point.gap);
    constraint->target_velocity = constraint->aimed_spins[0] = constraint->aimed_spins[1] = glms_vec3_zero();
    joint->measured.span = glms_vec3_sub(joint->b->state.position, joint->a->state.position);
    joint->measured.orientations[0] = joint->a->state.orientation;
    joint->measured.orientations[1] = joint->b->state.orientation;
    constraint->has_masses = false;
    constraint->row_count = 0;
}

/* Keeps b's anchor on the rail, and returns the travel along it. */
static Freedom lock_to_rail(Joint *joint)
{
    const mat3s *rotation = &joint->a->state.rotation;
    vec3s gap = joint->constraint.point.gap;
    vec3s along = glms_mat3_mulv(*rotation, joint->rail.axle);
    vec3s across = glms_mat3_mulv(*rotation, joint->rail.mark);
    for (int i = 0; i < 2; i++) {
        add_row(joint, ROLE_LOCK, (Freedom){true, across, glms_vec3_dot(gap, across)});
        across = glms_vec3_cross(along, across);
    }
    return (Freedom){true, along, glms_vec3_dot(gap, along)};
}

/* Keeps the two axles in line, and returns the angle about them. */
static Freedom lock_axles(const HkWorld *world, Joint *joint)
{
    const HkJointHooks *hooks = &world->joints.hooks;
    HkHingeAxes axes = {0};
    hooks->find_hinge_axes(&joint->hinge, &joint->a->state, &joint->b->state, &axes);
    for (int i = 0; i < 2; i++)
        add_row(joint, ROLE_LOCK, (Freedom){false, axes.locked[i], axes.tilt[i]});
    return (Freedom){false, axes.free,
                     hooks->measure_hinge_angle(&joint->hinge, &joint->a->state, &joint->b->state)};
}

/* The hook's angle jumps from pi to -pi. This adds the whole turns that bring it nearest to the last one. */
static float with_whole_turns(float angle, float last_angle)
{
    const float turn = 2.0f * GLM_PIf;
    return fabsf(last_angle - angle) > GLM_PIf ? angle + turn * roundf((last_angle - angle) / turn) : angle;
}

/* For any joint but a ball joint: adds its locks, and fills in those freedoms that it has. */
static void add_locks(const HkWorld *world, Joint *joint, Freedom *angle, Freedom *travel)
{
    *travel = has_point(joint) ? (Freedom){0} : lock_to_rail(joint);
    *angle = lock_axles(world, joint);
    if (joint->kind == JOINT_SLIDER || joint->kind == JOINT_WELD)
        add_row(joint, ROLE_LOCK, *angle);
    else
        joint->measured.angle = angle->position = with_whole_turns(angle->position, joint->angle);
}

/* The twist is the angle that is left once the limb has been swung straight back to the centre of the cone.
 */
static Freedom measure_twist(const HkWorld *world, const Joint *joint, vec3s centre, vec3s limb)
{
    const HkBody *b = &joint->b->state;
    vec3s halfway = glms_vec3_scale(glms_vec3_add(centre, limb),
                                    1.0f / glm_max(1.0f + glms_vec3_dot(centre, limb), MIN_TWIST_DIVISOR));
    vec3s mark = glms_mat3_mulv(b->rotation, joint->hinge.on_b.mark);
    HkHinge swung_back = {joint->hinge.on_a,
                          {into_axes(&b->rotation, centre),
                           into_axes(&b->rotation, add_scaled(mark, halfway, -glms_vec3_dot(mark, centre)))}};
    return (Freedom){false, halfway,
                     world->joints.hooks.measure_hinge_angle(&swung_back, &joint->a->state, b)};
}

static void add_ball_joint_rows(const HkWorld *world, Joint *joint)
{
    const JointSettings *settings = &joint->settings;
    for (int i = 0; i < 3; i++)
        add_motor(joint, (Freedom){.along = joint->b->state.rotation.col[i]}, 0.0f, settings->friction);

    vec3s centre = glms_mat3_mulv(joint->a->state.rotation, joint->hinge.on_a.axle);
    vec3s limb = glms_mat3_mulv(joint->b->state.rotation, joint->hinge.on_b.axle);
    if (!isinf(settings->upper))
        add_limit(joint, measure_twist(world, joint, centre, limb), settings->lower, settings->upper);
    if (!isinf(settings->max_swing)) {
        float swing = acosf(glm_clamp(glms_vec3_dot(centre, limb), -1.0f, 1.0f));
        vec3s outward = glms_vec3_normalize(glms_vec3_cross(centre, limb));
        add_limit(joint, (Freedom){false, outward, swing}, -INFINITY, settings->max_swing);
    }
}

void hk_measure_joint(const HkWorld *world, Joint *joint)
{
    locate_anchors(world, joint);
    if (joint->kind == JOINT_BALL) {
        add_ball_joint_rows(world, joint);
        return;
    }
    Freedom angle, travel;
    add_locks(world, joint, &angle, &travel);
    Freedom driven = joint->kind == JOINT_SLIDER ? travel : angle;
    Freedom limited = has_point(joint) ? angle : travel;

    /* Later rows end up more exact, so the limit comes last. */
    const JointSettings *settings = &joint->settings;
    if (settings->frequency > 0.0f)
        add_row(joint, ROLE_SPRING, limited);
    add_motor(joint, driven, settings->target_speed, settings->max_force);
    add_motor(joint, driven, 0.0f, settings->friction);
    add_limit(joint, limited, settings->lower, settings->upper);
}

/* It works on a copy, because the solver may be using the joint itself. */
HkJointRow hk_read_joint(const HkWorld *world, const Joint *joint, bool travel)
{
    Joint copy = *joint;
    Freedom turning, sliding;
    locate_anchors(world, &copy);
    add_locks(world, &copy, &turning, &sliding);
    const JointRow *row = add_row(&copy, ROLE_SPRING, travel ? sliding : turning);
    hk_prepare_joint(world, &copy);
    return (HkJointRow){.position = row->position, .speed = row_speed(&copy, row), .mass = row->axis.mass};
}
