/* The public functions that create joints. Each joint is a link, together with a Joint in a list of its own.
 */
#include "physics/arguments.h"

/* What a new wheel joint starts with: 6 cm of sag under the chassis, and hardly any bouncing. */
#define SUSPENSION_FREQUENCY 2.0f
#define SUSPENSION_DAMPING_RATIO 0.7f

bool hk_world_add_joint_hooks(HkWorld *world, const HkJointHooks *hooks)
{
    bool has_all = hooks && hooks->joint_mass_matrix && hooks->locate_ball_joint && hooks->solve_ball_joint &&
                   hooks->find_hinge_axes && hooks->measure_hinge_angle && hooks->locked_row_impulse &&
                   hooks->limit_row_impulse && hooks->motor_row_impulse && hooks->softness_from_frequency &&
                   hooks->soft_row_impulse;
    if (!hk_add_feature(API_CALL(world), FEATURE_JOINTS, has_all) || !has_all)
        return false;
    world->joints.hooks = *hooks;
    return true;
}

/* A new joint, in world coordinates. */
typedef struct JointDef {
    JointKind kind;
    const vec3s *point; /* NULL for b's centre */
    vec3s axis;         /* of its hinge; a joint that does not turn about one may have any */
    vec3s up;           /* of its rail; likewise */
} JointDef;

static bool check_def(ApiCall call, const JointDef *def)
{
    if ((def->point && !hk_check_vector(call, "point", *def->point)) ||
        !hk_check_direction(call, def->kind == JOINT_WHEEL ? "axle" : "axis", def->axis) ||
        !hk_check_direction(call, "up", def->up))
        return false;
    float sine = glms_vec3_norm(glms_vec3_cross(unit_vector(def->axis), unit_vector(def->up)));
    if (def->kind == JOINT_WHEEL && sine < HK_PARALLEL_SINE)
        return hk_refuse(call, "axle and up are parallel. The axle should point across the car.");
    return true;
}

/* m. A fixed body may be a floor, or a dot that only marks the place, so it counts only if both are fixed. */
static float joint_size(const Body *a, const Body *b)
{
    float size_a = a->fixed ? REFERENCE_SIZE : a->outer_radius;
    float size_b = b->fixed ? REFERENCE_SIZE : b->outer_radius;
    return glm_min(glm_min(size_a, size_b), REFERENCE_SIZE);
}

static void initialise(Joint *joint, Body *a, Body *b, const JointDef *def)
{
    vec3s point = def->point ? *def->point : b->state.position;
    vec3s axis = unit_vector(def->axis);
    vec3s up = unit_vector(def->up);
    *joint = (Joint){
        .a = a,
        .b = b,
        .kind = def->kind,
        .size = joint_size(a, b),
        .anchors = {world_to_local(&a->state, point), world_to_local(&b->state, point)},
        .hinge = {frame_in(a, axis, perpendicular(axis)), frame_in(b, axis, perpendicular(axis))},
        .rail = frame_in(a, up, perpendicular(up)),
        .settings = {.lower = -INFINITY, .upper = INFINITY, .max_swing = INFINITY},
    };
    joint->straight = joint->hinge.on_a;
    if (def->kind == JOINT_WHEEL) {
        joint->settings.frequency = SUSPENSION_FREQUENCY;
        joint->settings.damping_ratio = SUSPENSION_DAMPING_RATIO;
    }
}

static HkLinkId new_joint(const char *function, HkBodyId a, HkBodyId b, JointDef def)
{
    static const HkLinkKind LINK_KINDS[] = {[JOINT_BALL] = HK_BALL_JOINT,
                                            [JOINT_HINGE] = HK_HINGE,
                                            [JOINT_SLIDER] = HK_SLIDER,
                                            [JOINT_WELD] = HK_WELD,
                                            [JOINT_WHEEL] = HK_HINGE};
    ApiCall call = {a.world ? a.world : b.world, function};
    HkWorld *world = call.world;
    Body *bodies[2];
    if (!hk_check_two_bodies(call, "a joint", a, b, bodies) || !hk_check_feature(call, FEATURE_JOINTS) ||
        !check_def(call, &def) || !hk_check_between_steps(call))
        return (HkLinkId){.world = world};
    Joints *joints = &world->joints;
    int index = joints->all.count;
    if (!ARRAY_RESERVE(joints->all, index + 1) || !ARRAY_RESERVE(joints->active, index + 1) ||
        !ARRAY_RESERVE(joints->busy, index + 1)) {
        hk_refuse(call, "memory has run out. Use fewer joints.");
        return (HkLinkId){.world = world};
    }

    Joint *joint = &joints->all.items[index];
    initialise(joint, bodies[0], bodies[1], &def);
    HkLinkId link = hk_add_link(call, (Link){.a = joint->a,
                                             .b = joint->b,
                                             .kind = LINK_KINDS[def.kind],
                                             .anchored = true,
                                             .anchors = joint->anchors,
                                             .no_collisions = true,
                                             .joint_index = index});
    if (link.id == 0)
        return link;
    joints->all.count++;
    joint->link_slot = link.slot;
    joint->a->motion.jointed = joint->b->motion.jointed = true;
    world->filter.changed = true;
    if (def.kind == JOINT_WHEEL) /* the other wheels now have less of the chassis to carry */
        hk_tune_joint_springs_of(world, joint->a);
    return link;
}

HkLinkId hk_ball_joint_new(HkBodyId a, HkBodyId b, vec3s point)
{
    return new_joint(__func__, a, b, (JointDef){JOINT_BALL, &point, GLMS_XUP, GLMS_YUP});
}

HkLinkId hk_hinge_new(HkBodyId a, HkBodyId b, vec3s point, vec3s axis)
{
    return new_joint(__func__, a, b, (JointDef){JOINT_HINGE, &point, axis, GLMS_YUP});
}

HkLinkId hk_slider_new(HkBodyId a, HkBodyId b, vec3s axis)
{
    return new_joint(__func__, a, b, (JointDef){JOINT_SLIDER, NULL, axis, axis});
}

HkLinkId hk_weld_new(HkBodyId a, HkBodyId b, vec3s point)
{
    return new_joint(__func__, a, b, (JointDef){JOINT_WELD, &point, GLMS_XUP, GLMS_YUP});
}

HkLinkId hk_wheel_joint_new(HkBodyId chassis, HkBodyId wheel, vec3s axle, vec3s up)
{
    return new_joint(__func__, chassis, wheel, (JointDef){JOINT_WHEEL, NULL, axle, up});
}

static bool has_any_joint(const HkWorld *world, const Body *body)
{
    int end = body->joints.first_link_end;
    while (end >= 0 && !is_joint(link_of_end(world, end)))
        end = next_link_end(world, end);
    return end >= 0;
}

void hk_free_joint(HkWorld *world, const Link *link)
{
    /* Fill the hole with the last joint. */
    Joint *joint = joint_of_link(world, link);
    *joint = world->joints.all.items[--world->joints.all.count];
    world->links.items[joint->link_slot].joint_index = link->joint_index;
    link->a->motion.jointed = has_any_joint(world, link->a);
    link->b->motion.jointed = has_any_joint(world, link->b);
}
