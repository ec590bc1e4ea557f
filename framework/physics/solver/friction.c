/* Sets up the friction axes of a manifold.
 *
 * It goes by the velocities from before gravity acted. At that moment a body that sticks on a slope really
 * was still, so it gets the static coefficient and not the kinetic one. */
#include "physics/solver/friction.h"

/* The area in which two bodies lie flat against each other. */
typedef struct ContactPatch {
    HkContact centre;
    float radius; /* m, the points' mean distance from the centre: the lever arm of twisting friction */
} ContactPatch;

/* The points that carry any load all count equally. Weighting them by their loads would be more realistic,
 * but it makes a spinning box start to rock. */
static ContactPatch find_patch(const Row *points, int count, float flat)
{
    if (count == 1)
        return (ContactPatch){.centre = points[0].contact};

    float weights[MAX_POINTS] = {0};
    float total = 0.0f;
    for (int i = 0; i < count; i++) {
        bool carries_load =
            points[i].axis.impulse > 0.0f || height_above_deepest(points, count, &points[i]) < flat;
        weights[i] = carries_load ? 1.0f : 0.0f;
        total += weights[i];
    }
    ContactPatch patch = {.centre = hk_mean_contact(points, weights, count)};
    for (int i = 0; i < count; i++)
        patch.radius +=
            weights[i] / total * glms_vec3_distance(points[i].contact.point_b, patch.centre.point_b);
    return patch;
}

/* Picks two directions at right angles to the normal. If there is noticeable motion, the first one follows
 * it. Friction then opposes the motion exactly, even if the two effective masses differ. */
static void choose_tangents(vec3s normal, vec3s motion, float speed, vec3s tangents[2])
{
    tangents[0] = speed > HK_STICKING_SPEED ? glms_vec3_scale(motion, 1.0f / speed) : perpendicular(normal);
    tangents[1] = glms_vec3_cross(normal, tangents[0]);
}

/* The hook is called on the bodies themselves, which get their earlier velocities for that moment. */
static vec3s sliding_before_forces(const HkWorld *world, const Manifold *manifold, const HkContact *centre)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    Velocities now_a = velocities_of(a);
    Velocities now_b = velocities_of(b);
    set_velocities(a, manifold->a->motion.before_forces);
    set_velocities(b, manifold->b->motion.before_forces);
    vec3s sliding = world->hooks.sliding_velocity(centre, a, b);
    set_velocities(a, now_a);
    set_velocities(b, now_b);
    return sliding;
}

/* Returns the coefficient of friction. */
static float add_sliding_friction(HkWorld *world, Manifold *manifold, const HkContact *centre,
                                  const HkMaterial *material_a, const HkMaterial *material_b)
{
    const HkBody *a = &manifold->a->state;
    const HkBody *b = &manifold->b->state;
    vec3s sliding = sliding_before_forces(world, manifold, centre);
    float speed = glms_vec3_norm(sliding);
    float coefficient = world->hooks.friction_coefficient(material_a, material_b, speed);
    HkFriction *friction = coefficient > 0.0f ? APPEND(world, world->contacts.sliding_frictions) : NULL;
    if (!friction)
        return 0.0f;

    manifold->sliding_friction = world->contacts.sliding_frictions.count - 1;
    *friction = (HkFriction){.coefficient = coefficient};
    vec3s tangents[2];
    choose_tangents(centre->normal, sliding, speed, tangents);
    for (int i = 0; i < 2; i++) {
        HkContact sideways = *centre;
        sideways.normal = tangents[i];
        world->hooks.prepare_axis(&sideways, a, b, &friction->tangents[i]);
    }
    return coefficient;
}

static void add_turning_friction(HkWorld *world, Manifold *manifold, vec3s about, float lever)
{
    TurningFriction *turning = lever > 0.0f ? APPEND(world, world->contacts.turning_frictions) : NULL;
    if (!turning)
        return;
    manifold->turning_friction_count++;
    *turning = (TurningFriction){.lever = lever};
    world->hooks.prepare_turning_axis(about, &manifold->a->state, &manifold->b->state, &turning->axis);
}

static void add_rolling_resistance(HkWorld *world, Manifold *manifold, vec3s normal, float resistance)
{
    vec3s spin =
        glms_vec3_sub(manifold->b->motion.before_forces.angular, manifold->a->motion.before_forces.angular);
    vec3s rolling = add_scaled(spin, normal, -glms_vec3_dot(spin, normal));
    vec3s tangents[2];
    choose_tangents(normal, rolling, glms_vec3_norm(rolling), tangents);
    add_turning_friction(world, manifold, tangents[0], resistance);
    add_turning_friction(world, manifold, tangents[1], resistance);
}

void hk_add_friction(HkWorld *world, Manifold *manifold, const HkMaterial *material_a,
                     const HkMaterial *material_b)
{
    ContactPatch patch =
        find_patch(points_of(&world->contacts, manifold), manifold->point_count, flat_depth(manifold));
    float coefficient = add_sliding_friction(world, manifold, &patch.centre, material_a, material_b);

    float resistance = glm_max(material_a->rolling_resistance, material_b->rolling_resistance);
    manifold->friction_varies = resistance > 0.0f ||
                                material_a->kinetic_friction != material_a->static_friction ||
                                material_b->kinetic_friction != material_b->static_friction;
    float twisting_lever = glm_max(coefficient * patch.radius, resistance);
    add_turning_friction(world, manifold, patch.centre.normal, twisting_lever);
    if (resistance > 0.0f)
        add_rolling_resistance(world, manifold, patch.centre.normal, resistance);
}

void hk_inherit_friction_impulses(const HkWorld *world, const Manifold *manifold)
{
    const ContactCache *cache = cache_of(world, manifold);
    bool inherits = cache->point_count > 0;
    float time = world->substep.impulse_time;
    HkFriction *sliding = sliding_friction_of(&world->contacts, manifold);
    for (int i = 0; sliding && i < 2; i++) {
        HkAxis *axis = &sliding->tangents[i];
        axis->impulse = inherits ? glms_vec3_dot(cache->sliding_force, axis->direction) * time : 0.0f;
    }
    for (int i = 0; i < manifold->turning_friction_count; i++) {
        HkAxis *axis = &turning_friction_of(&world->contacts, manifold, i)->axis;
        axis->impulse = inherits ? glms_vec3_dot(cache->turning_torque, axis->arm_b) * time : 0.0f;
    }
}
