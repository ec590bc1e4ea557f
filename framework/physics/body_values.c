/* Setting a body's values. Some are linked: a mass has its inverse, an orientation its matrices. They are
 * assigned only here, so that they stay in step. */
#include "physics/bodies.h"
#include "physics/links.h"

bool hk_need_mass(Call call, HkShapeKind kind, float mass)
{
    return hk_need_not_negative(call, "mass", mass) &&
           (kind != HK_PLANE || mass == 0.0f ||
            hk_refuse(call, "mass is %g, but a plane has no end. It must be fixed: mass 0.", (double)mass));
}

/* In double, since the squares of a valid float need not fit one. */
static double quat_length(HkQuat q)
{
    return hypot(hypot((double)q.x, (double)q.y), hypot((double)q.z, (double)q.w));
}

bool hk_need_orientation(Call call, HkQuat orientation)
{
    double length = quat_length(orientation);
    return (isfinite(length) && length > 0.0) ||
           hk_refuse(call, "orientation is (%g, %g, %g, %g); it must be finite and not all zeros.",
                     (double)orientation.x, (double)orientation.y, (double)orientation.z,
                     (double)orientation.w);
}

bool hk_need_material(Call call, HkMaterial material)
{
    return hk_need_fraction(call, "restitution", material.restitution) &&
           hk_need_not_negative(call, "static_friction", material.static_friction) &&
           hk_need_not_negative(call, "kinetic_friction", material.kinetic_friction) &&
           hk_need_not_negative(call, "rolling_resistance", material.rolling_resistance);
}

static void renew_inverse_inertia(const HkWorld *world, HkBody *state)
{
    if (world->sheet >= SHEET_ROTATION)
        state->inverse_inertia = world->hooks.world_inverse_inertia(state);
}

void hk_renew_matrices(const HkWorld *world, HkBody *state)
{
    state->rotation = world->hooks.quat_get_rotation_matrix(state->orientation);
    if (!has_even_inertia(state))
        renew_inverse_inertia(world, state);
}

void hk_assign_orientation(HkWorld *world, Body *body, HkQuat orientation)
{
    double length = quat_length(orientation);
    HkQuat q = {(float)((double)orientation.x / length), (float)((double)orientation.y / length),
                (float)((double)orientation.z / length), (float)((double)orientation.w / length)};
    body->state.orientation = q;

    /* Not asking the hook about "no rotation" keeps a wrong matrix from tipping every scene's floor. */
    bool turned = q.x != 0.0f || q.y != 0.0f || q.z != 0.0f;
    if (turned && world->sheet >= SHEET_QUATERNIONS)
        body->state.rotation = world->hooks.quat_get_rotation_matrix(q);
    else
        body->state.rotation = glms_mat3_identity();
    renew_inverse_inertia(world, &body->state);
}

static vec3s inertia_for_mass(const HkWorld *world, const Body *body, float mass)
{
    if (mass == 0.0f || world->sheet < SHEET_ROTATION)
        return glms_vec3_zero();
    if (body->mass > 0.0f)
        return glms_vec3_scale(body->state.inertia, mass / body->mass);
    if (body->shape.kind == HK_BOX)
        return world->hooks.box_inertia(mass, body->shape.half_size);
    return world->hooks.sphere_inertia(mass, body->shape.radius);
}

void hk_assign_mass(HkWorld *world, Body *body, float mass)
{
    body->state.inertia = inertia_for_mass(world, body, mass);
    body->mass = mass;
    body->gained = glms_vec3_zero();
    body->fixed = mass == 0.0f;
    world->had_fixed_box |= body->fixed && body->shape.kind == HK_BOX;
    body->state.inverse_mass = body->fixed ? 0.0f : 1.0f / mass;
    renew_inverse_inertia(world, &body->state);
}

void hk_assign_material(Body *body, HkMaterial material)
{
    body->material = material;
    if (material.kinetic_friction == 0.0f)
        body->material.kinetic_friction = material.static_friction;
}

bool hk_body_set_mass(HkBodyId body, float mass)
{
    Call call = CALL(body.world);
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_between_steps(call) || !hk_need_mass(call, record->shape.kind, mass))
        return false;

    hk_disturb(record);
    if (record->fixed != (mass == 0.0f)) {
        record->renewed = true;
        body.world->any_renewed = true;
    }
    hk_assign_mass(body.world, record, mass);
    hk_assign_force(body.world, record, record->force);
    if (record->link_count > 0)
        hk_warn_of_stiff_springs(body.world, record);
    return true;
}

bool hk_body_set_inertia(HkBodyId body, vec3s inertia)
{
    Call call = CALL(body.world);
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_sheet(call, SHEET_ROTATION) ||
        !hk_need_not_negative(call, "inertia.x", inertia.x) ||
        !hk_need_not_negative(call, "inertia.y", inertia.y) ||
        !hk_need_not_negative(call, "inertia.z", inertia.z))
        return false;
    if (record->fixed)
        return hk_refuse(call, "body \"%s\" is fixed, so it has no inertia. Give it a mass first.",
                         record->name);

    record->state.inertia = inertia;
    renew_inverse_inertia(body.world, &record->state);
    hk_disturb(record);
    return true;
}

bool hk_body_set_orientation(HkBodyId body, HkQuat orientation)
{
    Call call = CALL(body.world);
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_orientation(call, orientation))
        return false;
    hk_assign_orientation(body.world, record, orientation);
    hk_disturb(record);
    return true;
}

bool hk_body_set_axis_angle(HkBodyId body, vec3s axis, float angle)
{
    Call call = CALL(body.world);
    if (!hk_need_body(call, "body", body) || !hk_need_sheet(call, SHEET_QUATERNIONS) ||
        !hk_need_direction(call, "axis", axis) || !hk_need_finite(call, "angle", angle))
        return false;
    HkQuat orientation = {.w = 1.0f};
    body.world->hooks.quat_set_rotation(&orientation, unit_vector(axis), angle);
    return hk_body_set_orientation(body, orientation);
}

bool hk_body_set_material(HkBodyId body, HkMaterial material)
{
    Call call = CALL(body.world);
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_material(call, material))
        return false;
    hk_assign_material(record, material);
    hk_disturb(record);
    return true;
}
