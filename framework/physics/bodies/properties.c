/* Checks and sets a body's mass, inertia, orientation and material.
 *
 * Other values are derived from these: the inverse mass from the mass, and two matrices from the orientation.
 * The functions here update each value together with whatever is derived from it. */
#include "physics/arguments.h"
#include "physics/shapes/models/model.h"

bool hk_check_mass(ApiCall call, const HkShape *shape, float mass)
{
    const ShapeType *type = shape_type(shape);
    if (!hk_check_not_negative(call, "mass", mass))
        return false;
    if (must_be_fixed(type) && mass != 0.0f)
        return hk_refuse(call, "mass is %g, but a %s has no %s. It must be fixed: mass 0.", (double)mass,
                         type->name, type->is_infinite ? "end" : "inside");
    return true;
}

/* This works in double precision, because the square of a valid float may be too large or too small for a
 * float. */
static double quat_length(HkQuat q)
{
    const double x = (double)q.x, y = (double)q.y, z = (double)q.z, w = (double)q.w;
    return sqrt(x * x + y * y + z * z + w * w);
}

bool hk_check_orientation(ApiCall call, HkQuat orientation)
{
    double length = quat_length(orientation);
    return (isfinite(length) && length > 0.0) ||
           hk_refuse(call, "orientation is (%g, %g, %g, %g); it must be finite and not all zeros.",
                     (double)orientation.x, (double)orientation.y, (double)orientation.z,
                     (double)orientation.w);
}

bool hk_check_material(ApiCall call, HkMaterial material)
{
    return hk_check_fraction(call, "restitution", material.restitution) &&
           hk_check_not_negative(call, "static_friction", material.static_friction) &&
           hk_check_not_negative(call, "kinetic_friction", material.kinetic_friction) &&
           hk_check_not_negative(call, "rolling_resistance", material.rolling_resistance);
}

static void update_inverse_inertia(const HkWorld *world, Body *body)
{
    if (!has_feature(world, FEATURE_ROTATION))
        return;
    if (body->principal_axes) {
        HkBody state = in_principal_axes(body);
        body->state.inverse_inertia = world->hooks.world_inverse_inertia(&state);
    } else {
        body->state.inverse_inertia = world->hooks.world_inverse_inertia(&body->state);
    }
}

void hk_update_matrices(const HkWorld *world, Body *body)
{
    body->state.rotation = world->hooks.quat_get_rotation_matrix(body->state.orientation);
    if (!has_isotropic_inertia(&body->state))
        update_inverse_inertia(world, body);
}

HkQuat hk_complete_orientation(HkQuat orientation)
{
    return quat_length(orientation) == 0.0 ? (HkQuat){.w = 1.0f} : orientation;
}

static HkQuat unit_quat(HkQuat q)
{
    double length = quat_length(q);
    return (HkQuat){(float)((double)q.x / length), (float)((double)q.y / length),
                    (float)((double)q.z / length), (float)((double)q.w / length)};
}

mat3s hk_rotation_of(const HkWorld *world, HkQuat orientation)
{
    /* Skip the hook for an unrotated body. Otherwise a wrong hook would tip over the floor of every scene. */
    HkQuat q = unit_quat(orientation);
    bool turned = q.x != 0.0f || q.y != 0.0f || q.z != 0.0f;
    return turned && has_feature(world, FEATURE_QUATERNIONS) ? world->hooks.quat_get_rotation_matrix(q)
                                                             : glms_mat3_identity();
}

void hk_assign_orientation(HkWorld *world, Body *body, HkQuat orientation)
{
    body->state.orientation = unit_quat(orientation);
    body->state.rotation = hk_rotation_of(world, orientation);
    update_inverse_inertia(world, body);
}

static void assign_inertia(const HkWorld *world, Body *body, float mass)
{
    if (mass == 0.0f || !has_feature(world, FEATURE_ROTATION)) {
        body->state.inertia = glms_vec3_zero();
    } else if (body->mass > 0.0f) {
        /* Scale an existing inertia, because the user may have set it by hand. */
        body->state.inertia = glms_vec3_scale(body->state.inertia, mass / body->mass);
    } else {
        const HkModel *model = body->shape.model;
        body->state.inertia = shape_type(&body->shape)->inertia(&body->shape, &world->hooks, mass);
        body->principal_axes = model && model->is_skewed ? &model->principal_axes : NULL;
    }
}

void hk_assign_mass(HkWorld *world, Body *body, float mass)
{
    assign_inertia(world, body, mass);
    body->mass = mass;
    body->motion.gain = (Velocities){0};
    body->fixed = mass == 0.0f;
    world->seams.any_tiles |= is_tile(body);
    body->state.inverse_mass = body->fixed ? 0.0f : 1.0f / mass;
    update_inverse_inertia(world, body);
}

HkMaterial hk_complete_material(HkMaterial material)
{
    if (material.kinetic_friction == 0.0f)
        material.kinetic_friction = material.static_friction;
    return material;
}

bool hk_body_set_mass(HkBodyId body, float mass)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_between_steps(call) || !hk_check_mass(call, &record->shape, mass))
        return false;

    hk_disturb(record);
    if (record->fixed != (mass == 0.0f))
        hk_invalidate_pairs(body.world, record);
    hk_assign_mass(body.world, record, mass);
    hk_assign_force(body.world, record, record->force);
    if (record->joints.link_count > 0)
        hk_warn_of_unstable_springs(body.world, record);
    hk_tune_joint_springs_of(body.world, record);
    hk_warn_if_size_is_extreme(body.world, record);
    return true;
}

bool hk_body_set_inertia(HkBodyId body, vec3s inertia)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_feature(call, FEATURE_ROTATION) ||
        !hk_check_not_negative(call, "inertia.x", inertia.x) ||
        !hk_check_not_negative(call, "inertia.y", inertia.y) ||
        !hk_check_not_negative(call, "inertia.z", inertia.z))
        return false;
    if (record->fixed)
        return hk_refuse(call, "body \"%s\" is fixed, so it has no inertia. Give it a mass first.",
                         record->name);

    record->state.inertia = inertia;
    record->principal_axes = NULL;
    update_inverse_inertia(body.world, record);
    hk_tune_joint_springs_of(body.world, record);
    hk_disturb(record);
    return true;
}

bool hk_body_set_orientation(HkBodyId body, HkQuat orientation)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_orientation(call, orientation))
        return false;
    vec3s origin = hk_origin_of(record);
    hk_assign_orientation(body.world, record, orientation);
    record->state.position = hk_centre_for(record, origin);
    hk_disturb(record);
    return true;
}

bool hk_body_set_axis_angle(HkBodyId body, vec3s axis, float angle)
{
    ApiCall call = API_CALL(body.world);
    if (!hk_checked_body(call, "body", body) || !hk_check_feature(call, FEATURE_QUATERNIONS) ||
        !hk_check_direction(call, "axis", axis) || !hk_check_finite(call, "angle", angle))
        return false;
    HkQuat orientation = {.w = 1.0f};
    body.world->hooks.quat_set_rotation(&orientation, unit_vector(axis), angle);
    return hk_body_set_orientation(body, orientation);
}

bool hk_body_set_material(HkBodyId body, HkMaterial material)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_material(call, material))
        return false;
    record->material = hk_complete_material(material);
    hk_disturb(record);
    return true;
}
