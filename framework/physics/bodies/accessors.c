/* The getters for a body, and the setters for values that nothing else is derived from. The other setters are
 * in properties.c, forces.c and integrate.c. */
#include "physics/arguments.h"

/* If the handle is refused, this returns a body that is all zeros, so that every getter returns zeros. */
static const Body *read_body(HkBodyId body, const char *function)
{
    static const Body all_zeros;
    const Body *record = hk_checked_body((ApiCall){body.world, function}, "body", body);
    return record ? record : &all_zeros;
}

HkBody hk_body_state(HkBodyId body)
{
    return read_body(body, __func__)->state;
}

const char *hk_body_name(HkBodyId body)
{
    return read_body(body, __func__)->name;
}

float hk_body_mass(HkBodyId body)
{
    return read_body(body, __func__)->mass;
}

vec3s hk_body_inertia(HkBodyId body)
{
    return read_body(body, __func__)->state.inertia;
}

vec3s hk_body_position(HkBodyId body)
{
    return hk_origin_of(read_body(body, __func__));
}

vec3s hk_body_centre(HkBodyId body)
{
    return read_body(body, __func__)->state.position;
}

vec3s hk_body_velocity(HkBodyId body)
{
    return read_body(body, __func__)->state.velocity;
}

vec3s hk_body_force(HkBodyId body)
{
    return read_body(body, __func__)->force;
}

HkQuat hk_body_orientation(HkBodyId body)
{
    return read_body(body, __func__)->state.orientation;
}

mat3s hk_body_rotation(HkBodyId body)
{
    return read_body(body, __func__)->state.rotation;
}

vec3s hk_body_angular_velocity(HkBodyId body)
{
    return read_body(body, __func__)->state.angular_velocity;
}

vec3s hk_body_torque(HkBodyId body)
{
    return read_body(body, __func__)->state.torque;
}

HkMaterial hk_body_material(HkBodyId body)
{
    return read_body(body, __func__)->material;
}

void *hk_body_user_data(HkBodyId body)
{
    return read_body(body, __func__)->user_data;
}

int hk_body_group(HkBodyId body)
{
    return read_body(body, __func__)->group;
}

bool hk_body_is_asleep(HkBodyId body)
{
    return read_body(body, __func__)->sleep.asleep;
}

vec3s hk_body_local_to_world(HkBodyId body, vec3s point)
{
    const Body *record = read_body(body, __func__);
    if (!hk_check_vector(API_CALL(body.world), "point", point))
        return glms_vec3_zero();
    return local_to_world(&record->state, hk_from_centre(record, point));
}

vec3s hk_body_world_to_local(HkBodyId body, vec3s point)
{
    const Body *record = read_body(body, __func__);
    if (!hk_check_vector(API_CALL(body.world), "point", point))
        return glms_vec3_zero();
    return into_axes(&record->state.rotation, glms_vec3_sub(point, hk_origin_of(record)));
}

bool hk_body_set_position(HkBodyId body, vec3s position)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "position", position);
    if (record)
        record->state.position = hk_centre_for(record, position);
    return record != NULL;
}

bool hk_body_set_velocity(HkBodyId body, vec3s velocity)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "velocity", velocity);
    if (record) {
        record->state.velocity = velocity;
        record->motion.velocity_age = 0.0f;
    }
    return record != NULL;
}

bool hk_body_set_angular_velocity(HkBodyId body, vec3s angular_velocity)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "angular_velocity", angular_velocity);
    if (record)
        record->state.angular_velocity = angular_velocity;
    return record != NULL;
}

bool hk_body_set_torque(HkBodyId body, vec3s torque)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "torque", torque);
    if (record)
        record->state.torque = torque;
    return record != NULL;
}

bool hk_body_set_user_data(HkBodyId body, void *user_data)
{
    Body *record = hk_checked_body(API_CALL(body.world), "body", body);
    if (record)
        record->user_data = user_data;
    return record != NULL;
}
